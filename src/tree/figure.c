/* A tree with what goes round it. A tree leaves its corners empty, so the rest goes there.
 */
#include "tree/figure.h"

#include "scene/packing.h"
#include "story/story.h"
#include "tree/caption.h"
#include "tree/data_cards.h"
#include "tree/legend.h"
#include "tree/levels.h"
#include "tree/notes.h"

#include <math.h>

#define CLEARANCE 7.0
#define NARROWEST 330.0 /* for a heading, when the tree is narrower still */
#define NARROWEST_NOTE 430.0
#define WIDEST_TEXT 700.0

enum { WIDENINGS = 8 };

rt_surroundings rt_surroundings_for(const rt_options *options)
{
    return (rt_surroundings){.title = options->text[RT_OPTION_TITLE],
                             .legend = !RT_GIVEN(options, NO_LEGEND),
                             .position = true,
                             .levels = RT_GIVEN(options, LEVELS),
                             .room = rt_page_room(&options->page)};
}

double rt_draw_heading(rt_scene *scene, rt_point at, double width, const char *title,
                       const char *remark)
{
    const rt_font bold = {RT_INK_TEXT, RT_BOLD, RT_LEFT, RT_HEADING_SIZE},
                  quiet = {.ink = RT_INK_MUTED};
    if (!*title)
        return 0;
    double title_width =
        rt_fonts_width(scene->fonts, RT_BOLD, title) * RT_HEADING_SIZE / RT_TEXT_SIZE + 12;
    rt_scene_begin(scene, (rt_group){.id = "heading"});
    double height = rt_scene_paragraph(scene, at, width, title, bold);
    if (title_width + rt_fonts_width(scene->fonts, RT_SANS, remark) <= width)
        rt_scene_text(scene, (rt_point){at.x + title_width, at.y + height / 2 + 1.3}, remark,
                      quiet);
    else
        height += rt_scene_paragraph(scene, (rt_point){at.x, at.y + height}, width, remark, quiet);
    rt_scene_end(scene);
    return height;
}

double rt_draw_diagnosis(rt_scene *scene, double y, double width, const rt_run *run)
{
    if (!run->diagnosis)
        return 0;
    rt_scene_begin(scene, (rt_group){.id = "diagnosis"});
    double height = 2 + rt_scene_paragraph(scene, (rt_point){0, y + 2}, MIN(width, WIDEST_TEXT),
                                           run->diagnosis, (rt_font){.ink = RT_INK_FAULT});
    rt_scene_end(scene);
    return height;
}

rt_scene *rt_position_card(rt_fonts *fonts, const rt_trace *trace, rt_count index,
                           const char *caption)
{
    const rt_plugin *plugin = trace->plugin;
    rt_scene *scene = rt_scene_new(fonts);
    rt_rect area = plugin->natural_area(&trace->run, fonts);
    rt_position position = rt_position_at(trace, index);
    rt_scene_begin(scene, (rt_group){.id = plugin->position_word});
    plugin->draw(scene, &trace->run, &position, &(rt_picture_style){.area = area, .named = true});
    rt_scene_text(scene, (rt_point){area.width / 2, rt_bottom(area) + 2 + 1.5 * RT_LINE_HEIGHT},
                  caption, (rt_font){RT_INK_MUTED, RT_SANS, RT_CENTRE, 0});
    rt_scene_end(scene);
    rt_scene_crop(scene, 0);
    return scene;
}

/* A timeline shows every position already. */
static rt_scene *last_position(const rt_drawing *drawing, bool wanted)
{
    const rt_graph *graph = drawing->graph;
    const rt_plugin *plugin = graph->trace->plugin;
    if (!wanted || (graph->request.timeline && !graph->has_moment && graph->frames > 0))
        return rt_scene_new(drawing->fonts);
    rt_count index = rt_graph_last_event(graph);
    g_autofree char *caption = rt_tell_moment(graph->trace, plugin->position_word, index);
    return rt_position_card(drawing->fonts, graph->trace, index, caption);
}

/* The calls matter more than their data, which may take up to half the room. */
static rt_scene *cards_that_fit(const rt_drawing *drawing, rt_point room)
{
    g_autoptr(rt_scene) cards = rt_data_cards(drawing->graph, drawing->fonts);
    return cards->width <= room.x - 2 * RT_MARGIN && cards->height <= room.y / 2
               ? g_steal_pointer(&cards)
               : rt_scene_new(drawing->fonts);
}

static rt_heights heights_near(const rt_scene *tree, double left, double width)
{
    return rt_heights_between(tree, left - CLEARANCE, left + width + CLEARANCE);
}

typedef struct {
    rt_scene *tree, *legend, *position;
    double width, top;
} parts;

typedef struct {
    rt_point tree, position;
    double bottom;
} arrangement;

/* How far down the tree must start to clear a block that hangs from the top at this x. */
static double clearing(const parts *p, const rt_scene *block, double x, double tree_x)
{
    if (block->marks->len == 0)
        return p->top;
    return MAX(p->top, p->top + block->height + CLEARANCE -
                           heights_near(p->tree, x - tree_x, block->width).top);
}

/* The legend is always at the top left. The position goes to the top right, or to the bottom left.
 */
