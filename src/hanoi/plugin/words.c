/* Moves and pegs in words. */
#include "hanoi/plugin/plugin.h"

#include "story/story.h"

static GString *say(GString *text, const char *words)
{
    return g_string_append(text, words);
}

void rt_say_pegs(GString *text, const rt_run *run, const rt_position *position)
{
    g_autofree char *pegs = rt_pegs_text(&position->pegs, run->puzzle);
    say(text, pegs);
}

char *rt_tell_pegs(const rt_trace *trace, rt_count index)
{
    return rt_tell_moment(trace, "pegs", index);
}

/* A wrong program may move from an empty peg, and then there is no telling which disk it meant. */
static GString *say_disk(GString *text, rt_move move)
{
    return move.disk ? say(say(text, "disk "), rt_count_text(move.disk).text) : say(text, "a disk");
}

void rt_say_disk_moved(GString *text, const rt_action *action)
{
    say_disk(text, action->move);
}

void rt_say_move(GString *text, const rt_run *run, const rt_action *action)
{
    const char *const *names = run->puzzle->names;
    say_disk(say(text, "Move "), action->move);
    say(say(say(say(text, " from "), names[action->move.from]), " to "), names[action->move.to]);
}

void rt_say_move_briefly(GString *text, const rt_run *run, const rt_action *action, bool in_words)
{
    const char *const *names = run->puzzle->names;
    g_string_append_printf(text, "%s%u  %s→%s", in_words ? "disk " : "", action->move.disk,
                           names[action->move.from], names[action->move.to]);
}

/* "B (its src)", if exactly one of the frame's parameters holds that peg. */
static void say_peg(GString *text, const rt_frame *frame, const char *name)
{
    const char *role = NULL;
    unsigned holders = 0;
    for (unsigned i = 0; i < frame->site->arity; i++) {
        if (frame->args[i]->kind == RT_STRING && strcmp(frame->args[i]->text, name) == 0) {
            role = frame->site->names[i];
            holders++;
        }
    }
    say(text, name);
    if (holders == 1)
        say(say(say(text, " (its "), role), ")");
}

void rt_say_frames_move(GString *text, const rt_run *run, const rt_event *event)
{
    rt_move move = event->action->move;
    say_disk(say(text, " moves "), move);
    say_peg(say(text, " from "), event->frame, run->puzzle->names[move.from]);
    say_peg(say(text, " to "), event->frame, run->puzzle->names[move.to]);
}
