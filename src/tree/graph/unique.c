/* Builds the graph in which equal calls share a node. A frame whose shape has been seen is skipped,
 * and what it would have counted is added from memory, so that 2^64 frames take no time. */
#include "tree/graph/graph.h"

#include "trace/spelling.h"

#include <string.h>

/* Slot 0 of a list of counts is for folded frames; slot i is how often node i has run, or for the
 * fold how many ghosts it holds. */
typedef struct {
    rt_node *node;
    bool first_run;
    GArray *counts_at_call; /* of a frame with a shape */
} open_call;

typedef struct {
    rt_graph *graph;
    GHashTable *nodes, *edges;
    GArray *stack, *counts;
    GArray *counted_by_shape[RT_SHAPES];
    rt_node *fold;
    size_t most;
} builder;

static bool is_wholly_known(const rt_frame *frame)
{
    return rt_values_are_whole(frame->args, frame->site->arity);
}

static guint hash_call(gconstpointer key)
{
    const rt_frame *frame = key;
    guint hash = g_direct_hash(frame->site->function);
    for (unsigned i = 0; i < frame->site->arity; i++)
        hash = hash * 1000003 + g_direct_hash(frame->args[i]);
    return is_wholly_known(frame)
               ? hash
               : (hash + g_direct_hash(frame->result)) * 1000003 + (guint)frame->size.frames;
}

/* A saved call may leave arguments out, and f(lo=2) is not f(hi=2). */
static bool have_same_names(const rt_site *a, const rt_site *b)
{
    bool same = a->arity == b->arity;
    for (unsigned i = 0; same && a != b && i < a->arity; i++)
        same = strcmp(a->names[i], b->names[i]) == 0;
    return same;
}

/* Calls whose arguments only look alike must also do alike. */
static gboolean equal_calls(gconstpointer left, gconstpointer right)
{
    const rt_frame *a = left, *b = right;
    return a->site->function == b->site->function && !a->number == !b->number &&
           have_same_names(a->site, b->site) &&
           memcmp(a->args, b->args, a->site->arity * sizeof(void *)) == 0 &&
           ((a->result == b->result && a->size.frames == b->size.frames) || is_wholly_known(a));
}

static rt_count *count_of(const builder *b, size_t slot)
{
    if (slot >= b->counts->len)
        g_array_set_size(b->counts, (guint)slot + 1);
    return &g_array_index(b->counts, rt_count, slot);
}

static open_call *innermost(const builder *b)
{
    return &g_array_index(b->stack, open_call, b->stack->len - 1);
}

/* The calls of a node's first run are all drawn, up to three alike; later runs add only new ones.
 */
static void add_edge(builder *b, const rt_frame *frame, rt_node *callee)
{
    const open_call *caller = innermost(b);
    void *key = GSIZE_TO_POINTER(caller->node->index * (b->most + 3) + callee->index);
    size_t drawn = GPOINTER_TO_SIZE(g_hash_table_lookup(b->edges, key));
    if (caller->first_run)
        rt_graph_add_call(b->graph, caller->node, frame, callee);
    if (caller->node->kind == RT_NODE_TOP || drawn >= (caller->first_run && !callee->fold ? 3 : 1))
        return;
    rt_edge edge = {caller->node, callee};
    g_array_append_val(b->graph->edges, edge);
    g_hash_table_insert(b->edges, key, GSIZE_TO_POINTER(drawn + 1));
}

static void fold_away(builder *b, const rt_frame *frame)
{
    if (!b->fold)
        b->fold = rt_graph_add(b->graph, RT_NODE_FOLD, innermost(b)->node, frame);
    *count_of(b, 0) += frame->size.frames;
    *count_of(b, b->fold->index) += frame->size.ghosts;
    add_edge(b, frame, b->fold);
}

static rt_node *node_for(builder *b, const rt_frame *frame, bool *is_new)
{
    rt_node *node = g_hash_table_lookup(b->nodes, frame);
    *is_new = !node;
    if (!node) {
        node = rt_graph_add(b->graph, frame->number ? RT_NODE_FRAME : RT_NODE_GHOST,
                            innermost(b)->node, frame);
        g_hash_table_insert(b->nodes, &node->frame, node);
    }
    b->graph->merged_by_looks |= !*is_new && !is_wholly_known(frame);
    node->varies |=
        frame->result != node->frame.result || rt_puzzle_colour(b->graph, frame) != node->colour;
    return node;
}

