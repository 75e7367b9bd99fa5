/* Tables. When room is short, long counts lose digits, the gaps close up, and then the widest
 * columns give way. */
#include "terminal/table.h"

enum { WIDEST_GAP = 3, TELLING_DIGITS = 6 };

typedef struct {
    char *text; /* NULL for a count */
    rt_count count;
    style style;
} cell;

static void clear_cell(void *c)
{
    g_free(((cell *)c)->text);
}

table table_new(void)
{
    table t = {.cells = g_array_new(FALSE, FALSE, sizeof(cell))};
    g_array_set_clear_func(t.cells, clear_cell);
    return t;
}

void table_clear(table *t)
{
    g_array_unref(t->cells);
}

void table_take(table *t, style s, char *text)
{
    table_column *column = &t->columns[t->cells->len % t->column_count];
    column->width = MAX(column->width, width_of(text));
    g_array_append_vals(t->cells, &(cell){text, 0, s}, 1);
}

void table_count(table *t, style s, rt_count count)
{
    g_array_append_vals(t->cells, &(cell){NULL, count, s}, 1);
}

void table_text_column(table *t, const char *heading)
{
    t->column_count++;
    table_take(t, FAINT, g_strdup(heading));
}

void table_count_column(table *t, const char *heading, rt_count largest)
{
    t->columns[t->column_count] = (table_column){width_of(rt_count_text(largest).text), true};
    table_text_column(t, heading);
}

void table_light_next_row(table *t)
{
    t->lit_row = (int)(t->cells->len / t->column_count);
}

static table_column *widest_column(table *t)
{
    table_column *widest = t->columns;
    for (unsigned i = 1; i < t->column_count; i++)
        if (t->columns[i].width >= widest->width)
            widest = &t->columns[i];
    return widest;
}

/* Returns the gap between columns. */
static int squeeze(table *t, int room)
{
    int gaps = MAX((int)t->column_count - 1, 1);
    for (unsigned i = 0; i < t->column_count; i++) {
        t->columns[i].width = MIN(t->columns[i].width, G_MAXUINT8);
        room -= t->columns[i].width;
    }
    for (unsigned i = t->column_count; i-- > 0;)
        for (table_column *c = &t->columns[i];
             c->of_counts && c->width > TELLING_DIGITS && room < 2 * gaps; room++)
            c->width--;
    for (; room < gaps; room++)
        widest_column(t)->width--;
    return MIN(room / gaps, WIDEST_GAP);
}

static void draw_cell(pen p, const table_column *column, const cell *c)
{
    rt_digits digits = count_within(c->count, column->width);
    const char *text = c->text ? c->text : digits.text;
    p.end = MIN(p.end, p.x + column->width);
    if (column->of_counts)
        p.x += MAX(0, column->width - width_of(text));
    put(&p, c->style, text);
}

bool table_fits(const table *t, int width)
{
    for (unsigned i = 0; i < t->column_count; i++)
        width -= t->columns[i].width + (i > 0);
    return width >= 0;
}

void table_draw(table *t, area a)
{
    int gap = squeeze(t, a.width);
    for (unsigned first = 0; first < t->cells->len; first += t->column_count) {
        int row = (int)(first / t->column_count);
        pen p = pen_at(a, row);
        if (row > 0 && row == t->lit_row)
            pen_light(&p);
        for (unsigned i = 0; i < t->column_count; i++) {
            draw_cell(p, &t->columns[i], &g_array_index(t->cells, cell, first + i));
            p.x += t->columns[i].width + gap;
        }
    }
}
