/* What the command says on standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <stdbool.h>

/* Whether the user lets a terminal have any. */
bool console_allows_colour(void);

/* One line, after "rectree: ". */
void console_say(const char *text);

/* Shows a percentage on a terminal, once the work has taken a second and until it is done. */
void console_progress(double done, void *data);
void console_end_progress(void);

#endif
