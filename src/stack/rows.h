/* Wrapping a chart's columns into rows. */
#ifndef RT_STACK_ROWS_H
#define RT_STACK_ROWS_H

#include "stack/chart.h"

typedef struct {
    unsigned first, end; /* of its columns; the end is the one after the last */
    unsigned height;     /* of the tallest, in boxes */
} rt_chart_row;

/* The fewest rows that keep to that room, as even as may be. A column's width includes its gap. The
 * caller frees the array. */
GArray *rt_chart_rows(const rt_chart *chart, const double *widths, double room);

#endif
