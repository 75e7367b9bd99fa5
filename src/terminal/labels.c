/* Short words for frames and calls, which several panels share. */
#include "terminal/panels.h"

#include <string.h>

enum { NAMED_DIGITS = 9 };

frame_name name_of(const rt_frame *frame)
{
    frame_name name;
    g_snprintf(name.text, sizeof name.text, "the %s", rt_idle_word(frame));
    if (frame->number)
        g_snprintf(name.text, sizeof name.text, "frame %s",
                   count_within(frame->number, NAMED_DIGITS).text);
    return name;
}

char *arguments_of(char *call)
{
    char *bracket = strchr(call, '(');
    if (strcmp(bracket, "()") == 0)
        return call;
    call[strlen(call) - 1] = '\0';
    return bracket + 1;
}
