/* Data that is drawn once, beside the tree. */
#include "tree/data_cards.h"

#include "data/diagram.h"
#include "data/links.h"
#include "scene/cell.h"

#define LEVEL_PITCH 30.0
#define NODE_GAP 10.0
#define BETWEEN_CARDS 18.0

enum { MOST_NODES = 40, MOST_NUMBERS = 2 };

typedef struct {
    const rt_graph *graph;
    rt_scene *scene;
} dealer;

bool rt_datum_has_card(const rt_datum *datum)
{
    if (datum->shape.look == RT_AS_GRID)
        return datum->showing == RT_SHOWN_ONCE && !rt_shape_is_large(&datum->shape);
    return datum->shape.look == RT_AS_TREE && datum->showing == RT_SHOWN_WHOLE && !datum->is_local;
}

static double cell_width(rt_fonts *fonts, const rt_diagram *diagram)
{
    double width = 0;
    for (guint i = 0; i < diagram->cells->len; i++)
        width = MAX(width, rt_cell_width(fonts, RT_SANS, rt_diagram_cell(diagram, i)->text));
    return width;
}

static void draw_cell(rt_scene *scene, rt_rect place, const rt_cell *cell, bool round)
{
    rt_draw_cell(scene, place, cell->text, (rt_font){RT_INK_TEXT, RT_SANS, RT_CENTRE, 0},
                 (rt_cell_style){cell->changed, cell->marked, round});
}

static void draw_grid(rt_scene *scene, const rt_diagram *grid)
{
    double width = cell_width(scene->fonts, grid);
    for (guint i = 0; i < grid->cells->len; i++) {
        unsigned row = i / grid->columns, column = i % grid->columns;
        draw_cell(scene, (rt_rect){column * width, row * RT_CELL_HEIGHT, width, RT_CELL_HEIGHT},
                  rt_diagram_cell(grid, i), false);
    }
}

/* The numbers of the frames that were called with this node: "3", or "3, 7, …". */
static char *frames_at(const rt_graph *graph, const rt_datum *datum, const rt_cell *cell)
{
    GString *text = g_string_new(NULL);
    unsigned count = 0;
    for (size_t i = 1; datum && i < graph->nodes->len && count <= MOST_NUMBERS; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        const rt_value *value = node->fold ? NULL : rt_datum_at_call(datum, &node->frame);
        if (!value || rt_node_identity(value) != cell->identity)
            continue;
        g_string_append(text, count > 0 ? ", " : "");
        g_string_append(text,
                        count++ < MOST_NUMBERS ? rt_count_text(node->frame.number).text : "…");
    }
    return g_string_free(text, FALSE);
}

/* Equal nodes without ids cannot be told apart, so neither is known to be a frame's. */
static bool has_twin(const rt_diagram *tree, const rt_cell *cell)
{
    for (guint i = 0; i < tree->cells->len; i++)
        if (rt_diagram_cell(tree, i) != cell &&
            rt_diagram_cell(tree, i)->identity == cell->identity)
            return true;
    return false;
}

static rt_point centre_of(const rt_cell *cell, double pitch)
{
    return (rt_point){cell->column * pitch, cell->depth * LEVEL_PITCH};
}

/* With a datum, each node has its frames' numbers beside it, on the side away from its parent. */
static void draw_tree(rt_scene *scene, const rt_diagram *tree, const rt_graph *graph,
                      const rt_datum *datum)
{
    g_autoptr(GPtrArray) numbers = g_ptr_array_new_with_free_func(g_free);
    double width = cell_width(scene->fonts, tree) + 2, beside = 0;
    for (guint i = 0; i < tree->cells->len; i++) {
        const rt_cell *cell = rt_diagram_cell(tree, i);
        g_ptr_array_add(numbers, frames_at(graph, has_twin(tree, cell) ? NULL : datum, cell));
        beside = MAX(beside, rt_fonts_width(scene->fonts, RT_SANS, numbers->pdata[i]));
    }
    double pitch = width + beside + NODE_GAP;
    for (guint i = 1; i < tree->cells->len; i++) {
        const rt_cell *cell = rt_diagram_cell(tree, i);
        rt_scene_line(scene, centre_of(rt_diagram_cell(tree, (size_t)cell->parent), pitch),
                      centre_of(cell, pitch), (rt_pen){.stroke = RT_INK_LINE, .width = 1});
    }
    for (guint i = 0; i < tree->cells->len; i++) {
        const rt_cell *cell = rt_diagram_cell(tree, i);
        rt_point at = centre_of(cell, pitch);
        double height = RT_CELL_HEIGHT + 2;
        draw_cell(scene, (rt_rect){at.x - width / 2, at.y - height / 2, width, height}, cell, true);
        rt_scene_text(scene, (rt_point){at.x + width / 2 + 2, at.y}, numbers->pdata[i],
                      (rt_font){.ink = RT_INK_FRAME});
    }
}

