/* What the command says on standard error. */
#ifndef RT_CLI_CONSOLE_H
#define RT_CLI_CONSOLE_H

#include <rectree/options.h>

/* Whether the user lets a terminal have any. */
bool console_allows_colour(void);

/* One line, after "rectree: ". */
void console_say(const char *text);

/* Shows a percentage on a terminal, once the work has taken a second and until it is done. */
void console_progress(double done, void *data);
void console_end_progress(void);

/* Shows a traced program's words. A prompt goes to the terminal at which it will be answered. */
void console_show_program(rt_program_stream stream, const char *bytes, size_t size, void *data);

#endif
