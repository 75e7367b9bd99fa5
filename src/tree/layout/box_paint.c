/* Paints one node's box. */
#include "tree/layout/box.h"

#include "scene/blank.h"
#include "tree/layout/badges.h"

#define CORNER 4.0
#define CHIP_HEIGHT 12.4

rt_pen rt_box_pen(rt_node_kind kind, rt_state state, rt_box_paint paint)
{
    rt_ink tint = kind == RT_NODE_FRAME  ? paint.fill
                  : kind == RT_NODE_FOLD ? RT_INK_SHADE
                                         : RT_INK_PAPER;
    rt_dash dash = kind == RT_NODE_GHOST                   ? RT_DOTTED
                   : kind == RT_NODE_FRAME && paint.dashed ? RT_DASHED
                                                           : RT_SOLID;
    double width = kind == RT_NODE_GHOST ? 1.1 : paint.heavy ? 1.7 : 0.8;
    const rt_pen pens[] = {
        [RT_TIMELESS] = {tint, kind == RT_NODE_FRAME ? RT_INK_TEXT : RT_INK_LINE, width, dash},
        [RT_FINISHED] = {kind == RT_NODE_GHOST || paint.tells_end ? tint : RT_INK_SHADE,
                         RT_INK_FAINT, 0.8, dash},
        [RT_WAITING] = {paint.tells_end ? RT_INK_PAPER : tint, RT_INK_TEXT, 1.3, dash},
        [RT_RUNNING] = {paint.glow, RT_INK_TEXT, 2.8, RT_SOLID},
        [RT_NOT_CALLED] = {RT_INK_PAPER, RT_INK_LINE, 0.8, RT_DASHED},
    };
    return pens[state];
}

rt_pen rt_node_pen(const rt_graph *graph, const rt_node *node)
{
    /* On a worksheet, a colour would be an answer. */
    rt_pen pen = rt_box_pen(node->kind, node->state, graph->blanks ? RT_NO_PAINT : node->paint);
    if (!graph->blanks && rt_node_has_failed(graph, node))
        pen = (rt_pen){pen.fill, RT_INK_FAULT, MAX(pen.width, 1.8), pen.dash};
    return pen;
}

char *rt_node_id(const rt_node *node)
{
    return node->kind == RT_NODE_FRAME
               ? g_strconcat("frame-", rt_count_text(node->frame.number).text, NULL)
               : NULL;
}

char *rt_node_classes(const rt_node *node)
{
    static const char *const kinds[] = {
        [RT_NODE_FRAME] = "frame", [RT_NODE_GHOST] = "ghost", [RT_NODE_FOLD] = "folded"};
    bool cached = node->kind == RT_NODE_FRAME && node->frame.details->cached;
    return g_strchomp(g_strconcat(kinds[node->kind], node->repeats ? " repeat" : "",
                                  cached ? " cached " : " ", rt_state_word(node->state), NULL));
}

typedef struct {
    const rt_drawing *drawing;
    const rt_node *node;
    const rt_box *box;
    rt_scene *scene;
} painter;

static rt_ink ink_of(const painter *p, const rt_span *span)
{
    bool quiet = p->node->kind == RT_NODE_GHOST || p->node->state == RT_FINISHED ||
                 p->node->state == RT_NOT_CALLED;
    if (span->kind == RT_SPAN_CHIP)
        return rt_nth_ink(RT_INK_ON_HUE, span->hue);
    return span->kind == RT_SPAN_FAULT            ? RT_INK_FAULT
           : quiet || span->kind == RT_SPAN_MUTED ? RT_INK_MUTED
                                                  : RT_INK_TEXT;
}

static rt_rect band(rt_rect place, double height)
{
    return (rt_rect){place.x, rt_middle(place).y - height / 2, place.width, height};
}

static void paint_backing(const painter *p, const rt_row *row, const rt_span *span, rt_rect place)
{
    if (span->tint && !row->tint)
        rt_scene_box(p->scene, band(place, place.height - 1), 0,
                     (rt_pen){.fill = rt_nth_ink(RT_INK_BAND, span->tint - 1)});
    if (span->kind == RT_SPAN_CHIP)
        rt_scene_box(
            p->scene,
            band((rt_rect){place.x + 0.7, place.y, place.width - 1.4, place.height}, CHIP_HEIGHT),
            3, (rt_pen){rt_nth_ink(RT_INK_HUE, span->hue), RT_INK_MUTED, 0.4, RT_SOLID});
    else if (span->kind == RT_SPAN_BLANK)
        rt_draw_blank(p->scene, band(place, RT_BLANK_HEIGHT), span->text);
}

/* Neighbouring words that look alike are one piece of text, so that they can be found and read. */
static bool run_together(const rt_span *a, const rt_span *b)
{
    return a->kind == b->kind && a->kind <= RT_SPAN_FAULT && !a->twin && !b->twin && !a->room &&
           !b->room && a->tint == b->tint && a->later == b->later;
}

