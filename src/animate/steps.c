/* The steps of an animation, and the part of a large run that it shows. */
#include "animate/steps.h"

#include "story/story.h"

/* A close-up shows up to this many frames, if the listing needs no more. */
enum { CLOSE_UP_FRAMES = 15 };

static char *opening(const rt_graph *graph, const rt_selection *selection)
{
    const rt_node *root = rt_graph_node(graph, 0)->first;
    if (!root)
        return g_strdup("This run makes no call.");
    if (selection->moment >= selection->scope.first)
        return g_strdup_printf("Just before %s %s.", graph->trace->run.action_word,
                               rt_count_text(selection->first_action).text);
    g_autofree char *goal = rt_tell_goal(graph->trace, &root->frame);
    return goal ? g_strdup_printf("The goal: %s.", goal) : g_strdup("Just before the first call.");
}

/* One more step, which marks the first line at which a frame went wrong. */
static void add_diagnosis(GArray *steps, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    rt_run_step step =
        rt_step_up_to(trace, RT_STEP_SKIP, run->total.events, g_strdup(run->diagnosis));
    step.fault = true;
    for (size_t i = 0; i < steps->len && !step.line; i++)
        step.line = rt_step_at(steps, i)->fault_line;
    g_array_append_val(steps, step);
}

GArray *rt_steps_of(const rt_graph *graph, const rt_selection *selection, bool skip_folds)
{
    const rt_trace *trace = graph->trace;
    const rt_steps_request request = {.events = selection->listing,
                                      .pace = skip_folds ? RT_FOLD_IN_TWO : RT_FOLD_BY_ACTION,
                                      .most_actions = RT_MOST_ANIMATED + 1,
                                      .most_steps = RT_MOST_ANIMATED + 1};
    rt_count before = MAX(selection->moment, selection->scope.first) - 1;
    g_autoptr(GArray) steps =
        rt_steps_new(rt_step_up_to(trace, RT_STEP_START, before, opening(graph, selection)));
    rt_steps_add(steps, graph, &request);
    if (trace->run.diagnosis && selection->listing.last >= trace->run.total.events)
        add_diagnosis(steps, trace);
    return steps->len > request.most_steps ? NULL : g_steal_pointer(&steps);
}

static rt_next take_close_up(const rt_event *event, void *data)
{
    rt_selection *selection = data;
    const rt_frame *frame = event->frame;
    while (frame->depth > selection->depth && (rt_frame_end(frame) < selection->listing.last ||
                                               frame->parent->size.frames <= CLOSE_UP_FRAMES))
        frame = frame->parent;
    if (rt_frame_end(frame) >= selection->listing.last) {
        selection->scope = (rt_window){frame->before.events + 1, rt_frame_end(frame), false};
        selection->listing.first = MAX(selection->listing.first, selection->scope.first);
        selection->before = frame->before;
        selection->size = frame->size;
        selection->depth = frame->depth;
    }
    return RT_STOP;
}

rt_selection rt_close_up(const rt_trace *trace, const rt_selection *selection)
{
    rt_selection closer = *selection;
    rt_window from_first_action = {.first = rt_trace_find_action(trace, selection->first_action)};
    if (selection->action_count > 0)
        rt_trace_walk(trace, from_first_action, take_close_up, &closer);
    return closer;
}
