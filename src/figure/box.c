/* One node's box: measuring its label, and painting it. */
#include "figure/badges.h"
#include "figure/blank.h"

#define CORNER 4.0
#define RULE_GAP 5.0
#define CHIP_HEIGHT 12.4
#define CELL_HEIGHT 14.0
#define INDENT 11.0
#define FOLD_DEPTH 5.0 /* of the sheets that show under a fold */

static const rt_row *row_at(const rt_drawing *d, size_t index)
{
    return &g_array_index(d->label->rows, rt_row, index);
}

static const rt_span *span_at(const rt_drawing *d, size_t index)
{
    return &g_array_index(d->label->spans, rt_span, index);
}

static bool is_cell(const rt_span *span)
{
    return span->kind == RT_SPAN_CELL || span->kind == RT_SPAN_RESULT_CELL;
}

static rt_face face_of(const rt_box *box, const rt_row *row, const rt_span *span)
{
    if (span->kind == RT_SPAN_OUTPUT)
        return RT_MONO;
    if (row->code)
        return box->form == RT_FORM_FULL ? RT_MONO : RT_SANS;
    return span->kind == RT_SPAN_STRONG || span->kind == RT_SPAN_FAULT ||
                   span->kind == RT_SPAN_RESULT_CELL
               ? RT_BOLD
               : RT_SANS;
}

static double span_width(const rt_drawing *d, const rt_box *box, const rt_row *row,
                         const rt_span *span)
{
    rt_face face = face_of(box, row, span);
    double width = rt_type_width(d->type, face, span->text);
    double twin = span->twin ? rt_type_width(d->type, face, span->twin) : 0;
    if (span->room)
        return MAX(MAX(span->kind == RT_SPAN_BLANK ? 0 : width, twin),
                   rt_blank_width(d->type, span->room));
    if (is_cell(span))
        return MAX(width + 6, CELL_HEIGHT);
    if (span->kind == RT_SPAN_CHIP)
        return MAX(width + 6, box->form <= RT_FORM_NARROW ? twin : 0);
    return row->code && span->twin ? MAX(width, twin + 6) : MAX(width, twin);
}

static double row_width(const rt_drawing *d, const rt_box *box, const rt_row *row)
{
    double width = row->indent * INDENT;
    for (size_t i = row->first; i < row->first + row->count; i++)
        width += span_width(d, box, row, span_at(d, i));
    return width;
}

static double row_height(const rt_drawing *d, const rt_row *row)
{
    double height = row->code && (row->line || row->count == 0 || !span_at(d, row->first)->later)
                        ? 16
                        : RT_LINE_HEIGHT;
    for (size_t i = row->first; i < row->first + row->count; i++)
        height = MAX(height, span_at(d, i)->room && span_at(d, i)->kind != RT_SPAN_MUTED
                                 ? RT_BLANK_HEIGHT + 2
                             : is_cell(span_at(d, i)) ? CELL_HEIGHT + 3
                                                      : 0);
    return height;
}

void rt_load_label(const rt_drawing *drawing, const rt_node *node)
{
    const rt_box *box = rt_box_of(drawing, node);
    rt_label_make(drawing->label, drawing->graph, node, box->content, box->form);
}

static void choose_form(const rt_drawing *d, const rt_node *node, rt_box *box)
{
    const rt_tree_style *style = &d->style;
    box->form = node->level <= style->full_levels ? RT_FORM_FULL : style->form;
    box->content = style->label;
    /* Beside a sideways timeline the actions have a column of their own. */
    box->without_diamonds = d->graph->request.timeline && style->sideways;
    if (box->without_diamonds && style->label == RT_LABEL_FULL)
        box->content = RT_LABEL_CALL;
    bool too_long =
        node->fold && box->form >= RT_FORM_LINE && node->fold->events.last > RT_LONG_NUMBER;
    if (too_long || (node->fold && style->label == RT_LABEL_CODE))
        box->form = RT_FORM_FULL;
    else if (node->fold && box->form >= RT_FORM_LINE && !d->graph->request.timeline)
        box->form = RT_FORM_PAIR; /* its ranges would make one line wider than two levels */
}

