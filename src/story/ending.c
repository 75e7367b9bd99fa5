/* How a frame ends, in words: why it returns, what it returns, and what it leaves. */
#include "story/story.h"

#include "base/count.h"
#include "base/text.h"
#include "story/working.h"

enum { WIDEST_TEST = 100 };

static void say_frame(GString *text, const rt_frame *frame)
{
    if (frame->number)
        g_string_append(g_string_append(text, "frame "), rt_count_text(frame->number).text);
    else
        g_string_append(g_string_append(text, "the "), rt_idle_word(frame));
}

static bool has_called(const rt_frame *frame)
{
    return frame->size.frames + frame->size.ghosts > 1;
}

/* A test that led to calls is no reason for running out of statements after them. */
static bool has_reason(const rt_frame *frame, const rt_exit *exit)
{
    return exit && exit->test && frame->ending == RT_RETURNED && !frame->fault &&
           (frame->result || !has_called(frame));
}

/* "in frame 4, n < 2 holds, so it". After calls of its own, the test lies in the past. */
static void say_reason(GString *text, const rt_frame *frame, const rt_exit *exit)
{
    static const char *const verbs[2][2] = {{"does not hold", "holds"}, {"did not hold", "held"}};
    say_frame(g_string_append(text, "in "), frame);
    rt_text_append_clipped(g_string_append(text, ", "), exit->test, WIDEST_TEST);
    g_string_append_printf(text, " %s, so it", verbs[has_called(frame)][exit->held]);
}

void rt_say_ending(GString *text, const rt_run *run, const rt_frame *frame)
{
    const rt_exit *exit = frame->details->exit;
    size_t start = text->len;
    if (has_reason(frame, exit))
        say_reason(text, frame, exit);
    else
        say_frame(text, frame);
    rt_capitalise(text, start);
    if (frame->fault && !frame->result) {
        g_string_append_printf(text, " %s", frame->fault);
        return;
    }
    g_string_append(text, frame->ending == RT_RAISED ? " is ended by" : " returns");
    if (frame->result)
        rt_say_working(g_string_append_c(text, ' '), run, frame);
    if (frame->details->cached)
        g_string_append(text, " from the cache, without running its body");
    if (frame->fault)
        g_string_append_printf(text, " (%s)", frame->fault);
    g_autofree char *changes = rt_tell_changes(run, frame);
    if (changes)
        g_string_append_printf(text, ", and leaves %s", changes);
}
