/* Lays out a graph that is no tree, as --unique makes, with Graphviz's `dot`. */
#include "figure/drawing.h"
#include "graphviz/session.h"

#define POINTS_AN_INCH 72.0

static void set_inches(void *object, const char *name, double points)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    rt_session_set(object, name,
                   g_ascii_formatd(text, sizeof text, "%.4f", points / POINTS_AN_INCH));
}

static Agnode_t *node_of(const rt_session *session, const rt_node *node)
{
    return agnode(session->graph, rt_count_text(node->index).text, true);
}

static void describe(const rt_session *session, const rt_drawing *drawing, GPtrArray *edges)
{
    const rt_graph *graph = drawing->graph;
    rt_session_default(session, AGNODE, "shape", "box");
    rt_session_default(session, AGNODE, "fixedsize", "true");
    rt_session_default(session, AGNODE, "label", "");
    rt_session_default(session, AGEDGE, "arrowsize", "0.6");
    rt_session_set(session->graph, "rankdir", drawing->style.sideways ? "LR" : "TB");
    set_inches(session->graph, "ranksep", drawing->style.tight ? 18 : 30);
    set_inches(session->graph, "nodesep", drawing->style.tight ? 12 : 22);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        Agnode_t *node = node_of(session, rt_graph_node(graph, i));
        set_inches(node, "width", drawing->boxes[i].rect.width);
        set_inches(node, "height", drawing->boxes[i].rect.height);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const rt_edge *edge = &g_array_index(graph->edges, rt_edge, i);
        g_ptr_array_add(edges, agedge(session->graph, node_of(session, edge->caller),
                                      node_of(session, edge->callee), NULL, true));
    }
}

static void add_point(GArray *route, pointf point)
{
    rt_point flipped = {point.x, -point.y};
    g_array_append_val(route, flipped);
}

static GArray *route_of(Agedge_t *edge)
{
    GArray *route = g_array_new(FALSE, FALSE, sizeof(rt_point));
    const bezier *curve = ED_spl(edge) ? ED_spl(edge)->list : NULL;
    for (size_t i = 0; curve && i < (size_t)curve->size; i++)
        add_point(route, curve->list[i]);
    /* dot now and then finds no route, and then a straight line is better than none. */
    for (size_t i = 0; !curve && i < 4; i++)
        add_point(route, ND_coord(i < 2 ? agtail(edge) : aghead(edge)));
    add_point(route, curve && curve->eflag ? curve->ep : ND_coord(aghead(edge)));
    return route;
}

bool rt_lay_out_layered(rt_drawing *drawing, rt_error *error)
{
    g_autoptr(rt_session) session = rt_session_open("calls");
    g_autoptr(GPtrArray) edges = g_ptr_array_new();
    describe(session, drawing, edges);
    if (!rt_session_lay_out(session, "dot", error))
        return false;
    for (size_t i = 1; i < drawing->graph->nodes->len; i++) {
        pointf centre = ND_coord(node_of(session, rt_graph_node(drawing->graph, i)));
        rt_rect *rect = &drawing->boxes[i].rect;
        rect->x = centre.x - rect->width / 2;
        rect->y = -centre.y - rect->height / 2;
    }
    drawing->routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < edges->len; i++)
        g_ptr_array_add(drawing->routes, route_of(edges->pdata[i]));
    return true;
}
