/* Errors are values, and the first one sticks. */
#include <rectree/base.h>

#include <glib.h>
#include <stdarg.h>

bool rt_fail(rt_error *error, const char *format, ...)
{
    if (!error || error->message[0])
        return false;
    va_list args;
    va_start(args, format);
    g_vsnprintf(error->message, sizeof error->message, format, args);
    va_end(args);
    return false;
}
