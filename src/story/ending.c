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

/* The items stand without their list's brackets, which would pass for one yielded list. */
static void say_yielded(GString *text, const rt_run *run, const rt_value *list)
{
    g_string_append(text, " ends, having yielded ");
    g_string_append(text, list->length == 0 ? "nothing" : "");
    size_t end = text->len + RT_VALUE_WIDTH;
    for (unsigned i = 0; i < list->length; i++) {
        if (text->len > end) {
            g_string_append(text, ", …");
            return;
        }
        g_string_append(text, i == 0 ? "" : i + 1 < list->length || list->partial ? ", " : " and ");
        rt_say_value(text, run, list->items[i], RT_VALUE_WIDTH);
    }
}

void rt_say_outcome(GString *text, const rt_run *run, const rt_frame *frame, bool with_working)
{
    if (frame->details->yielded && frame->result && frame->result->kind == RT_LIST) {
        say_yielded(text, run, frame->result);
        return;
    }
    g_string_append(text, frame->ending == RT_RAISED ? " is ended by" : " returns");
    if (frame->result && with_working)
        rt_say_working(g_string_append_c(text, ' '), run, frame);
    else if (frame->result)
        rt_say_value(g_string_append_c(text, ' '), run, frame->result, RT_VALUE_WIDTH);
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
    rt_say_outcome(text, run, frame, true);
    if (frame->details->cached)
        g_string_append(text, " from the cache, without running its body");
    if (frame->fault)
        g_string_append_printf(text, " (%s)", frame->fault);
    g_autofree char *changes = rt_tell_changes(run, frame);
    if (changes)
        g_string_append_printf(text, ", and leaves %s", changes);
}
