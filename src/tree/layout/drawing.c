/* From a graph to a drawing: measure the boxes, choose a layout, and set the levels apart. */
#include "tree/layout/drawing.h"

#include <math.h>

#define NEARLY_AS_WIDE 0.85
#define STUB 6.0    /* of an edge, between its words and the callee beside them */
#define OVERLAP 2.0 /* of the words over a callee with the gap before its level */

/* Boxes on one level look ragged if they differ a little, so those get the same width. */
static void even_out_widths(const rt_drawing *d)
{
    const rt_graph *graph = d->graph;
    g_autofree double *widest = g_new0(double, graph->levels + 1);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        widest[node->level] = MAX(widest[node->level], d->boxes[i].rect.width);
    }
    for (size_t i = 1; i < graph->nodes->len; i++) {
        double width = widest[rt_graph_node(graph, i)->level];
        if (d->boxes[i].rect.width > NEARLY_AS_WIDE * width)
            d->boxes[i].rect.width = width;
    }
}

typedef struct {
    double lead; /* how far its badges stick out towards the root */
    double size; /* of its boxes, away from the root */
    double span; /* the longest way that an edge into it goes across */
} level;

/* An edge that goes far across needs more height, or it would run along the boxes. So the gap grows
 * by 1 for each `run` of the span, up to `most` more. */
typedef struct {
    double least, run, most;
} gap_rule;

static double gap_before(const rt_drawing *d, const level *l)
{
    /* Each is a wide gap, then a tight one. */
    static const gap_rule upright[] = {{18, 14, 160}, {11, 30, 10}};
    static const gap_rule sideways[] = {{22, 1, 0}, {11, 1, 0}};
    static const gap_rule for_arrows_from_code[] = {{30, 1, 0}, {16, 1, 0}};
    const gap_rule *rules = !d->style.sideways                ? upright
                            : d->style.label == RT_LABEL_CODE ? for_arrows_from_code
                                                              : sideways;
    gap_rule rule = rules[d->style.tight];
    return rule.least + MIN(l->span / rule.run, rule.most);
}

static void note_box(const rt_drawing *d, const rt_node *node, level *l)
{
    const rt_box *box = rt_box_of(d, node);
    bool sideways = d->style.sideways;
    double choice = sideways ? box->choice_width + STUB : RT_LINE_HEIGHT - OVERLAP;
    l->lead =
        MAX(l->lead, (sideways ? box->left : box->above) + (box->choice_width > 0 ? choice : 0));
    l->size = MAX(l->size, sideways ? box->rect.width + box->right : box->rect.height + box->below);
    if (node->level > 1)
        l->span = MAX(l->span,
                      fabs(rt_middle(box->rect).x - rt_middle(rt_box_of(d, node->parent)->rect).x));
}

void rt_place_levels(rt_drawing *drawing)
{
    const rt_graph *graph = drawing->graph;
    g_autofree level *levels = g_new0(level, graph->levels + 1);
    for (size_t i = 1; i < graph->nodes->len; i++)
        note_box(drawing, rt_graph_node(graph, i), &levels[rt_graph_node(graph, i)->level]);
    for (unsigned i = 1; i <= graph->levels; i++) {
        drawing->level_starts[i] = drawing->level_ends[i - 1] + gap_before(drawing, &levels[i]);
        drawing->level_ends[i] = drawing->level_starts[i] + levels[i].lead + levels[i].size;
    }
    for (size_t i = 1; i < graph->nodes->len; i++) {
        unsigned at = rt_graph_node(graph, i)->level;
        rt_rect *rect = &drawing->boxes[i].rect;
        *(drawing->style.sideways ? &rect->x : &rect->y) =
            drawing->level_starts[at] + levels[at].lead;
    }
}

static rt_rect extent_of(const rt_drawing *d)
{
    rt_point least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (size_t i = 1; i < d->graph->nodes->len; i++) {
        const rt_box *box = &d->boxes[i];
        double beyond = d->style.sideways ? 0 : (box->choice_width - box->rect.width) / 2;
        least = (rt_point){MIN(least.x, box->rect.x - MAX(box->left, beyond)),
                           MIN(least.y, box->rect.y - box->above)};
        most = (rt_point){MAX(most.x, rt_right(box->rect) + MAX(box->right, beyond)),
                          MAX(most.y, rt_bottom(box->rect) + box->below)};
    }
    return d->graph->nodes->len > 1
               ? (rt_rect){least.x, least.y, most.x - least.x, most.y - least.y}
               : (rt_rect){0};
}

/* A style may have been chosen for another tree. Without headings, each box names its piece. */
static void find_headings(rt_drawing *d)
{
    if (d->style.form.wording != RT_IN_COLUMNS)
        return;
    d->headings = rt_column_headings(d->graph);
    if (!d->headings)
        d->style.form.wording = RT_IN_SYMBOLS;
}

rt_drawing *rt_drawing_new(const rt_graph *graph, const rt_tree_style *style, rt_fonts *fonts,
                           rt_error *error)
{
    g_autoptr(rt_drawing) drawing = g_new(rt_drawing, 1);
    *drawing = (rt_drawing){.graph = graph,
                            .style = *style,
                            .fonts = fonts,
                            .label = rt_label_new(),
                            .boxes = g_new0(rt_box, graph->nodes->len),
                            .level_ends = g_new0(double, graph->levels + 1),
                            .level_starts = g_new0(double, graph->levels + 1)};
    find_headings(drawing);
    for (size_t i = 1; i < graph->nodes->len; i++)
        rt_measure_box(drawing, rt_graph_node(graph, i));
    even_out_widths(drawing);

    if (graph->request.unique) {
        if (!rt_lay_out_layered(drawing, error))
            return NULL;
    } else if (graph->request.timeline) {
        rt_lay_out_timeline(drawing);
    } else {
        rt_lay_out_tidy(drawing);
        rt_place_levels(drawing);
    }
    drawing->extent = extent_of(drawing);
    if (drawing->headings)
        rt_make_room_for_headings(drawing);
    return g_steal_pointer(&drawing);
}

void rt_drawing_free(rt_drawing *drawing)
{
    if (!drawing)
        return;
    rt_label_free(drawing->label);
    g_free(drawing->boxes);
    g_free(drawing->level_ends);
    g_free(drawing->level_starts);
    g_clear_pointer(&drawing->slots, g_array_unref);
    g_clear_pointer(&drawing->routes, g_ptr_array_unref);
    g_clear_pointer(&drawing->headings, g_ptr_array_unref);
    g_free(drawing);
}

void rt_drawing_paint(const rt_drawing *drawing, rt_scene *scene)
{
    if (drawing->slots)
        rt_paint_timeline(drawing, scene);
    if (drawing->headings)
        rt_paint_headings(drawing, scene);
    rt_paint_edges(drawing, scene);
    for (size_t i = 1; i < drawing->graph->nodes->len; i++)
        rt_paint_box(drawing, rt_graph_node(drawing->graph, i), scene);
}