static void paint_row(const painter *p, const rt_row *row, rt_rect place)
{
    const rt_drawing *d = p->drawing;
    g_autoptr(GString) text = g_string_new(NULL);
    place.x += row->code || row->flush_left ? row->indent * RT_INDENT
                                            : (place.width - rt_row_width(d, p->box, row)) / 2;
    place.width = 0;
    for (size_t i = row->first, end = i + row->count; i < end; i++) {
        const rt_span *span = rt_span_at(d, i);
        g_string_append(text, span->kind == RT_SPAN_BLANK ? "" : span->text);
        place.width += rt_span_width(d, p->box, row, span);
        if (i + 1 < end && run_together(span, span + 1))
            continue;
        rt_font font = {ink_of(p, span), rt_face_of(p->box, row, span), RT_CENTRE, 0};
        bool leads = row->flush_left && i == row->first;
        font.align = leads ? RT_LEFT : RT_CENTRE;
        if (!span->later && rt_is_cell(span)) {
            rt_draw_cell(p->scene, band(place, RT_CELL_HEIGHT), span->text, font,
                         (rt_cell_style){span->changed, span->marked, span->round});
        } else if (!span->later) {
            paint_backing(p, row, span, place);
            rt_scene_text(p->scene,
                          (rt_point){leads ? place.x : rt_middle(place).x, rt_middle(place).y},
                          text->str, font);
        }
        place = (rt_rect){rt_right(place), place.y, 0, place.height};
        g_string_truncate(text, 0);
    }
}

static void paint_band(const painter *p, const rt_row *row, rt_rect place, bool last_of_header)
{
    rt_rect rect = p->box->rect;
    double edge = rt_box_pen(p->node->kind, p->node->state, p->node->paint).width / 2;
    rt_pen pen = {.fill = row->tint ? rt_nth_ink(RT_INK_BAND, row->tint - 1) : RT_INK_SHADE};
    rt_rect strip = {rect.x + edge, place.y + 0.5, rect.width - 2 * edge, place.height - 1};
    if (last_of_header) {
        rt_rect head = {strip.x, rect.y + edge, strip.width, rt_bottom(place) - rect.y - edge};
        rt_scene_box(p->scene, head, CORNER - edge, pen);
        rt_scene_box(p->scene, (rt_rect){head.x, rt_bottom(head) - CORNER, head.width, CORNER}, 0,
                     pen);
        rt_scene_line(p->scene, (rt_point){rect.x, rt_bottom(head)},
                      (rt_point){rt_right(rect), rt_bottom(head)},
                      (rt_pen){.stroke = RT_INK_LINE, .width = 0.5});
    } else if (row->tint && !row->header) {
        rt_scene_box(p->scene, strip, 0, pen);
    }
}

/* Bands go first, since the header's lies under two rows. */
static void paint_rows(const painter *p, bool bands)
{
    const rt_box *box = p->box;
    size_t count = p->drawing->label->rows->len;
    rt_rect place = {box->rect.x + box->pad_left, box->rect.y + box->pad_top,
                     box->rect.width - box->pad_left - box->pad_right, 0};
    for (size_t i = 0; i < count; i++) {
        const rt_row *row = rt_row_at(p->drawing, i);
        place.y += place.height + rt_gap_above(row);
        place.height = rt_row_height(p->drawing, row);
        if (bands && row->ruled)
            rt_scene_line(p->scene, (rt_point){place.x, place.y - RT_RULE_GAP / 2},
                          (rt_point){rt_right(place), place.y - RT_RULE_GAP / 2},
                          (rt_pen){.stroke = RT_INK_FAINT, .width = 0.6});
        if (bands)
            paint_band(p, row, place, row->header && i + 1 < count && !row[1].header);
        else
            paint_row(p, row, place);
    }
}

static void begin_group(const rt_drawing *d, const rt_node *node, rt_scene *scene)
{
    g_autofree char *id = d->graph->blanks ? NULL : rt_node_id(node);
    g_autofree char *classes = rt_node_classes(node);
    bool explained = !d->graph->blanks && !d->style.without_tooltips;
    rt_scene_begin(
        scene,
        (rt_group){id, classes, explained ? rt_label_summary(d->label, d->graph, node) : NULL});
}

void rt_paint_box(const rt_drawing *drawing, const rt_node *node, rt_scene *scene)
{
    const painter p = {drawing, node, rt_box_of(drawing, node), scene};
    rt_rect rect = p.box->rect;
    rt_pen pen = rt_node_pen(drawing->graph, node);
    if (p.box->content == RT_LABEL_CODE && !node->fold)
        pen.fill = RT_INK_PAPER;
    begin_group(drawing, node, scene);
    rt_scene_box(scene, rect, CORNER, pen);
    for (unsigned layer = 1; node->fold && layer <= 2; layer++) {
        double y = rt_bottom(rect) + layer * RT_FOLD_DEPTH / 2.2, inset = 4.0 * layer;
        rt_scene_line(scene, (rt_point){rect.x + inset, y}, (rt_point){rt_right(rect) - inset, y},
                      (rt_pen){.stroke = RT_INK_LINE, .width = 0.8});
    }
    rt_load_label(drawing, node);
    paint_rows(&p, true);
    paint_rows(&p, false);
    rt_scene_end(scene);
    rt_paint_badges(drawing, node, scene);
}
