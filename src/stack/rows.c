/* Rows are filled like lines of text, in the least room that needs no more of them. */
#include "stack/rows.h"

enum { HALVINGS = 10 };

static GArray *fill(const rt_chart *chart, const double *widths, double room)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(rt_chart_row));
    for (unsigned next = 0; next < chart->columns->len;) {
        rt_chart_row row = {next, next, 0};
        double used = 0;
        do {
            used += widths[next];
            row.height = MAX(row.height, rt_chart_column_at(chart, next)->height);
            row.end = ++next;
        } while (next < chart->columns->len && used + widths[next] <= room);
        g_array_append_val(rows, row);
    }
    return rows;
}

GArray *rt_chart_rows(const rt_chart *chart, const double *widths, double room)
{
    g_autoptr(GArray) fewest = fill(chart, widths, room);
    double too_little = 0;
    for (unsigned i = 0; i < HALVINGS; i++) {
        double middle = (too_little + room) / 2;
        g_autoptr(GArray) rows = fill(chart, widths, middle);
        *(rows->len == fewest->len ? &room : &too_little) = middle;
    }
    return fill(chart, widths, room);
}
