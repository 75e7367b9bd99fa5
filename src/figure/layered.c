/* Lays out a graph that is no tree, as --unique makes, with Graphviz's `dot`. */
#include "figure/drawing.h"

#include "graphviz/session.h"

static rt_gv_number inches(double points)
{
    return rt_gv_number_of(points / RT_INCH);
}

static double level_gap(const rt_tree_style *style)
{
    return style->tight ? 18 : 30;
}

/* Each box lies beyond that of its first caller. This is quick to tell, and a layout is slow. */
static double least_length(const rt_drawing *drawing)
{
    const rt_graph *graph = drawing->graph;
    g_autofree double *ends = g_new0(double, graph->nodes->len);
    double length = 0;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        size_t caller = rt_graph_node(graph, i)->parent->index;
        rt_rect rect = drawing->boxes[i].rect;
        ends[i] = ends[caller] + (caller > 0 ? level_gap(&drawing->style) : 0) +
                  (drawing->style.sideways ? rect.width : rect.height);
        length = MAX(length, ends[i]);
    }
    return length;
}

static void set_defaults(const rt_session *session, const rt_tree_style *style)
{
    rt_gv_number levels = inches(level_gap(style)), boxes = inches(style->tight ? 12 : 22);
    const rt_gv_default defaults[] = {
        {RT_GV_GRAPH, "rankdir", style->sideways ? "LR" : "TB"},
        {RT_GV_GRAPH, "ranksep", levels.text},
        {RT_GV_GRAPH, "nodesep", boxes.text},
        {RT_GV_NODES, "shape", "box"},
        {RT_GV_NODES, "fixedsize", "true"},
        {RT_GV_NODES, "label", ""},
        {RT_GV_EDGES, "arrowsize", "0.6"},
    };
    rt_session_set_defaults(session, defaults, G_N_ELEMENTS(defaults));
}

static void describe(const rt_session *session, const rt_drawing *drawing, GPtrArray *edges)
{
    const rt_graph *graph = drawing->graph;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_gv_object *node = rt_session_node(session, rt_count_text(i).text);
        rt_gv_set(node, "width", inches(drawing->boxes[i].rect.width).text);
        rt_gv_set(node, "height", inches(drawing->boxes[i].rect.height).text);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const rt_edge *edge = &g_array_index(graph->edges, rt_edge, i);
        g_ptr_array_add(edges, rt_session_edge(session, rt_count_text(edge->caller->index).text,
                                               rt_count_text(edge->callee->index).text));
    }
}

bool rt_lay_out_layered(rt_drawing *drawing, rt_error *error)
{
    if (drawing->style.longest > 0 && least_length(drawing) > drawing->style.longest)
        return false;
    g_autoptr(rt_session) session = rt_session_open("calls");
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    set_defaults(session, &drawing->style);
    describe(session, drawing, edges);
    if (!rt_session_lay_out(session, error))
        return false;

    for (size_t i = 1; i < drawing->graph->nodes->len; i++) {
        rt_point centre = rt_gv_centre(rt_session_node(session, rt_count_text(i).text));
        rt_rect *rect = &drawing->boxes[i].rect;
        rect->x = centre.x - rect->width / 2;
        rect->y = centre.y - rect->height / 2;
    }
    drawing->routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < edges->len; i++)
        g_ptr_array_add(drawing->routes, rt_gv_route(edges->pdata[i]));
    return true;
}