static arrangement arrange(const parts *p, bool position_on_top, double tree_x)
{
    arrangement a = {.tree = {tree_x, clearing(p, p->legend, 0, tree_x)}};
    if (position_on_top) {
        a.position = (rt_point){p->width - p->position->width, p->top};
        a.tree.y = MAX(a.tree.y, clearing(p, p->position, a.position.x, tree_x));
    } else {
        double below_tree = a.tree.y + heights_near(p->tree, -tree_x, p->position->width).bottom;
        double lowest = MAX(below_tree, p->top + p->legend->height) + CLEARANCE;
        a.position = (rt_point){0, MAX(lowest, a.tree.y + p->tree->height - p->position->height)};
    }
    a.bottom = MAX(a.tree.y + p->tree->height, a.position.y + p->position->height);
    return a;
}

static arrangement best_for_width(const parts *p, bool sideways)
{
    double spare = p->width - p->tree->width, tree_x = sideways ? spare : spare / 2;
    arrangement above = arrange(p, true, tree_x), below = arrange(p, false, tree_x);
    bool side_by_side = p->legend->width + p->position->width + CLEARANCE <= p->width;
    return side_by_side && above.bottom <= below.bottom ? above : below;
}

/* A small tree can stand between the legend and the position, if the figure is made wider. */
static arrangement best_arrangement(const parts *p, const rt_drawing *drawing, double room)
{
    bool sideways = drawing->style.sideways;
    double side = MAX(p->legend->width, p->position->width) + CLEARANCE;
    arrangement best = best_for_width(p, sideways);
    parts wider = *p;
    for (unsigned step = 1; step <= WIDENINGS; step++) {
        wider.width = MIN(p->width + (sideways ? 1 : 2) * side * step / WIDENINGS, room);
        arrangement a = best_for_width(&wider, sideways);
        if (wider.width > p->width && a.bottom < best.bottom - CLEARANCE &&
            wider.width < WIDEST_TEXT)
            best = a;
    }
    return best;
}

static double add_note(rt_scene *scene, const char *id, const char *text, double y, double width)
{
    if (!text)
        return 0;
    rt_scene_begin(scene, (rt_group){.id = id});
    double height = rt_scene_paragraph(scene, (rt_point){0, y + 1}, MIN(width, WIDEST_TEXT), text,
                                       (rt_font){.ink = id ? RT_INK_TEXT : RT_INK_MUTED});
    rt_scene_end(scene);
    return height + 1;
}

/* The constants are no key, since the boxes lack them, so they stay without a legend. */
static double add_notes(rt_scene *scene, const rt_drawing *drawing, bool legend, bool has_cards,
                        double y, double width)
{
    const rt_graph *graph = drawing->graph;
    if (graph->blanks || drawing->style.label == RT_LABEL_CODE)
        return 0;
    g_autofree char *constants = rt_note_constants(graph, has_cards);
    g_autofree char *cells =
        legend ? rt_note_cells(graph, has_cards, !rt_form_is_one_line(drawing->style.form)) : NULL;
    g_autofree char *calls = legend ? rt_note_calls(graph) : NULL;
    double height = add_note(scene, "constants", constants, y, width);
    height += add_note(scene, NULL, cells, y + height, width);
    return height + add_note(scene, NULL, calls, y + height, width);
}

static double add_headings(rt_scene *scene, const rt_drawing *drawing,
                           const rt_surroundings *around, bool has_cards, double width)
{
    const rt_graph *graph = drawing->graph;
    g_autofree char *title = rt_caption_title(graph), *totals = rt_caption_totals(graph);
    g_autofree char *description = rt_caption_description(graph);

    rt_scene_describe(scene, around->title && *around->title ? around->title : title, description);
    double height =
        rt_draw_heading(scene, (rt_point){0, 0}, width, around->title ? around->title : title,
                        around->remark ? around->remark : totals);
    if (!graph->blanks)
        height += rt_draw_diagnosis(scene, height, width, &graph->trace->run);
    width = MAX(width, MIN(NARROWEST_NOTE, around->room.x - 2 * RT_MARGIN));
    g_autofree char *size = around->levels ? rt_note_size(graph) : NULL;
    height += add_notes(scene, drawing, around->legend, has_cards, height, width);
    height += add_note(scene, NULL, size, height, width);
    return height > 0 ? height + (around->room.y < INFINITY ? 3 : CLEARANCE) : 0;
}

rt_scene *rt_tree_figure(const rt_drawing *drawing, const rt_surroundings *around)
{
    g_autoptr(rt_scene) tree = rt_scene_new(drawing->fonts);
    g_autoptr(rt_scene) legend =
        around->legend ? rt_legend(drawing, around->brief_legend) : rt_scene_new(drawing->fonts);
    g_autoptr(rt_scene) position = drawing->graph->trace->plugin
                                       ? last_position(drawing, around->position)
                                       : cards_that_fit(drawing, around->room);
    rt_drawing_paint(drawing, tree);
    if (around->levels)
        rt_paint_levels(drawing, tree);
    rt_scene_crop(tree, 0);
    rt_scene_crop(legend, 0);

    double room = around->room.x - 2 * RT_MARGIN;
    parts p = {tree, legend, position,
               MAX(tree->width, MIN(legend->width + CLEARANCE + position->width, room)), 0};
    rt_scene *scene = rt_scene_new(drawing->fonts);
    p.top = add_headings(scene, drawing, around, position->marks->len > 0,
                         MAX(p.width, MIN(NARROWEST, room)));
    arrangement a = best_arrangement(&p, drawing, room);
    rt_scene_place(scene, legend, (rt_point){0, p.top}, "");
    rt_scene_place(scene, position, a.position, "");
    rt_scene_place(scene, tree, a.tree, "");
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}
