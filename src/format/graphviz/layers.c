/* Has Graphviz's `dot` place boxes that we have measured, and route the arrows between them. */
#include "format/graphviz/dot.h"

static rt_gv_number inches(double points)
{
    return rt_gv_number_of(points / RT_INCH);
}

static void set_defaults(const rt_session *session, const rt_layered_graph *graph)
{
    rt_gv_number layer_gap = inches(graph->layer_gap), box_gap = inches(graph->box_gap);
    const rt_gv_default defaults[] = {
        {RT_GV_GRAPH, "rankdir", graph->sideways ? "LR" : "TB"},
        {RT_GV_GRAPH, "ranksep", layer_gap.text},
        {RT_GV_GRAPH, "nodesep", box_gap.text},
        {RT_GV_GRAPH, "nslimit", "8"}, /* rounds a box; a large graph gains little from more */
        {RT_GV_NODES, "shape", "box"},
        {RT_GV_NODES, "fixedsize", "true"},
        {RT_GV_NODES, "label", ""},
        {RT_GV_EDGES, "arrowsize", "0.6"},
    };
    rt_session_set_defaults(session, defaults, G_N_ELEMENTS(defaults));
}

static void describe(const rt_session *session, const rt_layered_graph *graph, GPtrArray *edges)
{
    for (size_t i = 0; i < graph->box_count; i++) {
        rt_gv_object *node = rt_session_node(session, rt_count_text(i).text);
        rt_gv_set(node, "width", inches(graph->boxes[i].width).text);
        rt_gv_set(node, "height", inches(graph->boxes[i].height).text);
    }
    for (size_t i = 0; i < graph->arrow_count; i++)
        g_ptr_array_add(edges, rt_session_edge(session, rt_count_text(graph->arrows[i].from).text,
                                               rt_count_text(graph->arrows[i].to).text));
}

bool rt_dot_place_in_layers(rt_layered_graph *graph, rt_error *error)
{
    g_autoptr(rt_session) session = rt_session_open("calls");
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    set_defaults(session, graph);
    describe(session, graph, edges);
    if (!rt_session_lay_out(session, error))
        return false;
    for (size_t i = 0; i < graph->box_count; i++) {
        rt_point centre = rt_gv_centre(rt_session_node(session, rt_count_text(i).text));
        graph->boxes[i].x = centre.x - graph->boxes[i].width / 2;
        graph->boxes[i].y = centre.y - graph->boxes[i].height / 2;
    }
    for (guint i = 0; i < edges->len; i++)
        g_ptr_array_add(graph->routes, rt_gv_route(edges->pdata[i]));
    return true;
}
