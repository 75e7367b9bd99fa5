/* Chooses how much of a run a page holds, and walks that part once. */
#include "page/route.h"

#include "base/count.h"
#include "story/story.h"
#include "tree/graph/depth.h"

enum {
    FOLDED_FRAMES = 100, /* what is kept of a tree that is too large to keep whole */
    FOLDED_BREADTH = 12,
    MOST_ACTIONS = 4096,
    MOST_CALLERS = 64,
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

typedef struct {
    rt_route *route;
    const rt_node *current;
    size_t next;        /* the node that is called next, or a fold before it */
    rt_count allowed;   /* see actions_a_frame */
    rt_count *told;     /* by node: its actions so far */
    rt_route_step skip; /* the one that is growing; its index is 0 if there is none */
    rt_tally skipped;
} guide;

static const rt_route_step *last_step(const guide *g)
{
    return rt_route_at(g->route, g->route->steps->len - 1);
}

static void add_step(guide *g, rt_route_step step)
{
    step.done = last_step(g)->done + step.actions;
    step.running = g->current;
    g_array_append_val(g->route->steps, step);
}

static char *tell_skip(const guide *g)
{
    const rt_tally *size = &g->skipped;
    GString *text = g_string_new("One step passes over ");
    if (size->frames > 0)
        rt_say_many(text, size->frames, "frame");
    else if (size->actions == 0)
        rt_say_many(text, size->ghosts, "ghost");
    if (size->actions > 0) {
        g_string_append_printf(text, "%s%s%s ", size->frames > 0 ? " and " : "",
                               g->route->trace->run.action_word, rt_plural(size->actions));
        rt_say_range(text, last_step(g)->done + 1, last_step(g)->done + size->actions);
    }
    if (g->current->kind != RT_NODE_TOP)
        g_string_append_printf(text, ", inside frame %s",
                               rt_count_text(g->current->frame.number).text);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static void end_skip(guide *g)
{
    if (!g->skip.index)
        return;
    g->skip.actions = g->skipped.actions;
    g->skip.sentence = tell_skip(g);
    g->route->partial |= g->skipped.frames > 0 || g->skipped.actions > 0;
    add_step(g, g->skip);
    g->skip.index = 0;
    g->skipped = (rt_tally){0};
}

static void skip(guide *g, const rt_tally *size, rt_count last_event, unsigned line)
{
    g->skip = (rt_route_step){
        .kind = RT_STEP_SKIP, .index = last_event, .node = g->current, .line = line};
    rt_tally_add(&g->skipped, size);
}

static void tell(guide *g, const rt_event *event, const rt_node *node)
{
    static const rt_route_step_kind kinds[] = {
        [RT_CALL] = RT_STEP_CALL, [RT_ACTION] = RT_STEP_ACTION, [RT_RETURN] = RT_STEP_RETURN};
    end_skip(g);
    g->current = event->kind == RT_RETURN ? node->parent : node;
    add_step(g, (rt_route_step){.kind = kinds[event->kind],
                                .index = event->index,
                                .actions = event->order != 0,
                                .node = node,
                                .line = rt_event_line(event),
                                .fault_line = rt_event_fault_line(event),
                                .action = event->action ? *event->action : (rt_action){0},
                                .sentence = rt_tell_event(g->route->trace, event)});
}

/* The frame's node, or NULL if it is in a fold. */
static const rt_node *node_of_call(guide *g, const rt_frame *frame)
{
    const rt_graph *graph = g->route->graph;
    for (; g->next < graph->nodes->len; g->next++) {
        const rt_node *node = rt_graph_node(graph, g->next);
        if (!node->fold && node->frame.before.events >= frame->before.events)
            return node->frame.before.events == frame->before.events ? node : NULL;
    }
    return NULL;
}

static void note_callers(rt_route *route, const rt_frame *first)
{
    for (const rt_frame *frame = first->parent; frame && route->callers->len < MOST_CALLERS;
         frame = frame->parent)
        g_array_prepend_vals(route->callers, frame, 1);
    g_array_index(route->steps, rt_route_step, 0).line = first->parent ? first->site->line : 0;
}

static rt_next take_event(const rt_event *event, void *data)
{
    guide *g = data;
    const rt_frame *frame = event->frame;
    const rt_graph_request *request = &g->route->graph->request;
    if (event->index == request->scope.first)
        note_callers(g->route, frame);
    if (event->kind == RT_CALL) {
        const rt_node *node = node_of_call(g, frame);
        if (node)
            tell(g, event, node);
        else
            skip(g, &frame->size, rt_frame_end(frame), frame->site->line);
        return node ? RT_GO_ON : RT_SKIP;
    }
    if (frame->depth != g->current->frame.depth) /* the return of a frame that was skipped */
        return RT_GO_ON;
    if (event->action && g->told[g->current->index]++ >= g->allowed &&
        event->index != request->follow && !event->action->fault)
        skip(g, &(rt_tally){.actions = 1}, event->index, event->action->line);
    else
        tell(g, event, g->current);
    return RT_GO_ON;
}

static void take_steps(rt_route *route, const rt_selection *selection)
{
    const rt_graph *graph = route->graph;
    g_autofree rt_count *told = g_new0(rt_count, graph->nodes->len);
    guide g = {route, rt_graph_node(graph, 0), 1, actions_a_frame(graph), told, {0}, {0}};
    const char *sentence = selection->size.events == 0     ? "This run made no calls."
                           : selection->before.events == 0 ? "Nothing has run yet."
                                                           : "The frame is about to be called.";
    rt_route_step start = {.index = selection->before.events,
                           .done = selection->before.actions,
                           .node = g.current,
                           .running = g.current,
                           .sentence = g_strdup(sentence)};
    g_array_append_val(route->steps, start);
    rt_trace_walk(route->trace, graph->request.scope, take_event, &g);
    end_skip(&g);
}

static void clear_step(void *step)
{
    g_free(((rt_route_step *)step)->sentence);
}

rt_route *rt_route_new(const rt_trace *trace, const rt_options *options,
                       const rt_selection *selection)
{
    rt_graph_request request = rt_graph_request_for(options, selection);
    rt_route *route = g_new(rt_route, 1);
    *route = (rt_route){.trace = trace,
                        .steps = g_array_new(FALSE, FALSE, sizeof(rt_route_step)),
                        .callers = g_array_new(FALSE, FALSE, sizeof(rt_frame)),
                        .ghosts = request.ghosts};
    g_array_set_clear_func(route->steps, clear_step);
    request.ghosts = request.in_time = true;
    request.code = true; /* for the arguments' hues */
    request.follow = RT_GIVEN(options, AT) ? selection->moment : 0;
    route->graph = graph_that_fits(trace, request);
    take_steps(route, selection);
    route->too_large =
        route->graph->request.breadth != request.breadth || (route->partial && !options->depth);
    return route;
}

void rt_route_free(rt_route *route)
{
    rt_graph_free(route->graph);
    g_array_unref(route->steps);
    g_array_unref(route->callers);
    g_free(route);
}

int rt_route_find(const rt_route *route, rt_count index)
{
    size_t low = 0, high = route->steps->len - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (rt_route_at(route, middle)->index < index)
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}
