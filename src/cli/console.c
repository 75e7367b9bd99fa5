/* What the command says on standard error. */
#include "cli/console.h"

#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

static gint64 started;
static int shown = -1;

bool console_allows_colour(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return !(refusal && *refusal) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void console_end_progress(void)
{
    if (shown >= 0)
        fputs("\r\033[K", stderr);
    shown = -1;
}

void console_say(const char *text)
{
    console_end_progress();
    fprintf(stderr, "rectree: %s\n", text);
}

void console_progress(double done, G_GNUC_UNUSED void *data)
{
    gint64 now = g_get_monotonic_time();
    int percent = (int)(100 * done);
    if (!started)
        started = now;
    if (done >= 1)
        console_end_progress();
    if (done >= 1 || now - started < G_USEC_PER_SEC || percent == shown || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, "\rrectree: %d%%", percent);
    shown = percent;
}

/* If the words cannot be shown, the program runs on. */
void console_show_program(rt_program_stream stream, const char *bytes, size_t size,
                          G_GNUC_UNUSED void *data)
{
    const char *keyboard = stream == RT_PROGRAM_PROMPT ? ttyname(STDIN_FILENO) : NULL;
    int terminal = keyboard ? open(keyboard, O_WRONLY | O_NOCTTY | O_CLOEXEC) : -1;
    int fd = terminal >= 0 ? terminal : STDERR_FILENO;
    for (ssize_t done = 0; size > 0 && (done = write(fd, bytes, size)) > 0; size -= (size_t)done)
        bytes += done;
    if (terminal >= 0)
        close(terminal);
}
