/* The words of the stored format. Saved traces depend on them, so they never change. */
#include "trace/format.h"

#include <glib.h>
#include <string.h>

const char *const rt_outcome_words[] = {
    [RT_COMPLETED] = "completed", [RT_EXITED] = "exited",   [RT_FAILED] = "failed",
    [RT_STOPPED] = "stopped",     [RT_CUT_OFF] = "cut-off", NULL,
};

const char *const rt_structure_words[] = {
    [RT_TUPLE] = "tuple",           [RT_SET] = "set",
    [RT_DICTIONARY] = "dictionary", [RT_RECORD] = "record",
    [RT_REFERENCE] = "reference",
};

const char *const rt_role_words[] = {
    [RT_OUTER] = "outer",
    [RT_TURN] = "turn",
    [RT_LOCAL] = "locals",
    [RT_AFTER] = "after",
};

bool rt_is_long_integer(const char *text)
{
    enum { DIGITS_OF_LARGEST_EXACT = 16 }; /* most numbers are too short to be worth parsing */
    gint64 number = 0;
    return strlen(text) >= DIGITS_OF_LARGEST_EXACT &&
           g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &number, NULL) &&
           (number > RT_LARGEST_EXACT || number < -RT_LARGEST_EXACT);
}
