/* Turns events into the steps of an animation. */
#include "animate/steps.h"

#include "base/count.h"
#include "story/story.h"

/* A close-up shows up to this many frames, if the listing needs no more. */
enum { CLOSE_UP_FRAMES = 15 };

typedef struct {
    const rt_graph *graph;
    rt_count last; /* event to be shown */
    bool leap;
    GArray *steps;
    size_t node;    /* the last one called so far */
    rt_count leapt; /* the last event that a leap has covered */
    GString *aside;
    rt_count ghosts;     /* that it speaks of */
    unsigned fault_line; /* the first, or 0 */
} director;

static void clear_step(void *data)
{
    rt_animation_step *step = data;
    g_free(step->sentence);
    g_free(step->aside);
}

/* Takes over the sentence. */
static rt_animation_step *add_step(director *d, rt_count moment, char *sentence)
{
    rt_animation_step step = {.moment = moment,
                              .aside = d->ghosts ? g_strdup(d->aside->str) : NULL,
                              .position = rt_position_at(d->graph->trace, moment)};
    step.sentence = sentence;
    d->ghosts = 0;
    g_array_append_val(d->steps, step);
    return &g_array_index(d->steps, rt_animation_step, d->steps->len - 1);
}

static void add_event(director *d, const rt_event *event)
{
    const rt_action *action = event->action;
    rt_animation_step *step = add_step(d, event->index, rt_tell_event(d->graph->trace, event));
    step->line = rt_event_running(event) ? rt_event_line(event) : 0;
    step->fault = action && action->fault;
    d->fault_line = d->fault_line ? d->fault_line : rt_event_fault_line(event);
    const rt_trace *trace = d->graph->trace;
    step->has_move = action && trace->plugin && rt_position_is_known(&trace->run, event->order);
    if (step->has_move)
        step->move = *action;
}

static void mention_ghost(director *d, const rt_frame *frame)
{
    g_string_assign(d->aside, "Just before, ");
    if (++d->ghosts > 1) {
        rt_say_many(d->aside, d->ghosts, rt_idle_word(frame));
        g_string_append(d->aside, " returned at once.");
        return;
    }
    rt_say_call(d->aside, &d->graph->trace->run, frame, RT_VALUE_WIDTH);
    g_string_append_printf(d->aside, ", a %s, returned at once.", rt_idle_word(frame));
}

/* Stops short of the fold's last return, which is a step of its own. */
static void leap_over(director *d, const rt_event *event, const rt_fold *fold)
{
    const rt_trace *trace = d->graph->trace;
    d->leapt = MIN(fold->events.last - 1, d->last);
    rt_count first = rt_trace_actions_at(trace, event->index - 1) + 1,
             last = rt_trace_actions_at(trace, d->leapt);
    GString *text = g_string_new(NULL);
    if (event->index == fold->events.first) {
        g_autofree char *call = rt_tell_event(trace, event);
        g_string_printf(text, "%s ", call);
    }
    g_string_append(text, "What is folded passes in one step");
    if (first <= last) {
        g_string_append_printf(text, ": %s%s ", trace->run.action_word,
                               rt_plural(last + 1 - first));
        rt_say_range(text, first, last);
    }
    add_step(d, d->leapt, g_string_free(g_string_append_c(text, '.'), FALSE));
}

/* Events come in order, and so do nodes. */
static const rt_fold *fold_at(director *d, rt_count index)
{
    while (d->node + 1 < d->graph->nodes->len &&
           rt_graph_node(d->graph, d->node + 1)->frame.before.events < index)
        d->node++;
    const rt_fold *fold = rt_graph_node(d->graph, d->node)->fold;
    return fold && index <= fold->events.last ? fold : NULL;
}

static rt_next take_event(const rt_event *event, void *data)
{
    director *d = data;
    const rt_graph_request *request = &d->graph->request;
    const rt_frame *frame = event->frame;
    const rt_fold *fold = fold_at(d, event->index);
    bool hidden = rt_frame_is_idle(frame) && !request->ghosts && frame->depth > request->depth;
    if (d->steps->len > RT_MOST_ANIMATED + 1)
        return RT_STOP;
    if (event->index <= d->leapt)
        return RT_SKIP;
    if (hidden && !fold && event->kind == RT_CALL)
        mention_ghost(d, frame);
    if (hidden)
        return RT_GO_ON;
    if (fold && d->leap && event->index < fold->events.last) {
        leap_over(d, event, fold);
        return RT_SKIP;
    }
    if (!fold || event->order || event->index == fold->events.first ||
        event->index == fold->events.last)
        add_event(d, event);
    return fold && frame->size.actions == 0 ? RT_SKIP : RT_GO_ON;
}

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

GArray *rt_steps_of(const rt_graph *graph, const rt_selection *selection, bool leap)
{
    const rt_run *run = &graph->trace->run;
    g_autoptr(GString) aside = g_string_new(NULL);
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(rt_animation_step));
    g_array_set_clear_func(steps, clear_step);
    director d = {.graph = graph,
                  .last = selection->listing.last,
                  .leap = leap,
                  .steps = steps,
                  .aside = aside};
    add_step(&d, MAX(selection->moment, selection->scope.first) - 1, opening(graph, selection));
    rt_trace_walk(graph->trace, selection->listing, take_event, &d);
    if (run->diagnosis && selection->listing.last >= run->total.events) {
        rt_animation_step *last = add_step(&d, run->total.events, g_strdup(run->diagnosis));
        last->fault = true;
        last->line = d.fault_line;
    }
    return steps->len > RT_MOST_ANIMATED + 1 ? NULL : g_steal_pointer(&steps);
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