static rt_next enter(builder *b, const rt_frame *frame)
{
    const rt_graph_request *request = &b->graph->request;
    if (rt_frame_is_idle(frame) && !request->ghosts && b->stack->len > 1)
        return RT_SKIP;
    if (b->stack->len > request->levels) {
        fold_away(b, frame);
        return RT_SKIP;
    }
    open_call call = {0};
    call.node = node_for(b, frame, &call.first_run);
    if (b->graph->nodes->len > b->most + 1)
        return RT_STOP;
    add_edge(b, frame, call.node);

    const GArray *known = b->counted_by_shape[frame->shape];
    for (guint i = 0; known && i < known->len; i++)
        *count_of(b, i) += g_array_index(known, rt_count, i);
    if (known)
        return RT_SKIP;
    call.counts_at_call = frame->shape ? g_array_copy(b->counts) : NULL;
    ++*count_of(b, call.node->index);
    g_array_append_val(b->stack, call);
    return RT_GO_ON;
}

static void leave(builder *b, const rt_frame *frame)
{
    g_autoptr(GArray) before = innermost(b)->counts_at_call;
    g_array_set_size(b->stack, b->stack->len - 1);
    if (!before)
        return;
    GArray *counted = b->counted_by_shape[frame->shape] = g_array_copy(b->counts);
    for (guint i = 0; i < before->len; i++)
        g_array_index(counted, rt_count, i) -= g_array_index(before, rt_count, i);
}

static void act(builder *b, const rt_event *event)
{
    const open_call *call = innermost(b);
    rt_node *node = call->node;
    if (call->first_run) {
        rt_graph_add_action(b->graph, node, event);
        return;
    }
    bool seen = false;
    for (size_t i = 0; !seen && i < rt_node_actions_kept(node); i++) {
        const rt_action *earlier = &rt_node_action_at(node, i)->what;
        const rt_plugin *plugin = b->graph->trace->plugin;
        seen = plugin ? plugin->same_move(earlier, event->action)
                      : earlier->text == event->action->text;
    }
    node->varies |= !seen;
}

static rt_next take_event(const rt_event *event, void *data)
{
    builder *b = data;
    bool own = event->frame->depth + 2 == b->graph->request.depth + b->stack->len;
    if (event->kind == RT_CALL)
        return enter(b, event->frame);
    if (own && event->kind == RT_ACTION)
        act(b, event);
    else if (own)
        leave(b, event->frame);
    return RT_GO_ON;
}

static void free_builder(builder *b)
{
    for (guint i = 0; i < b->stack->len; i++)
        g_clear_pointer(&g_array_index(b->stack, open_call, i).counts_at_call, g_array_unref);
    for (size_t shape = 0; shape < RT_SHAPES; shape++)
        g_clear_pointer(&b->counted_by_shape[shape], g_array_unref);
    g_hash_table_unref(b->nodes);
    g_hash_table_unref(b->edges);
    g_array_unref(b->stack);
    g_array_unref(b->counts);
}

rt_graph *rt_graph_build_unique(const rt_trace *trace, const rt_graph_request *request, size_t most)
{
    g_autoptr(rt_graph) graph = rt_graph_new(trace, request);
    builder b = {.graph = graph,
                 .nodes = g_hash_table_new(hash_call, equal_calls),
                 .edges = g_hash_table_new(NULL, NULL),
                 .stack = g_array_new(FALSE, FALSE, sizeof(open_call)),
                 .counts = g_array_sized_new(FALSE, TRUE, sizeof(rt_count), 64),
                 .most = most};
    open_call top = {.node = rt_graph_node(graph, 0)};
    g_array_append_val(b.stack, top);
    rt_trace_walk(trace, request->scope, take_event, &b);
    for (size_t i = 1; i < graph->nodes->len; i++)
        rt_graph_node(graph, i)->runs = *count_of(&b, i);
    if (b.fold)
        b.fold->fold->size = graph->hidden =
            (rt_tally){.frames = *count_of(&b, 0), .ghosts = *count_of(&b, b.fold->index)};
    free_builder(&b);
    return graph->nodes->len > most + 1 ? NULL : g_steal_pointer(&graph);
}
