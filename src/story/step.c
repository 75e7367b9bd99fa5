/* What a step holds, and the words for what it hides or passes over. */
#include "story/step.h"

#include "base/count.h"
#include "story/story.h"

rt_run_step rt_step_of_event(const rt_trace *trace, const rt_event *event)
{
    static const rt_run_step_kind kinds[] = {
        [RT_CALL] = RT_STEP_CALL, [RT_ACTION] = RT_STEP_ACTION, [RT_RETURN] = RT_STEP_RETURN};
    const rt_frame *running = rt_event_running(event);
    const rt_action *action = event->action;
    bool returns = event->kind == RT_RETURN && event->frame->ending == RT_RETURNED;
    rt_run_step step = {
        .kind = kinds[event->kind],
        .index = event->index,
        .done = rt_event_actions_done(event),
        .actions = event->order != 0,
        .frame = event->frame,
        .running = running,
        .line = running ? rt_event_line(event) : 0,
        .fault_line = rt_event_fault_line(event),
        .return_line = returns ? event->frame->return_line : 0,
        .has_move = action && trace->plugin && rt_position_is_known(&trace->run, event->order),
        .fault = action && action->fault,
        .sentence = rt_tell_event(trace, event),
    };
    if (action)
        step.action = *action;
    if (trace->plugin)
        step.position = *rt_event_position(event);
    return step;
}

rt_run_step rt_step_up_to(const rt_trace *trace, rt_run_step_kind kind, rt_count index,
                          char *sentence)
{
    rt_run_step step = {.kind = kind,
                        .index = index,
                        .done = rt_trace_actions_at(trace, index),
                        .position = rt_position_at(trace, index)};
    step.sentence = sentence;
    return step;
}

void rt_step_clear(rt_run_step *step)
{
    g_free(step->sentence);
    g_free(step->aside);
}

bool rt_frame_is_hidden(const rt_frame *frame, bool ghosts, unsigned top_depth)
{
    return !ghosts && rt_frame_is_idle(frame) && frame->depth > top_depth;
}

char *rt_tell_hidden(const rt_trace *trace, const rt_frame *last, rt_count count)
{
    GString *text = g_string_new("Just before, ");
    if (count > 1) {
        rt_say_many(text, count, rt_idle_word(last));
    } else {
        rt_say_call(text, &trace->run, last, RT_VALUE_WIDTH);
        g_string_append_printf(text, ", a %s,", rt_idle_word(last));
    }
    return g_string_free(g_string_append(text, " returned at once."), FALSE);
}

/* "moves 1–7" */
static void say_actions(GString *text, const rt_run *run, rt_count before, rt_count count)
{
    g_string_append_printf(text, "%s%s ", run->action_word, rt_plural(count));
    rt_say_range(text, before + 1, before + count);
}

char *rt_tell_skip(const rt_trace *trace, const rt_tally *skipped, rt_count actions_before,
                   const rt_frame *caller)
{
    GString *text = g_string_new("One step passes over ");
    if (skipped->frames > 0)
        rt_say_many(text, skipped->frames, "frame");
    else if (skipped->actions == 0)
        rt_say_many(text, skipped->ghosts, "ghost");
    if (skipped->actions > 0)
        say_actions(g_string_append(text, skipped->frames > 0 ? " and " : ""), &trace->run,
                    actions_before, skipped->actions);
    if (caller)
        g_string_append_printf(text, ", inside frame %s", rt_count_text(caller->number).text);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

char *rt_tell_fold(const rt_trace *trace, rt_count first, rt_count last)
{
    rt_count before = rt_trace_actions_at(trace, first - 1);
    rt_count count = rt_trace_actions_at(trace, last) - before;
    GString *text = g_string_new("What is folded passes in one step");
    if (count > 0)
        say_actions(g_string_append(text, ": "), &trace->run, before, count);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
