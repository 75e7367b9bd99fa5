/* Short words for frames and moves, which several panels share. */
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

/* Two long names share the room, so that the second is never cut off altogether. */
char *pegs_of_move(const rt_puzzle *puzzle, rt_move move, int room)
{
    g_autofree char *from = rt_text_clipped(puzzle->names[move.from], (size_t)room / 2);
    g_autofree char *to = rt_text_clipped(puzzle->names[move.to], (size_t)room / 2);
    return g_strconcat(from, " → ", to, NULL);
}
