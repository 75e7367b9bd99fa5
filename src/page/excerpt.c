/* Chooses how much of a run a page holds. */
#include "page/excerpt.h"

#include "tree/graph/depth.h"

/* These bound a page's size, whatever the run. */
enum {
    FOLDED_FRAMES = 100, /* what is kept of a tree that is too large to keep whole */
    FOLDED_BREADTH = 12, /* and of one frame's calls */
    MOST_ACTIONS = 4096, /* that are steps of their own */
    MOST_CALLERS = 64,   /* above --frame */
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
    for (rt_count allowed = MOST_ACTIONS;; allowed /= 2) {
        rt_count total = 0;
        for (size_t i = 1; i < graph->nodes->len; i++)
            total += MIN(rt_graph_node(graph, i)->action_count, allowed);
        if (total <= MOST_ACTIONS)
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

rt_page_excerpt *rt_page_excerpt_new(const rt_trace *trace, const rt_options *options,
                                     const rt_selection *selection)
{
    rt_graph_request request = rt_graph_request_for(options, selection);
    request.ghosts = request.in_time = true;
    request.code = true; /* for the arguments' hues */
    request.follow = RT_GIVEN(options, AT) ? selection->moment : 0;
    rt_graph *graph = graph_that_fits(trace, request);

    rt_page_excerpt *excerpt = g_new(rt_page_excerpt, 1);
    *excerpt = (rt_page_excerpt){trace, *selection, graph,
                                 .callers = g_array_new(FALSE, FALSE, sizeof(rt_frame))};
    rt_trace_walk(trace, request.scope, keep_callers, excerpt->callers);
    excerpt->steps = rt_steps_new(start_of(excerpt));
    const rt_steps_request all = {request.scope, RT_FOLD_AT_ONCE, actions_a_frame(graph),
                                  G_MAXSIZE};
    bool skips_actions = rt_steps_add(excerpt->steps, graph, &all);
    excerpt->partial = skips_actions || graph->hidden.frames > 0;
    excerpt->too_large = skips_actions || graph->request.breadth != request.breadth;
    return excerpt;
}

void rt_page_excerpt_free(rt_page_excerpt *excerpt)
{
    rt_graph_free(excerpt->graph);
    g_array_unref(excerpt->steps);
    g_array_unref(excerpt->callers);
    g_free(excerpt);
}
