/* What the measuring of a box and its painting must agree on. */
#ifndef RT_TREE_LAYOUT_BOX_H
#define RT_TREE_LAYOUT_BOX_H

#include "scene/cell.h"
#include "tree/layout/drawing.h"

#define RT_RULE_GAP 5.0
#define RT_CELL_MARGIN 3.0 /* above and below a row of cells together */
#define RT_INDENT 11.0
#define RT_FOLD_DEPTH 5.0 /* of the lines under a fold, which suggest a pile of boxes */

/* All these are about the label that is loaded. */
static inline const rt_row *rt_row_at(const rt_drawing *d, size_t index)
{
    return &g_array_index(d->label->rows, rt_row, index);
}

static inline const rt_span *rt_span_at(const rt_drawing *d, size_t index)
{
    return &g_array_index(d->label->spans, rt_span, index);
}

static inline bool rt_is_cell(const rt_span *span)
{
    return span->kind == RT_SPAN_CELL || span->kind == RT_SPAN_STRONG_CELL;
}

rt_face rt_face_of(const rt_box *box, const rt_row *row, const rt_span *span);
double rt_span_width(const rt_drawing *d, const rt_box *box, const rt_row *row,
                     const rt_span *span);
double rt_row_width(const rt_drawing *d, const rt_box *box, const rt_row *row);
double rt_gap_above(const rt_row *row);
double rt_row_height(const rt_drawing *d, const rt_row *row);

#endif
