/* A graph as a container of nodes. */
#include "tree/graph/graph.h"

#include "story/story.h"

enum { KEPT_ACTIONS = 12, KEPT_IN_TIMELINE = 64 };

static void free_node(void *data)
{
    rt_node *node = data;
    g_clear_pointer(&node->actions, g_array_unref);
    g_clear_pointer(&node->calls, g_array_unref);
    g_free(node->fold);
    g_free(node);
}

rt_graph *rt_graph_new(const rt_trace *trace, const rt_graph_request *request)
{
    rt_graph *graph = g_new0(rt_graph, 1);
    graph->trace = trace;
    graph->request = *request;
    graph->nodes = g_ptr_array_new_with_free_func(free_node);
    graph->edges = g_array_new(FALSE, FALSE, sizeof(rt_edge));
    graph->meanings = g_array_new(FALSE, FALSE, sizeof(rt_legend_entry));
    graph->owned = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(graph->nodes, g_new0(rt_node, 1));
    return graph;
}

void rt_graph_free(rt_graph *graph)
{
    if (!graph)
        return;
    g_ptr_array_unref(graph->nodes);
    g_array_unref(graph->edges);
    g_array_unref(graph->meanings);
    rt_survey_free(graph->survey);
    g_ptr_array_unref(graph->owned);
    g_free(graph);
}

/* An argument takes the hue of the value that it came from, and a new value one that is free. */
static void choose_hues(rt_node *node)
{
    const rt_frame *frame = &node->frame;
    unsigned arity = MIN(frame->site->arity, RT_HUED_ARGS), taken = 0, fresh = 0;
    for (unsigned i = 0; frame->parent && i < MIN(frame->parent->site->arity, RT_HUED_ARGS); i++)
        taken |= 1U << node->parent->hues[i];
    for (unsigned i = 0; i < arity; i++) {
        int origin = rt_frame_origin(frame, i).parameter;
        if (origin >= 0 && origin < RT_HUED_ARGS) {
            node->hues[i] = node->parent->hues[origin];
            continue;
        }
        while (taken >> fresh & 1)
            fresh++;
        node->hues[i] = (unsigned char)(fresh < RT_HUES ? fresh++ : i % RT_HUES);
    }
}

static void link_child(rt_node *parent, rt_node *node)
{
    node->parent = parent;
    node->level = parent->level + 1;
    node->previous = parent->last;
    node->place = parent->last ? parent->last->place + 1 : 0;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
}

rt_node *rt_graph_add(rt_graph *graph, rt_node_kind kind, rt_node *parent, const rt_frame *frame)
{
    rt_node *node = g_new0(rt_node, 1);
    node->kind = kind;
    node->index = graph->nodes->len;
    node->frame = *frame;
    node->colour = rt_puzzle_colour(graph, frame);
    node->frame.parent = parent->kind == RT_NODE_TOP ? NULL : &parent->frame;
    link_child(parent, node);
    g_ptr_array_add(graph->nodes, node);
    if (kind == RT_NODE_FOLD)
        node->fold = g_new0(rt_fold, 1);
    else if (graph->request.code)
        choose_hues(node);
    graph->levels = MAX(graph->levels, node->level);
    graph->frames += kind == RT_NODE_FRAME;
    graph->has_ghosts |= kind == RT_NODE_GHOST;
    graph->has_folds |= kind == RT_NODE_FOLD;
    return node;
}

const rt_position *rt_graph_keep_position(rt_graph *graph, const rt_event *event)
{
    rt_count order =
        event->order ? event->order : event->frame->before.actions + event->frame->size.actions;
    if (!graph->request.timeline || !graph->trace->plugin ||
        !rt_position_is_known(&graph->trace->run, order))
        return NULL;
    rt_position *position = g_memdup2(rt_event_position(event), sizeof *position);
    g_ptr_array_add(graph->owned, position);
    return position;
}

unsigned rt_puzzle_colour(const rt_graph *graph, const rt_frame *frame)
{
    return graph->trace->plugin ? graph->trace->plugin->colour(frame) : 0;
}

void rt_graph_add_action(rt_graph *graph, rt_node *node, const rt_event *event)
{
    if (event->action && event->action->fault && !node->illegal) {
        node->illegal = event->action->fault;
        node->illegal_at = event->index;
    }
    if (node->action_count++ >= (graph->request.timeline ? KEPT_IN_TIMELINE : KEPT_ACTIONS))
        return;
    rt_node_action action = {event->index, event->order, {0}, rt_graph_keep_position(graph, event)};
    if (event->action)
        action.what = *event->action;
    if (!node->actions)
        node->actions = g_array_new(FALSE, FALSE, sizeof action);
    g_array_append_val(node->actions, action);
}

void rt_graph_add_call(const rt_graph *graph, rt_node *caller, const rt_frame *frame,
                       rt_node *callee)
{
    if (!graph->request.code || caller->kind == RT_NODE_TOP)
        return;
    if (!caller->calls)
        caller->calls = g_array_new(FALSE, FALSE, sizeof(rt_call));
    rt_call call = {frame->site, frame->args, callee, 0};
    unsigned tints = 0;
    for (guint i = 0; i < caller->calls->len; i++) {
        const rt_call *earlier = &g_array_index(caller->calls, rt_call, i);
        tints = MAX(tints, earlier->tint);
        if (earlier->site == call.site)
            call.tint = earlier->tint;
    }
    if (!call.tint)
        call.tint = tints + 1;
    if (callee && !callee->tint)
        callee->tint = call.tint;
    if (caller->calls->len < RT_KEPT_CALLS)
        g_array_append_val(caller->calls, call);
}
