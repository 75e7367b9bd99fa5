/* Short words for frames and moves, which several panels share. */
#include "cli/terminal/panels.h"

#include <string.h>

enum { NAMED_DIGITS = 9 };

frame_name name_of(const rt_frame *frame)
{
    frame_name name = {"the base case"};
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

char *ending_of(const moment *m, const rt_frame *frame)
{
    if (!frame->result)
        return NULL;
    g_autofree char *result = rt_tell_value(m->place->trace, frame->result);
    return g_strconcat(frame->ending == RT_RAISED ? "✗ " : "→ ", result, NULL);
}

/* Two long names share the room, so that the second is never cut off altogether. */
char *pegs_of_move(const rt_puzzle *puzzle, rt_move move, int room)
{
    GString *text = g_string_new(NULL);
    append_within(text, puzzle->names[move.from], room / 2);
    g_string_append(text, " → ");
    append_within(text, puzzle->names[move.to], room / 2);
    return g_string_free(text, FALSE);
}
