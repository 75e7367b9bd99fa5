/* An excerpt's tree as data: the figures' own drawing, with each box painted in every look that it
 * takes on the way. The script then only swaps one fragment for another. */
#include "page/parts.h"

#include "tree/layout/drawing.h"

#define TREE_MARGIN 8.0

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

/* Repaints what the step changes. Returns the node to keep in view: a fold that was passed over,
 * or else the innermost on the stack. */
static size_t take_step(const painter *p, int step, size_t focus)
{
    const rt_run_step *s = rt_step_at(p->context->excerpt->steps, (size_t)step);
    size_t passed = 0;
    rt_graph_set_moment(p->graph, s->index);
    for (size_t i = 1; i < p->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(p->graph, i);
        bool changed = node->state != p->histories[i].state;
        if (changed || node->state == RT_RUNNING)
            add_look(p, node, step);
        if (phase_of(node->state) == ON_STACK)
            focus = i;
        if (changed && node->fold && s->kind == RT_STEP_SKIP)
            passed = i;
    }
    return passed ? passed : focus;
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
    rt_rect e = drawing->extent;
    rt_rect extent = {e.x - TREE_MARGIN, e.y - TREE_MARGIN, e.width + 2 * TREE_MARGIN,
                      e.height + 2 * TREE_MARGIN};
    return json_pack("{so so so}", "extent", rt_data_rect(extent), "nodes", nodes_data(&p), "focus",
                     focuses);
}

/* Full labels, unless shorter ones bring the whole tree into view. */
static rt_drawing *draw(const rt_page_context *context, const rt_graph *graph, bool for_quiz)
{
    enum { MOST_IN_VIEW = 64 }; /* boxes; no labels are short enough for more */
    static const rt_form forms[] = {
        {.wording = RT_IN_SENTENCES, .bindings = RT_BINDINGS_TABLE},
        {.wording = RT_IN_WORDS, .bindings = RT_BINDINGS_VALUES},
        {.wording = RT_IN_SYMBOLS, .bindings = RT_BINDINGS_VALUES},
    };
    rt_tree_style style = {
        .label = for_quiz ? RT_LABEL_CALL : RT_LABEL_FULL, .tight = true, .without_tooltips = true};
    size_t first = context->low_panel ? 1 : 0;
    for (size_t i = first; i < G_N_ELEMENTS(forms) && graph->nodes->len <= MOST_IN_VIEW; i++) {
        style.form = forms[i];
        g_autoptr(rt_drawing) drawing = rt_drawing_new(graph, &style, context->fonts, NULL);
        if (drawing->extent.width <= context->tree_width)
            return g_steal_pointer(&drawing);
    }
    style.form = RT_FULL_FORM;
    return rt_drawing_new(graph, &style, context->fonts, NULL);
}

/* They would give away what a frame is going to do. */
static void hide_faults(const rt_graph *graph)
{
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        node->illegal = node->frame.fault = NULL;
        if (node->frame.ending == RT_OPEN)
            node->frame.ending = RT_RETURNED;
    }
}

json_t *rt_tree_data(const rt_page_context *context, rt_tree_kind kind)
{
    const rt_page_excerpt *excerpt = context->excerpt;
    rt_graph_request request = excerpt->graph->request;
    request.ghosts =
        kind == RT_TREE_FOR_QUIZ ? excerpt->selection.ghosts : kind == RT_TREE_WITH_GHOSTS;
    request.code = false;
    g_autoptr(rt_graph) graph = rt_graph_build(excerpt->trace, &request, RT_MOST_DRAWN);
    if (kind == RT_TREE_FOR_QUIZ)
        hide_faults(graph);
    g_autoptr(rt_drawing) drawing = draw(context, graph, kind == RT_TREE_FOR_QUIZ);
    return looks_data(context, graph, drawing);
}
