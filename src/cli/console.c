/* What the command says on standard error. */
#include "cli/console.h"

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