static void add_card(const dealer *d, const rt_sight *sight, const rt_datum *numbered,
                     const char *caption)
{
    g_autoptr(rt_diagram) diagram = rt_diagram_new(d->graph->survey, sight);
    if (diagram->look == RT_AS_TREE ? diagram->cells->len > MOST_NODES
                                    : diagram->look != RT_AS_GRID)
        return;
    g_autoptr(rt_scene) card = rt_scene_new(d->scene->fonts);
    rt_scene_begin(card, (rt_group){.classes = "data"});
    if (diagram->look == RT_AS_GRID)
        draw_grid(card, diagram);
    else
        draw_tree(card, diagram, d->graph, rt_graph_has_circles(d->graph) ? numbered : NULL);
    rt_rect drawn = rt_scene_bounds(card);
    rt_scene_text(card, (rt_point){rt_middle(drawn).x, drawn.y - RT_LINE_HEIGHT * 0.75}, caption,
                  (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
    rt_scene_crop(card, 0);
    double x = d->scene->marks->len > 0 ? rt_right(rt_scene_bounds(d->scene)) + BETWEEN_CARDS : 0;
    rt_scene_place(d->scene, card, (rt_point){x, 0}, "");
}

/* The top-level frame that is given the largest tree; of equals, the first. */
static const rt_frame *with_largest(const rt_graph *graph, const rt_datum *datum)
{
    const rt_frame *best = NULL;
    for (const rt_node *root = rt_graph_node(graph, 0)->first; root; root = root->next) {
        const rt_value *value = root->fold ? NULL : rt_datum_at_call(datum, &root->frame);
        if (value && (!best || value->size > rt_datum_at_call(datum, best)->size))
            best = &root->frame;
    }
    return best;
}

static void add_walked_tree(const dealer *d, const rt_datum *datum, const rt_frame *frame)
{
    const rt_value *before = rt_datum_at_call(datum, frame);
    const rt_value *after = rt_datum_at_return(datum, frame);
    g_autofree char *caption =
        g_strdup_printf("%s in frame %s", datum->name, rt_count_text(frame->number).text);
    add_card(d, &(rt_sight){&datum->shape, .value = before}, datum, caption);
    bool returns_top = rt_is_node(&datum->shape, frame->result);
    if (after != before && !returns_top && rt_graph_has_reached(d->graph, rt_frame_end(frame)))
        add_card(d, &(rt_sight){&datum->shape, after, .earlier = before}, NULL, "at its return");
}

/* A tree that the last top-level call has built, or changed and handed back. */
static void add_returned_tree(const dealer *d, const rt_value *given)
{
    const rt_node *last = rt_graph_node(d->graph, 0)->last;
    const rt_value *result = last && !last->fold ? last->frame.result : NULL;
    g_autofree char *caption =
        result ? g_strdup_printf("frame %s returns", rt_count_text(last->frame.number).text) : NULL;
    if (result && result != given && d->graph->survey->result.look == RT_AS_TREE &&
        rt_graph_has_reached(d->graph, rt_frame_end(&last->frame)))
        add_card(d, &(rt_sight){&d->graph->survey->result, result, .earlier = given}, NULL,
                 caption);
}

rt_scene *rt_data_cards(const rt_graph *graph, rt_fonts *fonts)
{
    const dealer d = {graph, rt_scene_new(fonts)};
    const rt_value *given = NULL;
    for (size_t i = 0; i < graph->survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(graph->survey, i);
        const rt_frame *frame = rt_datum_has_card(datum) ? with_largest(graph, datum) : NULL;
        if (rt_datum_has_card(datum) && datum->shape.look == RT_AS_GRID) {
            add_card(&d, &(rt_sight){&datum->shape, .value = datum->first}, NULL, datum->name);
        } else if (frame) {
            add_walked_tree(&d, datum, frame);
            given = given ? given : rt_datum_at_call(datum, frame);
        }
    }
    if (!graph->blanks)
        add_returned_tree(&d, given);
    rt_scene_crop(d.scene, 0);
    return d.scene;
}
