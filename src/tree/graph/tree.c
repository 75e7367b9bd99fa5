/* Builds the graph of a call tree in one walk, skipping whatever it folds. */
#include "tree/graph/graph.h"

#include "story/step.h"

/* A frame has at most this many ghosts under it on average before the tree counts as too large. */
enum { BOXES_A_FRAME = 4 };

typedef struct {
    rt_graph *graph;
    rt_node *current; /* the innermost frame that has a node */
    rt_node *fold;    /* the fold that the next hidden call would join, or NULL */
    size_t most;
    bool too_large;
} builder;

static void add_range(rt_fold *fold, rt_count first, rt_count last)
{
    rt_count *latest = fold->ranges[MIN(MAX(fold->range_count, 1), RT_FOLD_RANGES) - 1];
    bool adjoins = fold->range_count > 0 && latest[1] + 1 == first;
    if (!adjoins && fold->range_count++ < RT_FOLD_RANGES) {
        latest = fold->ranges[fold->range_count - 1];
        latest[0] = first;
    }
    latest[1] = last;
}

static rt_node *add_child(builder *b, rt_node_kind kind, const rt_frame *frame)
{
    rt_node *node = rt_graph_add(b->graph, kind, b->current, frame);
    rt_edge edge = {b->current, node};
    if (b->current->kind != RT_NODE_TOP)
        g_array_append_val(b->graph->edges, edge);
    b->too_large =
        b->graph->frames > b->most || b->graph->nodes->len > BOXES_A_FRAME * (b->most + 1);
    return node;
}

static rt_node *fold_away(builder *b, const rt_frame *frame)
{
    if (!b->fold) {
        b->fold = add_child(b, RT_NODE_FOLD, frame);
        b->fold->fold->events.first = frame->before.events + 1;
    }
    rt_fold *fold = b->fold->fold;
    fold->events.last = rt_frame_end(frame);
    rt_tally_add(&fold->size, &frame->size);
    if (frame->size.actions > 0)
        add_range(fold, frame->before.actions + 1, frame->before.actions + frame->size.actions);
    b->fold->colour = MAX(b->fold->colour, rt_puzzle_colour(b->graph, frame));
    rt_tally_add(&b->graph->hidden, &frame->size);
    return b->fold;
}

static bool is_drawn(const builder *b, const rt_frame *frame)
{
    const rt_graph_request *request = &b->graph->request;
    const rt_node *caller = b->current;
    if (frame->before.events < request->follow && request->follow <= rt_frame_end(frame))
        return true;
    return caller->level < request->levels &&
           (!caller->last || caller->last->place + 1 < request->breadth);
}

static rt_next enter(builder *b, const rt_frame *frame)
{
    rt_node *caller = b->current, *node = NULL;
    bool hidden = rt_frame_is_hidden(frame, b->graph->request.ghosts, b->graph->request.depth);
    if (!hidden && is_drawn(b, frame)) {
        node = b->current = add_child(b, frame->number ? RT_NODE_FRAME : RT_NODE_GHOST, frame);
        b->fold = NULL;
    } else if (!hidden) {
        node = fold_away(b, frame);
    }
    rt_graph_add_call(b->graph, caller, frame, node);
    return b->too_large ? RT_STOP : node == b->current ? RT_GO_ON : RT_SKIP;
}

static rt_next take_event(const rt_event *event, void *data)
{
    builder *b = data;
    rt_graph *graph = b->graph;
    if (event->kind == RT_CALL)
        return enter(b, event->frame);
    bool own = b->current->kind != RT_NODE_TOP && event->frame->depth == b->current->frame.depth;
    if (own && event->order)
        rt_graph_add_action(graph, b->current, event);
    if (own && event->kind == RT_RETURN)
        b->current = b->current->parent;
    if (own &&
        (event->kind == RT_RETURN ||
         (graph->request.in_time && b->current->action_count == rt_node_actions_kept(b->current))))
        b->fold = NULL;
    if (!own && b->fold && event->index == b->fold->fold->events.last)
        b->fold->fold->position = rt_graph_keep_position(graph, event);
    return RT_GO_ON;
}

static rt_graph *build_tree(const rt_trace *trace, const rt_graph_request *request, size_t most)
{
    g_autoptr(rt_graph) graph = rt_graph_new(trace, request);
    builder b = {graph, rt_graph_node(graph, 0), NULL, most, false};
    rt_trace_walk(trace, request->scope, take_event, &b);
    return b.too_large ? NULL : g_steal_pointer(&graph);
}

rt_graph *rt_graph_build(const rt_trace *trace, const rt_graph_request *request, size_t most)
{
    rt_graph *graph = (request->unique ? rt_graph_build_unique : build_tree)(trace, request, most);
    if (!graph)
        return NULL;
    GPtrArray *frames = g_ptr_array_sized_new(graph->nodes->len);
    for (size_t i = 1; i < graph->nodes->len; i++)
        g_ptr_array_add(frames, &rt_graph_node(graph, i)->frame);
    graph->survey = rt_survey_new(&trace->run, frames, &request->variables);
    rt_graph_paint(graph);
    return graph;
}
