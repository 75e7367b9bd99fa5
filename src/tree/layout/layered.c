/* Has a graph that is no tree, as --unique makes, laid out in layers. */
#include "tree/layout/drawing.h"

static double level_gap(const rt_tree_style *style)
{
    return style->tight ? 18 : 30;
}

static double box_gap(const rt_tree_style *style)
{
    return style->tight ? 12 : 22;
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

/* Node 0 is not drawn, so box i is node i + 1. */
static rt_arrow *arrows_of(const rt_graph *graph)
{
    rt_arrow *arrows = g_new(rt_arrow, graph->edges->len);
    for (guint i = 0; i < graph->edges->len; i++) {
        const rt_edge *edge = &g_array_index(graph->edges, rt_edge, i);
        arrows[i] = (rt_arrow){edge->caller->index - 1, edge->callee->index - 1};
    }
    return arrows;
}

bool rt_lay_out_layered(rt_drawing *drawing, rt_error *error)
{
    const rt_tree_style *style = &drawing->style;
    if (style->longest > 0 && least_length(drawing) > style->longest)
        return false;
    size_t count = drawing->graph->nodes->len - 1;
    g_autofree rt_rect *boxes = g_new(rt_rect, count);
    g_autofree rt_arrow *arrows = arrows_of(drawing->graph);
    for (size_t i = 0; i < count; i++)
        boxes[i] = drawing->boxes[i + 1].rect;
    drawing->routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    rt_layered_graph graph = {.boxes = boxes,
                              .arrows = arrows,
                              .box_count = count,
                              .arrow_count = drawing->graph->edges->len,
                              .sideways = style->sideways,
                              .layer_gap = level_gap(style),
                              .box_gap = box_gap(style),
                              .routes = drawing->routes};
    if (!style->place_in_layers(&graph, error))
        return false;
    for (size_t i = 0; i < count; i++)
        drawing->boxes[i + 1].rect = boxes[i];
    return true;
}
