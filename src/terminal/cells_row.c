/* An array or a chain on one row. A line through the indices spans the running frame's range:
 *
 *     27  38   3• 43•  9
 *      0   1 ╰─2───3╯  4
 */
#include "terminal/cells.h"

enum { ELLIPSIS_WIDTH = 1, ARROW_WIDTH = 1 };

typedef struct {
    const rt_diagram *diagram;
    int count;
    int least_width; /* of a cell's text, so that indices stand evenly */
    int arrow_width; /* between two cells */
    int gap;         /* between two texts, besides that; in one column two marks share a place */
} row;

static const rt_cell *cell_at(const row *r, int index)
{
    return rt_diagram_cell(r->diagram, (size_t)index);
}

static bool is_lit(const row *r, int index)
{
    return index >= 0 && index < r->count && cell_at(r, index)->lit;
}

static int text_width(const row *r, int index)
{
    return MAX(r->least_width, width_of(cell_at(r, index)->text));
}

static int span(const row *r, int index)
{
    return text_width(r, index) + r->gap + r->arrow_width;
}

static row row_of(const rt_diagram *diagram, bool numbered)
{
    int digits = width_of(rt_count_text(diagram->first + diagram->cells->len - 1).text);
    return (row){diagram, (int)diagram->cells->len,
                 numbered ? MAX(widest_cell(diagram), digits) : 1,
                 diagram->look == RT_AS_CHAIN ? ARROW_WIDTH : 0, MARKS_WIDTH};
}

static int whole_width(const row *r)
{
    int width = MARKS_WIDTH - r->gap - r->arrow_width;
    for (int i = 0; i < r->count; i++)
        width += span(r, i);
    return width;
}

int row_width(const rt_diagram *diagram, bool numbered)
{
    const row r = row_of(diagram, numbered);
    return whole_width(&r);
}

/* Grows from the focus to both sides, for as long as the cells fit. */
static rt_slice cells_in_view(const row *r, int room)
{
    if (whole_width(r) <= room)
        return (rt_slice){0, (unsigned)r->count};
    int first = cell_in_focus(r->diagram), end = first + 1;
    room -= span(r, first) + MARKS_WIDTH - r->gap + 2 * ELLIPSIS_WIDTH;
    for (int before = G_MAXINT; before != room;) {
        before = room;
        if (end < r->count && span(r, end) <= room)
            room -= span(r, end++);
        if (first > 0 && span(r, first - 1) <= room)
            room -= span(r, --first);
    }
    return (rt_slice){(unsigned)first, (unsigned)end};
}

static void put_index(const row *r, pen p, int index)
{
    if (g_str_equal(cell_at(r, index)->text, RT_LEFT_OUT))
        return;
    rt_digits number = rt_count_text(r->diagram->first + (unsigned)index);
    bool lit = is_lit(r, index);
    pen before = p;
    put_times(&before, ACCENT, is_lit(r, index - 1) ? "─" : "╰", lit);
    p.x++;
    put_times(&p, ACCENT, lit ? "─" : " ", text_width(r, index) - width_of(number.text));
    put(&p, lit ? ACCENT : FAINT, number.text);
    put_times(&p, ACCENT, is_lit(r, index + 1) ? "─" : "╯", lit);
}

static void put_band(const row *r, pen p, int index)
{
    if (cell_at(r, index)->lit && r->diagram->look == RT_AS_ARRAY)
        put_times(&p, CURRENT, " ", text_width(r, index) + MARKS_WIDTH);
}

static void put_item(const row *r, pen p, int index)
{
    const rt_cell *cell = cell_at(r, index);
    pen arrow = p;
    arrow.x += text_width(r, index) + MARKS_WIDTH;
    put_times(&arrow, FAINT, "→", r->arrow_width > 0 && index + 1 < r->count);
    p.x += 1 + text_width(r, index) - MAX(width_of(cell->text), 1);
    put_cell(p, cell);
}

/* Draws one layer of the cells in view. Returns the pen after the last. */
static pen put_each(const row *r, pen p, rt_slice view, void (*put_one)(const row *, pen, int))
{
    p.x += view.first > 0 ? ELLIPSIS_WIDTH : 0;
    for (int i = (int)view.first; i < (int)view.end; p.x += span(r, i), i++)
        put_one(r, p, i);
    p.x += MARKS_WIDTH - r->gap;
    return p;
}

void draw_row_of_cells(area a, const rt_diagram *diagram, bool numbered)
{
    row r = row_of(diagram, numbered);
    if (numbered && whole_width(&r) > a.width)
        r.gap = 1;
    rt_slice view = cells_in_view(&r, a.width);
    pen start = pen_at(a, 0);
    put_each(&r, start, view, put_band);
    pen end = put_each(&r, start, view, put_item);
    if (numbered)
        put_each(&r, pen_at(a, 1), view, put_index);
    put_times(&start, FAINT, "…", view.first > 0);
    put_times(&end, FAINT, "…", (int)view.end < r.count);
}
