/* An excerpt's tree as data: the figures' own drawing, with each box painted in every look that it
 * takes on the way. The script then only swaps one fragment for another. */
#include "page/fitting.h"

/* The order is that of painting edges, so that the stack's lie on top. */
typedef enum { TO_COME, OVER, ON_STACK, PHASES } phase;

static const rt_state phase_states[PHASES] = {RT_NOT_CALLED, RT_FINISHED, RT_WAITING};

static phase phase_of(rt_state state)
{
    return state == RT_NOT_CALLED ? TO_COME : state == RT_FINISHED ? OVER : ON_STACK;
}

/* The looks of one node so far. */
typedef struct {
    json_t *changes, *edges;
    rt_state state;
    int fragment;
} history;

typedef struct {
    const rt_page_context *context;
    rt_graph *graph;
    const rt_drawing *drawing;
    history *histories; /* by node */
} painter;

static rt_point corner_of(const painter *p, const rt_node *node)
{
    rt_rect rect = rt_box_of(p->drawing, node)->rect;
    return (rt_point){rect.x, rect.y};
}

/* With all nodes in one state, the edges are painted in the graph's order. */
static void add_edges(const painter *p, rt_state state)
{
    for (size_t i = 1; i < p->graph->nodes->len; i++)
        rt_graph_node(p->graph, i)->state = state;
    g_autoptr(rt_scene) scene = rt_scene_new(p->context->fonts);
    rt_paint_edges(p->drawing, scene);
    size_t next = 0;
    for (guint i = 0; i < p->graph->edges->len; i++) {
        const rt_node *callee = g_array_index(p->graph->edges, rt_edge, i).callee;
        int fragment =
            rt_fragment_of_group(p->context->fragments, scene, &next, corner_of(p, callee));
        json_array_append_new(p->histories[callee->index].edges, json_integer(fragment));
    }
}

static void add_look(const painter *p, const rt_node *node, int step)
{
    history *h = &p->histories[node->index];
    g_autoptr(rt_scene) scene = rt_scene_new(p->context->fonts);
    rt_paint_box(p->drawing, node, scene);
    int fragment = rt_fragment_of_scene(p->context->fragments, scene, corner_of(p, node));
    if (step == 0 || fragment != h->fragment)
        json_array_append_new(h->changes,
                              json_pack("[iii]", step, phase_of(node->state), fragment));
    h->state = node->state;
    h->fragment = fragment;
}

/* While a hidden call runs, its caller is lit in its place. */
static rt_node *light_innermost(const rt_graph *graph)
{
    for (size_t i = graph->nodes->len; i-- > 1;) {
        rt_node *node = rt_graph_node(graph, i);
        if (phase_of(node->state) == ON_STACK) {
            node->state = RT_RUNNING;
            return node;
        }
    }
    return NULL;
}

/* Repaints what the step changes. Returns the node to keep in view: a fold that was passed over,
 * or else the innermost on the stack. */
static size_t take_step(const painter *p, int step, size_t focus)
{
    const rt_run_step *s = rt_step_at(p->context->excerpt->steps, (size_t)step);
    rt_graph_set_moment(p->graph, s->index);
    const rt_node *innermost = light_innermost(p->graph);
    focus = innermost ? innermost->index : focus;
    for (size_t i = 1; i < p->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(p->graph, i);
        bool changed = node->state != p->histories[i].state;
        bool ends = s->index == rt_frame_end(&node->frame);
        if (changed || ends || (node == innermost && s->actions > 0))
            add_look(p, node, step);
        if (changed && node->fold && s->kind == RT_STEP_SKIP)
            focus = i;
    }
    return focus;
}

static json_t *nodes_data(const painter *p)
{
    json_t *nodes = json_array();
    for (size_t i = 1; i < p->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(p->graph, i);
        json_array_append_new(nodes,
                              json_pack("{so si so so}", "box",
                                        rt_data_rect(rt_box_of(p->drawing, node)->rect), "parent",
                                        (int)node->parent->index - 1, "edges",
                                        p->histories[i].edges, "looks", p->histories[i].changes));
    }
    return nodes;
}

static json_t *looks_data(const rt_page_context *context, rt_graph *graph,
                          const rt_drawing *drawing)
{
    g_autofree history *histories = g_new0(history, graph->nodes->len);
    const painter p = {context, graph, drawing, histories};
    for (size_t i = 1; i < graph->nodes->len; i++)
        histories[i] = (history){json_array(), json_array(), RT_TIMELESS, 0};
    for (phase each = TO_COME; each < PHASES; each++)
        add_edges(&p, phase_states[each]);

    json_t *focuses = json_array();
    size_t focus = MIN(1, graph->nodes->len - 1);
    for (int step = 0; step < (int)context->excerpt->steps->len; step++) {
        focus = take_step(&p, step, focus);
        json_array_append_new(focuses, json_integer((int)focus - 1));
    }
    return json_pack("{so so so sb}", "extent", rt_data_rect(rt_page_extent(drawing)), "nodes",
                     nodes_data(&p), "focus", focuses, "diamonds",
                     !drawing->style.without_diamonds);
}

static json_t *choices_data(const GArray *choices)
{
    json_t *data = json_array();
    for (guint i = 0; i < choices->len; i++) {
        rt_tree_choice choice = g_array_index(choices, rt_tree_choice, i);
        json_array_append_new(data, json_pack("[oi]", rt_data_point(choice.room), choice.drawing));
    }
    return data;
}

json_t *rt_tree_data(const rt_page_context *context, rt_tree_kind kind)
{
    const rt_page_excerpt *excerpt = context->excerpt;
    rt_graph_request request = excerpt->graph->request;
    request.ghosts =
        kind == RT_TREE_FOR_QUIZ ? excerpt->selection.ghosts : kind == RT_TREE_WITH_GHOSTS;
    request.code = false;
    g_autoptr(rt_graph) graph = rt_graph_build(excerpt->trace, &request, RT_MOST_DRAWN);
    bool for_quiz = kind == RT_TREE_FOR_QUIZ;
    bool foremost =
        !for_quiz && (request.ghosts == excerpt->selection.ghosts || !graph->has_ghosts);
    g_auto(rt_fitted_tree) fitted =
        rt_fit_to_panels(context, graph, for_quiz ? RT_LABEL_CALL : RT_LABEL_FULL, foremost);
    json_t *drawings = json_array();
    for (guint i = 0; i < fitted.drawings->len; i++)
        json_array_append_new(drawings, looks_data(context, graph, fitted.drawings->pdata[i]));
    return json_pack("{so so}", "drawings", drawings, "choices", choices_data(fitted.choices));
}
