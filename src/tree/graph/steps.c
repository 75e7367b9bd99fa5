/* Walks a run beside its graph, and makes the steps that the graph has room for. */
#include "tree/graph/steps.h"

#include <rectree/story.h>

/* Events that are waiting to become one step. */
typedef struct {
    rt_tally size;
    const rt_frame *caller;
    unsigned line;
} skip;

typedef struct {
    const rt_graph *graph;
    const rt_steps_request *request;
    GArray *steps;
    const rt_node *node; /* the innermost that spans the event */
    size_t called;       /* the index of the last node that has been called */
    rt_count *actions;   /* by node: its own so far */
    bool left_out_actions;
    rt_count passed; /* the last event that has been passed over */
    skip skip;
    rt_count hidden; /* calls since the last step */
    rt_frame last_hidden;
} builder;

static rt_count end_of(const rt_node *node)
{
    return node->fold ? node->fold->events.last : rt_frame_end(&node->frame);
}

/* Events come in order, and so do nodes. */
static void find_node(builder *b, rt_count event)
{
    while (b->called + 1 < b->graph->nodes->len &&
           rt_graph_node(b->graph, b->called + 1)->frame.before.events < event)
        b->node = rt_graph_node(b->graph, ++b->called);
    while (b->node->kind != RT_NODE_TOP && end_of(b->node) < event)
        b->node = b->node->parent;
}

/* The innermost frame that the graph draws around the event, or NULL. */
static const rt_frame *drawn_frame(const builder *b)
{
    return b->node->fold ? b->node->frame.parent : &b->node->frame;
}

static void add_step(builder *b, rt_run_step step)
{
    if (b->hidden > 0)
        step.aside = rt_tell_hidden(b->graph->trace, &b->last_hidden, b->hidden);
    b->hidden = 0;
    g_array_append_val(b->steps, step);
}

static rt_count actions_done(const builder *b)
{
    return rt_step_at(b->steps, b->steps->len - 1)->done;
}

/* A step for all that has been passed over since the last. */
static void add_skip(builder *b, const rt_frame *caller, unsigned line, char *sentence)
{
    rt_run_step step = rt_step_up_to(b->graph->trace, RT_STEP_SKIP, b->passed, sentence);
    step.actions = step.done - actions_done(b);
    step.frame = step.running = caller;
    step.line = line;
    add_step(b, step);
}

static void end_skip(builder *b)
{
    const skip *s = &b->skip;
    if (s->size.events > 0)
        add_skip(b, s->caller, s->line,
                 rt_tell_skip(b->graph->trace, &s->size, actions_done(b), s->caller));
    b->skip = (skip){0};
}

static void add_event(builder *b, const rt_event *event)
{
    end_skip(b);
    rt_run_step step = rt_step_of_event(b->graph->trace, event);
    step.frame = step.running = drawn_frame(b);
    if (event->kind == RT_RETURN && !b->node->fold)
        step.running = step.frame->parent;
    add_step(b, step);
}

/* Skips this event and those after it, `size` in all. */
static void extend_skip(builder *b, const rt_event *event, const rt_tally *size, unsigned line)
{
    b->passed = event->index - 1 + size->events;
    b->skip.caller = drawn_frame(b);
    b->skip.line = event->frame->parent || event->action ? line : 0;
    rt_tally_add(&b->skip.size, size);
}

static void skip_to_last_return(builder *b, const rt_event *event, const rt_fold *fold)
{
    const rt_trace *trace = b->graph->trace;
    b->passed = MIN(fold->events.last - 1, b->request->events.last);
    g_autofree char *rest = rt_tell_fold(trace, event->index, b->passed);
    g_autofree char *call = event->index == fold->events.first ? rt_tell_event(trace, event) : NULL;
    add_skip(b, drawn_frame(b), 0, call ? g_strconcat(call, " ", rest, NULL) : g_strdup(rest));
}

/* An illegal action is never left out, nor the one that the graph was built around. */
static void take_action(builder *b, const rt_event *event)
{
    const rt_node *owner = b->node->fold ? b->node->parent : b->node;
    bool too_many = b->actions[owner->index]++ >= b->request->most_actions;
    if (!too_many || event->action->fault || event->index == b->graph->request.follow) {
        add_event(b, event);
        return;
    }
    extend_skip(b, event, &(rt_tally){.actions = 1, .events = 1}, event->action->line);
    b->left_out_actions = true;
}

/* A frame that never returns ends on an event inside it, which must still be reached. */
static rt_next pass_over(const rt_frame *frame)
{
    return frame->ending == RT_OPEN ? RT_GO_ON : RT_SKIP;
}

static rt_next take_folded(builder *b, const rt_event *event, const rt_fold *fold)
{
    const rt_frame *frame = event->frame;
    if (b->request->pace == RT_FOLD_AT_ONCE && event->kind == RT_CALL) {
        extend_skip(b, event, &frame->size, frame->site->line);
        return RT_SKIP;
    }
    if (b->request->pace == RT_FOLD_IN_TWO && event->index < fold->events.last) {
        skip_to_last_return(b, event, fold);
        return pass_over(frame);
    }
    if (event->action)
        take_action(b, event);
    else if (event->order || event->index == fold->events.first ||
             event->index == fold->events.last)
        add_event(b, event);
    return frame->size.actions == 0 ? RT_SKIP : RT_GO_ON;
}

static void take_hidden(builder *b, const rt_event *event)
{
    if (event->kind != RT_CALL || b->node->fold)
        return;
    b->hidden++;
    b->last_hidden = *event->frame;
}

static rt_next take_event(const rt_event *event, void *data)
{
    builder *b = data;
    const rt_graph_request *shown = &b->graph->request;
    if (b->steps->len > b->request->most_steps)
        return RT_STOP;
    if (event->index <= b->passed)
        return pass_over(event->frame);
    find_node(b, event->index);
    if (rt_frame_is_hidden(event->frame, shown->ghosts, shown->depth))
        take_hidden(b, event);
    else if (b->node->fold)
        return take_folded(b, event, b->node->fold);
    else if (event->action)
        take_action(b, event);
    else
        add_event(b, event);
    return RT_GO_ON;
}

bool rt_steps_add(GArray *steps, const rt_graph *graph, const rt_steps_request *request)
{
    g_autofree rt_count *actions = g_new0(rt_count, graph->nodes->len);
    builder b = {graph, request, steps, rt_graph_node(graph, 0), .actions = actions};
    rt_trace_walk(graph->trace, request->events, take_event, &b);
    end_skip(&b);
    return b.left_out_actions;
}

GArray *rt_steps_new(rt_run_step start)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof start);
    g_array_set_clear_func(steps, (GDestroyNotify)rt_step_clear);
    return g_array_append_val(steps, start);
}

size_t rt_steps_find(const GArray *steps, rt_count event)
{
    size_t low = 0, high = steps->len - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (rt_step_at(steps, middle)->index < event)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
