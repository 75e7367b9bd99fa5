/* A note is the most telling of the recorded facts that fits its width. */
#include "stack/notes.h"

#include "base/count.h"
#include "base/text.h"
#include "story/story.h"
#include "story/working.h"

const char *rt_action_verb(const rt_run *run)
{
    return strcmp(run->action_word, RT_PRINTED_LINE) == 0 ? "print" : run->action_word;
}

static bool fits(const char *text, size_t width)
{
    return text && rt_text_width(text) <= width;
}

/* Cuts after a whole word where it can, so that 43 is not left as 4…. */
static char *shortened(const char *text, size_t width)
{
    g_autofree char *start = rt_text_clipped(text, width);
    char *space = fits(text, width) ? NULL : strrchr(start, ' ');
    if (!space)
        return g_steal_pointer(&start);
    *space = '\0';
    return g_strconcat(start, " " RT_LEFT_OUT, NULL);
}

char *rt_note_of_action(const rt_trace *trace, const rt_action *action, size_t width)
{
    if (!trace->plugin)
        return shortened(action->text, width);
    GString *text = g_string_new(NULL);
    trace->plugin->say_move_briefly(text, &trace->run, action, true);
    return g_string_free(text, FALSE);
}

char *rt_note_of_return(const rt_trace *trace, const rt_frame *frame, size_t width)
{
    g_autofree char *working = rt_tell_last_step(&trace->run, frame);
    if (fits(working, width))
        return g_steal_pointer(&working);
    g_autofree char *result = rt_tell_result(trace, frame);
    g_autofree char *changes = rt_tell_changes(&trace->run, frame);
    g_autofree char *text = g_strconcat(result    ? result
                                        : changes ? changes
                                                  : "",
                                        frame->details->cached ? " (cached)" : "", NULL);
    return shortened(text, width);
}

static void say_times(GString *text, unsigned count, const char *word)
{
    g_string_append(text, count > 0 && text->len > 0 ? ", " : "");
    if (count == 1)
        g_string_append(text, word);
    else if (count > 1)
        rt_say_many(text, count, word);
}

/* "then move, 2 calls" */
static char *tell_steps_left(const rt_run *run, const rt_work_left *left)
{
    GString *text = g_string_new(NULL);
    say_times(text, left->acts_first ? left->actions : 0, rt_action_verb(run));
    say_times(text, left->calls, "call");
    say_times(text, left->acts_first ? 0 : left->actions, rt_action_verb(run));
    return g_string_free(g_string_prepend(text, "then "), FALSE);
}

char *rt_note_of_waiting(const rt_trace *trace, const rt_frame *frame, const rt_frame *callee,
                         const rt_work_left *left, size_t width)
{
    const rt_run *run = &trace->run;
    if (callee->details->tail)
        return g_strdup(RT_NOTHING_LEFT);
    g_autofree char *pending =
        rt_tell_pending(run, frame, left->returned, callee->details->operand);
    if (fits(pending, width))
        return g_steal_pointer(&pending);
    if (left->calls + left->actions > 0 && frame->ending != RT_OPEN)
        return tell_steps_left(run, left);
    if (!callee->site->line)
        return g_strdup("waits");
    if (frame->ending == RT_RETURNED && !frame->result && frame->return_line == callee->site->line)
        return g_strdup("then return");
    return g_strdup_printf("waits at line %u", rt_run_line(run, callee->site->line).number);
}
