/* A grid, with the indices of its rows and columns. They tell which part of a large one is in view:
 *
 *        0  1  2
 *     0  Q  .  .
 *     1  . ▸.  Q•
 */
#include "terminal/cells.h"

typedef struct {
    const rt_diagram *diagram;
    int rows, columns;
    rt_slice rows_in_view, columns_in_view;
    int margin; /* for a row's index */
    int pitch;  /* from one column to the next */
} grid;

static int digits_of(int number)
{
    return width_of(rt_count_text((unsigned)number).text);
}

static rt_slice view_around(int focus, int total, int room)
{
    unsigned first = (unsigned)first_in_view((unsigned)focus, (unsigned)total, room);
    return (rt_slice){first, first + (unsigned)CLAMP(room, 0, total)};
}

/* A column's texts end at the same place, which leaves room for a mark. */
static pen pen_for(const grid *g, pen p, unsigned column, const char *text)
{
    p.x += g->margin + (int)(column - g->columns_in_view.first + 1) * g->pitch;
    p.x -= MAX(width_of(text), 1);
    return p;
}

static void put_column_indices(const grid *g, pen p)
{
    for (unsigned column = g->columns_in_view.first; column < g->columns_in_view.end; column++) {
        rt_digits index = rt_count_text(column);
        pen at = pen_for(g, p, column, index.text);
        put(&at, FAINT, index.text);
        if (column + 1 == g->columns_in_view.end && (int)column + 1 < g->columns)
            put(&at, FAINT, "…");
    }
}

static void put_row(const grid *g, pen p, unsigned row)
{
    bool goes_on = row + 1 == g->rows_in_view.end && (int)row + 1 < g->rows;
    g_autofree char *index = g_strdup_printf("%s%*u", goes_on ? "⋮" : " ", g->margin - 1, row);
    pen margin = p;
    put(&margin, FAINT, index);
    for (unsigned column = g->columns_in_view.first; column < g->columns_in_view.end; column++) {
        const rt_cell *cell = rt_diagram_cell(g->diagram, row * g->diagram->columns + column);
        put_cell(pen_for(g, p, column, cell->text), cell);
    }
}

static int cell_width(const rt_diagram *diagram)
{
    return MAX(widest_cell(diagram), digits_of((int)diagram->columns - 1));
}

/* For the indices of the rows, and a mark beside them. */
static int margin_of(const rt_diagram *diagram)
{
    return 1 + digits_of((int)(diagram->cells->len / diagram->columns) - 1);
}

int grid_width(const rt_diagram *diagram)
{
    return margin_of(diagram) + (int)diagram->columns * (cell_width(diagram) + MARKS_WIDTH) + 1;
}

/* Where room is short, the columns' indices go, and two neighbours share a place for a mark. */
void draw_grid_of_cells(area a, const rt_diagram *diagram)
{
    int columns = (int)diagram->columns, rows = (int)diagram->cells->len / columns;
    int focus = cell_in_focus(diagram);
    grid g = {diagram, rows, columns, .margin = margin_of(diagram)};
    int room = a.width - g.margin - 1;
    g.pitch = cell_width(diagram) + (grid_width(diagram) <= a.width ? MARKS_WIDTH : 1);
    g.columns_in_view = view_around(focus % columns, columns, room / g.pitch);
    if (a.height > 1 && (a.height != rows || room / g.pitch < columns))
        put_column_indices(&g, pen_at(cut_top(&a, 1), 0));
    g.rows_in_view = view_around(focus / columns, rows, a.height);
    for (unsigned row = g.rows_in_view.first; row < g.rows_in_view.end; row++)
        put_row(&g, pen_at(cut_top(&a, 1), 0), row);
}
