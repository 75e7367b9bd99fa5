/* What the command says on standard error. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

/* One line, after "rectree: ". */
void console_say(const char *text);

/* Shows a percentage on a terminal, once the work has taken a second. */
void console_progress(double done);
void console_end_progress(void);

#endif
