/* Measures one node's box. */
#include "tree/layout/box.h"

#include "scene/blank.h"
#include "tree/layout/badges.h"

#define CHIP_PADDING 6.0 /* on both sides of a chip's text together */
#define BLANK_MARGIN 2.0
#define CODE_LINE_HEIGHT 16.0 /* which leaves room for a chip */
#define NARROWEST_BOX 20.0

/* Between a box's edge and its label. */
#define WIDE_PADDING 7.0
#define PADDING 4.0
#define ONE_LINE_PADDING 2.25

rt_face rt_face_of(const rt_box *box, const rt_row *row, const rt_span *span)
{
    if (span->kind == RT_SPAN_OUTPUT)
        return RT_MONO;
    if (row->code)
        return box->form.wording == RT_IN_SENTENCES ? RT_MONO : RT_SANS;
    return span->kind == RT_SPAN_STRONG || span->kind == RT_SPAN_FAULT ||
                   span->kind == RT_SPAN_STRONG_CELL
               ? RT_BOLD
               : RT_SANS;
}

double rt_span_width(const rt_drawing *d, const rt_box *box, const rt_row *row, const rt_span *span)
{
    rt_face face = rt_face_of(box, row, span);
    double width = rt_fonts_width(d->fonts, face, span->text);
    double twin = span->twin ? rt_fonts_width(d->fonts, face, span->twin) : 0;
    if (span->room)
        return MAX(MAX(span->kind == RT_SPAN_BLANK ? 0 : width, twin),
                   rt_blank_width(d->fonts, span->room));
    if (rt_is_cell(span)) /* a twin gives bold and plain cells one width */
        return MAX(rt_cell_width(d->fonts, face, span->text),
                   rt_cell_width(d->fonts, RT_BOLD, span->twin ? span->twin : ""));
    if (span->kind == RT_SPAN_CHIP)
        return MAX(width + CHIP_PADDING, rt_form_stacks_bindings(box->form) ? twin : 0);
    return row->code && span->twin ? MAX(width, twin + CHIP_PADDING) : MAX(width, twin);
}

double rt_row_width(const rt_drawing *d, const rt_box *box, const rt_row *row)
{
    double width = row->indent * RT_INDENT;
    for (size_t i = row->first; i < row->first + row->count; i++)
        width += rt_span_width(d, box, row, rt_span_at(d, i));
    return width;
}

double rt_gap_above(const rt_row *row)
{
    return row->joined ? -RT_CELL_MARGIN : RT_RULE_GAP * row->ruled;
}

double rt_row_height(const rt_drawing *d, const rt_row *row)
{
    double height = row->code && (row->line || row->count == 0 || !rt_span_at(d, row->first)->later)
                        ? CODE_LINE_HEIGHT
                        : RT_LINE_HEIGHT;
    for (size_t i = row->first; i < row->first + row->count; i++)
        height = MAX(height, rt_span_at(d, i)->room && rt_span_at(d, i)->kind != RT_SPAN_MUTED
                                 ? RT_BLANK_HEIGHT + BLANK_MARGIN
                             : rt_is_cell(rt_span_at(d, i)) ? RT_CELL_HEIGHT + RT_CELL_MARGIN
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
    box->form = node->level <= style->full_levels ? RT_FULL_FORM : style->form;
    box->content = style->label;
    /* Beside a sideways timeline the actions have a column of their own. */
    bool has_column = d->graph->request.timeline && style->sideways;
    box->without_diamonds =
        has_column || style->without_diamonds || !rt_graph_has_diamonds(d->graph);
    if (has_column && style->label == RT_LABEL_FULL)
        box->content = RT_LABEL_CALL;
    bool too_long =
        node->fold && rt_form_is_one_line(box->form) && node->fold->events.last > RT_LONG_NUMBER;
    if (too_long || (node->fold && style->label == RT_LABEL_CODE))
        box->form = RT_FULL_FORM;
    else if (node->fold && rt_form_is_one_line(box->form) && !d->graph->request.timeline)
        box->form.height = RT_HEIGHT_LOW; /* its ranges would make one line wider than two levels */
}

/* A diamond on a line of code reaches further into the box than its padding does. */
static double room_for_diamond(const rt_box *box, const rt_node *node, const rt_row *row)
{
    for (size_t i = 0; box->badges == RT_AT_LINES && row->line && i < rt_node_actions_kept(node);
         i++)
        if (rt_node_action_at(node, i)->what.text &&
            rt_node_action_at(node, i)->what.line == row->line)
            return RT_DIAMOND_RADIUS - PADDING;
    return 0;
}

void rt_measure_box(const rt_drawing *drawing, const rt_node *node)
{
    rt_box *box = rt_box_of(drawing, node);
    choose_form(drawing, node, box);
    box->pad_left = box->pad_right = box->form.wording == RT_IN_SENTENCES ? WIDE_PADDING : PADDING;
    box->pad_top = rt_form_is_one_line(box->form) ? ONE_LINE_PADDING : PADDING;
    double pad_bottom = box->pad_top, width = 0, height = 0;
    double least_width = rt_make_room_for_badges(drawing, node);
    rt_load_label(drawing, node);
    for (size_t i = 0; i < drawing->label->rows->len; i++) {
        const rt_row *row = rt_row_at(drawing, i);
        width = MAX(width, rt_row_width(drawing, box, row) + room_for_diamond(box, node, row));
        height += rt_row_height(drawing, row) + rt_gap_above(row);
    }
    for (size_t i = 0; i < drawing->label->spans->len; i++)
        box->has_changed_cells |= rt_span_at(drawing, i)->changed;
    box->rect.width = MAX(MAX(box->pad_left + width + box->pad_right, least_width), NARROWEST_BOX);
    box->rect.height = box->pad_top + height + pad_bottom;
    if (box->badges == RT_AT_ENDS) {
        double badge = box->right > 0 ? RT_DIAMOND_RADIUS : RT_CIRCLE_RADIUS;
        box->above = box->below = MAX(0, badge - box->rect.height / 2);
    }
    if (box->badges == RT_AT_LINES && node->action_count > 0)
        box->below =
            drawing->graph->trace->plugin ? 0 : RT_DIAMOND_RADIUS * (double)node->action_count;
    if (node->fold)
        box->below = RT_FOLD_DEPTH;
    rt_measure_choice(drawing, node);
}

double rt_line_y(const rt_drawing *drawing, const rt_node *node, unsigned line)
{
    const rt_box *box = rt_box_of(drawing, node);
    double y = box->rect.y + box->pad_top, found = rt_middle(box->rect).y;
    for (size_t i = 0; i < drawing->label->rows->len; i++) {
        const rt_row *row = rt_row_at(drawing, i);
        y += rt_gap_above(row) + rt_row_height(drawing, row);
        if (row->code && row->line == line)
            found = y - rt_row_height(drawing, row) / 2;
    }
    return found;
}