void rt_measure_box(const rt_drawing *drawing, const rt_node *node)
{
    rt_box *box = rt_box_of(drawing, node);
    choose_form(drawing, node, box);
    box->pad_left = box->pad_right = box->form == RT_FORM_FULL ? 7 : 4;
    box->pad_top = box->form >= RT_FORM_LINE ? 2.25 : 4;
    double pad_bottom = box->pad_top, width = 0, height = 0;
    double least_width = rt_make_room_for_badges(drawing, node);
    rt_load_label(drawing, node);
    for (size_t i = 0; i < drawing->label->rows->len; i++) {
        width = MAX(width, row_width(drawing, box, row_at(drawing, i)));
        height += row_height(drawing, row_at(drawing, i)) + RULE_GAP * row_at(drawing, i)->ruled;
    }
    box->rect.width = MAX(MAX(box->pad_left + width + box->pad_right, least_width), 20);
    box->rect.height = box->pad_top + height + pad_bottom;
    if (box->badges == RT_AT_ENDS) {
        double badge = box->right > 0 ? RT_DIAMOND_RADIUS : RT_CIRCLE_RADIUS;
        box->above = box->below = MAX(0, badge - box->rect.height / 2);
    }
    if (box->badges == RT_AT_LINES && node->deed_count > 0)
        box->below =
            drawing->graph->trace->run.puzzle ? 0 : RT_DIAMOND_RADIUS * (double)node->deed_count;
    if (node->fold)
        box->below = FOLD_DEPTH;
}

double rt_line_y(const rt_drawing *drawing, const rt_node *node, unsigned line)
{
    const rt_box *box = rt_box_of(drawing, node);
    double y = box->rect.y + box->pad_top, found = rt_middle(box->rect).y;
    for (size_t i = 0; i < drawing->label->rows->len; i++) {
        const rt_row *row = row_at(drawing, i);
        y += RULE_GAP * row->ruled + row_height(drawing, row);
        if (row->code && row->line == line)
            found = y - row_height(drawing, row) / 2;
    }
    return found;
}

rt_pen rt_box_pen(rt_node_kind kind, rt_state state, unsigned colour)
{
    rt_ink tint = kind == RT_NODE_FRAME  ? rt_nth_ink(RT_INK_TINT, colour)
                  : kind == RT_NODE_FOLD ? RT_INK_SHADE
                                         : RT_INK_PAPER;
    rt_dash dash = kind == RT_NODE_GHOST ? RT_DOTTED : RT_SOLID;
    const rt_pen pens[] = {
        [RT_TIMELESS] = {tint, kind == RT_NODE_FRAME ? RT_INK_TEXT : RT_INK_LINE,
                         kind == RT_NODE_GHOST ? 1.1 : 0.8, dash},
        [RT_FINISHED] = {kind == RT_NODE_GHOST ? tint : RT_INK_SHADE, RT_INK_FAINT, 0.8, dash},
        [RT_WAITING] = {tint, RT_INK_TEXT, 1.3, dash},
        [RT_RUNNING] = {rt_nth_ink(RT_INK_GLOW, colour), RT_INK_TEXT, 2.8, RT_SOLID},
        [RT_NOT_CALLED] = {RT_INK_PAPER, RT_INK_LINE, 0.8, RT_DASHED},
    };
    return pens[state];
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
    else if (is_cell(span))
        rt_scene_box(p->scene, band(place, CELL_HEIGHT), 0,
                     (rt_pen){RT_INK_PAPER, span->kind == RT_SPAN_CELL ? RT_INK_LINE : RT_INK_ORDER,
                              0.7, RT_SOLID});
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
    place.x += row->code ? row->indent * INDENT : (place.width - row_width(d, p->box, row)) / 2;
    place.width = 0;
    for (size_t i = row->first, end = i + row->count; i < end; i++) {
        const rt_span *span = span_at(d, i);
        g_string_append(text, span->kind == RT_SPAN_BLANK ? "" : span->text);
        place.width += span_width(d, p->box, row, span);
        if (i + 1 < end && run_together(span, span + 1))
            continue;
        rt_font font = {ink_of(p, span), face_of(p->box, row, span), RT_CENTRE, 0};
        if (!span->later) {
            paint_backing(p, row, span, place);
            rt_scene_text(p->scene, rt_middle(place), text->str, font);
        }
        place = (rt_rect){rt_right(place), place.y, 0, place.height};
        g_string_truncate(text, 0);
    }
}

