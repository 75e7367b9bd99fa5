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

/* Each box lies in a layer beyond all its callers, but for an arrow that closes a cycle. The caller
 * frees the result. */
static unsigned *layers_of(const rt_graph *graph)
{
    unsigned *layers = g_new0(unsigned, graph->nodes->len);
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (guint i = 0; i < graph->edges->len; i++) {
            const rt_edge *e = &g_array_index(graph->edges, rt_edge, i);
            if (rt_frame_end(&e->callee->frame) < rt_frame_end(&e->caller->frame) &&
                layers[e->callee->index] <= layers[e->caller->index]) {
                layers[e->callee->index] = layers[e->caller->index] + 1;
                has_moved = true;
            }
        }
    }
    return layers;
}

/* A layer is as broad as its boxes and the arrows that pass it, side by side. This is quick to
 * tell, and a layout is slow. */
static bool may_fit(const rt_drawing *drawing)
{
    const rt_graph *graph = drawing->graph;
    const rt_tree_style *style = &drawing->style;
    g_autofree unsigned *layers = layers_of(graph);
    g_autofree double *breadths = g_new0(double, graph->nodes->len);
    g_autofree double *lengths = g_new0(double, graph->nodes->len);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_rect box = drawing->boxes[i].rect;
        breadths[layers[i]] += (style->sideways ? box.height : box.width) + box_gap(style);
        lengths[layers[i]] = MAX(lengths[layers[i]], style->sideways ? box.width : box.height);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const rt_edge *e = &g_array_index(graph->edges, rt_edge, i);
        for (unsigned k = layers[e->caller->index] + 1; k < layers[e->callee->index]; k++)
            breadths[k] += box_gap(style);
    }
    double breadth = 0, length = -level_gap(style);
    for (size_t k = 0; lengths[k] > 0; k++) {
        breadth = MAX(breadth, breadths[k] - box_gap(style));
        length += lengths[k] + level_gap(style);
    }
    return length <= style->longest && breadth <= style->broadest;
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
    if (style->longest > 0 && !may_fit(drawing))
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
