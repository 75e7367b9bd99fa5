/* From options to a graph: what is asked for, and how a large tree folds by itself. */
#include "tree/graph/graph.h"

#include "tree/graph/depth.h"

/* What a tree that folds by itself is cut down to: enough to see the pattern, and no more. */
enum { FOLDED_FRAMES = 40, FOLDED_BREADTH = 8, DEEPEST_FOLLOWED = 100 };

rt_graph_request rt_graph_request_for(const rt_options *options, const rt_selection *selection)
{
    bool empty = selection->size.events == 0;
    return (rt_graph_request){
        .scope = empty ? (rt_window){.first = 2, .last = 1} : selection->scope,
        .depth = selection->depth,
        .levels = options->depth ? options->depth : RT_ALL_LEVELS,
        .breadth = options->breadth ? options->breadth : G_MAXUINT,
        .ghosts = selection->ghosts,
        .unique = RT_GIVEN(options, UNIQUE),
        .timeline = RT_GIVEN(options, TIMELINE),
        .code = options->label == RT_LABEL_CODE,
        .in_time = RT_GIVEN(options, TIMELINE) || RT_GIVEN(options, AT),
        .variables = {options->shown, options->hidden, RT_GIVEN(options, UNIQUE)},
        .colouring = options->colour,
        .badges = options->badges,
    };
}

static rt_graph *fold_by_itself(const rt_trace *trace, rt_graph_request request, rt_count moment)
{
    request.breadth = FOLDED_BREADTH;
    request.levels = RT_FOLDED_LEVELS;
    request.levels = MAX(rt_levels_within(trace, &request, FOLDED_FRAMES), 1);
    rt_graph *graph = rt_graph_build(trace, &request, RT_MOST_UNFOLDED);
    if (!graph || !moment)
        return graph;

    /* Open the way down to the running frame, unless that is too long to look at. */
    request.follow = moment;
    rt_graph *followed = rt_graph_build(trace, &request, FOLDED_FRAMES + DEEPEST_FOLLOWED);
    rt_graph_free(followed ? graph : NULL);
    return followed ? followed : graph;
}

bool rt_refuse_tree(const rt_selection *selection, bool unique, rt_error *error)
{
    return rt_fail(error,
                   "this tree has %s frames, and up to %s can be drawn; take a part with a smaller "
                   "--depth or with --frame",
                   rt_count_grouped(selection->size.frames).text,
                   unique ? "1,023 different calls" : "100,000");
}

rt_graph *rt_graph_for(const rt_trace *trace, const rt_options *options,
                       const rt_selection *selection, const rt_graph_request *request,
                       rt_error *error)
{
    size_t most = options->depth && !request->unique ? RT_MOST_DRAWN : RT_MOST_UNFOLDED;
    bool hopeless =
        !request->unique && request->levels == RT_ALL_LEVELS && selection->size.frames > most;
    bool runaway = !options->depth && rt_trace_ran_away(trace);
    rt_graph *graph = hopeless || runaway ? NULL : rt_graph_build(trace, request, most);
    if (!graph && !options->depth)
        graph = fold_by_itself(trace, *request, RT_GIVEN(options, AT) ? selection->moment : 0);
    if (!graph) {
        rt_refuse_tree(selection, request->unique, error);
        return NULL;
    }
    if (RT_GIVEN(options, AT))
        rt_graph_set_moment(graph, selection->moment);
    return graph;
}
