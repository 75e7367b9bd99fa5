/* Chooses how much of a run a page holds. */
#include "page/excerpt.h"

#include "base/count.h"
#include "tree/graph/depth.h"

/* These bound a page's size, whatever the run. */
enum {
    FOLDED_FRAMES = 100, /* what is kept of a tree that is too large to keep whole */
    FOLDED_BREADTH = 12, /* and of one frame's calls */
    MOST_CALLERS = 64,   /* above --frame */
    FOLDED_STACK = 8,    /* the innermost frames that a stop inside a fold keeps */
};

static rt_graph *graph_that_fits(const rt_trace *trace, rt_graph_request request)
{
    rt_graph *graph = rt_graph_build(trace, &request, RT_MOST_UNFOLDED);
    if (graph)
        return graph;
    rt_graph_request top = request;
    top.follow = 0;
    top.breadth = request.breadth = FOLDED_BREADTH;
    top.levels = request.levels = MAX(rt_levels_within(trace, &top, FOLDED_FRAMES), 1);
    graph = rt_graph_build(trace, &request, RT_MOST_UNFOLDED);
    return graph ? graph : rt_graph_build(trace, &top, RT_MOST_UNFOLDED);
}

/* How many of its own actions each frame may show. Only a loop that prints has too many. */
static rt_count actions_a_frame(const rt_graph *graph)
{
    for (rt_count allowed = RT_MOST_PAGE_ACTIONS;; allowed /= 2) {
        rt_count total = 0;
        for (size_t i = 1; i < graph->nodes->len; i++)
            total += MIN(rt_graph_node(graph, i)->action_count, allowed);
        if (total <= RT_MOST_PAGE_ACTIONS)
            return allowed;
    }
}

static rt_next keep_callers(const rt_event *first, void *data)
{
    GArray *callers = data;
    for (const rt_frame *frame = first->frame->parent; frame && callers->len < MOST_CALLERS;
         frame = frame->parent)
        g_array_prepend_vals(callers, frame, 1);
    return RT_STOP;
}

static rt_run_step start_of(const rt_page_excerpt *excerpt)
{
    const rt_selection *selection = &excerpt->selection;
    const char *sentence = selection->size.events == 0     ? "This run made no calls."
                           : selection->before.events == 0 ? "Nothing has run yet."
                                                           : "The frame is about to be called.";
    rt_run_step start =
        rt_step_up_to(excerpt->trace, RT_STEP_START, selection->before.events, g_strdup(sentence));
    if (excerpt->callers->len > 0)
        start.line = rt_graph_node(excerpt->graph, 1)->frame.site->line;
    return start;
}

static rt_frame *copy_once(rt_page_excerpt *excerpt, const rt_frame *frame)
{
    g_autofree char *key = g_strdup(rt_count_text(frame->before.events).text);
    rt_frame *copy = g_hash_table_lookup(excerpt->folded_frames, key);
    if (!copy) {
        copy = g_memdup2(frame, sizeof *frame);
        copy->parent = NULL;
        g_hash_table_insert(excerpt->folded_frames, g_steal_pointer(&key), copy);
    }
    return copy;
}

/* The frame and up to `room` - 1 of its callers, as far as `drawn`, which the graph has. */
static const rt_frame *keep_stack(rt_page_excerpt *excerpt, const rt_frame *frame,
                                  const rt_frame *drawn, unsigned room)
{
    if (!frame || (drawn && frame->depth == drawn->depth))
        return drawn;
    if (room == 0)
        return NULL;
    rt_frame *copy = copy_once(excerpt, frame);
    const rt_frame *parent = keep_stack(excerpt, frame->parent, drawn, room - 1);
    copy->parent = parent ? parent : copy->parent;
    return copy;
}

static rt_next add_stop(const rt_event *event, void *data)
{
    rt_page_excerpt *excerpt = data;
    guint place = (guint)rt_steps_find(excerpt->steps, event->index);
    const rt_run_step *skip = rt_step_at(excerpt->steps, place);
    rt_run_step step = rt_step_of_event(excerpt->trace, event);
    step.frame = keep_stack(excerpt, event->frame, skip->running, FOLDED_STACK);
    step.running = event->kind == RT_RETURN ? step.frame->parent : step.frame;
    if (skip->index == event->index)
        g_array_remove_index(excerpt->steps, place);
    g_array_insert_val(excerpt->steps, place, step);
    return RT_STOP;
}

void rt_page_excerpt_stop_at(rt_page_excerpt *excerpt, rt_count event)
{
    if (rt_step_at(excerpt->steps, rt_steps_find(excerpt->steps, event))->kind == RT_STEP_SKIP)
        rt_trace_walk(excerpt->trace, (rt_window){.first = event}, add_stop, excerpt);
}

static rt_next find_fault(const rt_event *event, void *end)
{
    if (event->kind == RT_CALL && event->frame->fault)
        *(rt_count *)end = rt_frame_end(event->frame);
    return event->frame->ending == RT_RETURNED ? RT_SKIP : RT_GO_ON;
}

/* The last event of the frame in which the run went wrong, or 0. */
static rt_count failure_in(const rt_trace *trace, rt_window scope)
{
    rt_count end = 0;
    if (rt_trace_at_fault(trace))
        rt_trace_walk(trace, scope, find_fault, &end);
    return end;
}

rt_page_excerpt *rt_page_excerpt_new(const rt_trace *trace, const rt_options *options,
                                     const rt_selection *selection)
{
    rt_graph_request request = rt_graph_request_for(options, selection);
    request.ghosts = request.in_time = true;
    request.code = true; /* for the arguments' hues */
    rt_count failure = failure_in(trace, request.scope);
    request.follow = RT_GIVEN(options, AT) ? selection->moment : failure;
    rt_graph *graph = graph_that_fits(trace, request);

    rt_page_excerpt *excerpt = g_new(rt_page_excerpt, 1);
    *excerpt = (rt_page_excerpt){
        trace, *selection, graph, .callers = g_array_new(FALSE, FALSE, sizeof(rt_frame)),
        .folded_frames = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    rt_trace_walk(trace, request.scope, keep_callers, excerpt->callers);
    excerpt->steps = rt_steps_new(start_of(excerpt));
    const rt_steps_request all = {request.scope, RT_FOLD_AT_ONCE, actions_a_frame(graph),
                                  G_MAXSIZE};
    bool skips_actions = rt_steps_add(excerpt->steps, graph, &all);
    if (failure)
        rt_page_excerpt_stop_at(excerpt, failure);
    excerpt->partial = skips_actions || graph->hidden.frames > 0;
    excerpt->too_large = skips_actions || graph->request.breadth != request.breadth;
    return excerpt;
}

void rt_page_excerpt_free(rt_page_excerpt *excerpt)
{
    rt_graph_free(excerpt->graph);
    g_array_unref(excerpt->steps);
    g_array_unref(excerpt->callers);
    g_hash_table_unref(excerpt->folded_frames);
    g_free(excerpt);
}