static void paint_band(const painter *p, const rt_row *row, rt_rect place, bool last_of_header)
{
    rt_rect rect = p->box->rect;
    double edge = rt_box_pen(p->node->kind, p->node->state, 0).width / 2;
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
        const rt_row *row = row_at(p->drawing, i);
        place.y += place.height + RULE_GAP * row->ruled;
        place.height = row_height(p->drawing, row);
        if (bands && row->ruled)
            rt_scene_line(p->scene, (rt_point){place.x, place.y - RULE_GAP / 2},
                          (rt_point){rt_right(place), place.y - RULE_GAP / 2},
                          (rt_pen){.stroke = RT_INK_FAINT, .width = 0.6});
        if (bands)
            paint_band(p, row, place, row->header && i + 1 < count && !row[1].header);
        else
            paint_row(p, row, place);
    }
}

static void begin_group(const rt_drawing *d, const rt_node *node, rt_scene *scene)
{
    static const char *const kinds[] = {
        [RT_NODE_FRAME] = "frame", [RT_NODE_GHOST] = "ghost", [RT_NODE_FOLD] = "folded"};
    bool named = node->kind == RT_NODE_FRAME && !d->graph->blanks;
    g_autofree char *id =
        named ? g_strconcat("frame-", rt_count_text(node->frame.number).text, NULL) : NULL;
    g_autofree char *classes =
        g_strchomp(g_strjoin(" ", kinds[node->kind], rt_state_word(node->state), NULL));
    bool explained = !d->graph->blanks && !d->style.without_tooltips;
    rt_scene_begin(
        scene,
        (rt_group){id, classes, explained ? rt_label_summary(d->label, d->graph, node) : NULL});
}

void rt_paint_box(const rt_drawing *drawing, const rt_node *node, rt_scene *scene)
{
    const painter p = {drawing, node, rt_box_of(drawing, node), scene};
    rt_rect rect = p.box->rect;
    rt_pen pen = rt_box_pen(node->kind, node->state, rt_node_colour(drawing->graph, node));
    if (p.box->content == RT_LABEL_CODE && !node->fold)
        pen.fill = RT_INK_PAPER;
    if (!drawing->graph->blanks && (node->illegal || (!node->fold && node->frame.fault)))
        pen = (rt_pen){pen.fill, RT_INK_FAULT, MAX(pen.width, 1.8), pen.dash};
    begin_group(drawing, node, scene);
    rt_scene_box(scene, rect, CORNER, pen);
    for (unsigned sheet = 1; node->fold && sheet <= 2; sheet++) {
        double y = rt_bottom(rect) + sheet * FOLD_DEPTH / 2.2, inset = 4.0 * sheet;
        rt_scene_line(scene, (rt_point){rect.x + inset, y}, (rt_point){rt_right(rect) - inset, y},
                      (rt_pen){.stroke = RT_INK_LINE, .width = 0.8});
    }
    rt_load_label(drawing, node);
    paint_rows(&p, true);
    paint_rows(&p, false);
    rt_scene_end(scene);
    rt_paint_badges(drawing, node, scene);
}
