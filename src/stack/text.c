/* The stacks drawn in characters. */
#include "stack/stack.h"

#include "format/documents.h"
#include "stack/rows.h"

/* A box has its top edge, its name and its note, and its sides have a space inside them. */
enum { LINE_WIDTH = 100, SIDES = 4, GAP = 1 };
typedef enum { EDGE, NAME, NOTE, LINES_A_BOX } box_line;

typedef struct {
    rt_out *out;
    const rt_chart *chart;
    const double *widths;
    GString *line;
} printer;

static size_t width_of(const rt_chart_column *column)
{
    size_t width = rt_text_width(column->caption);
    for (const rt_chart_box *box = column->top; box; box = box->below)
        width = MAX(width, SIDES + MAX(rt_text_width(box->name), rt_text_width(box->note)));
    return width + GAP;
}

static void repeat(GString *line, const char *text, size_t times)
{
    while (times-- > 0)
        g_string_append(line, text);
}

/* A column's part of a line: the text in the middle, with filling out to the two ends. */
static void add_cell(printer *p, unsigned column, const char *left, const char *text,
                     const char *filling, const char *right)
{
    size_t spare = (size_t)p->widths[column] - GAP - rt_text_width(left) - rt_text_width(text) -
                   rt_text_width(right);
    repeat(g_string_append(p->line, left), filling, spare / 2);
    repeat(g_string_append(p->line, text), filling, spare - spare / 2);
    repeat(g_string_append(p->line, right), " ", GAP);
}

static void end_line(printer *p)
{
    rt_putf(p->out, "%s\n", g_strchomp(p->line->str));
    g_string_truncate(p->line, 0);
}

/* `box` is NULL above the top of the column. */
static void add_box_line(printer *p, unsigned column, const rt_chart_box *box, box_line line)
{
    bool is_top = box == rt_chart_column_at(p->chart, column)->top;
    if (!box)
        add_cell(p, column, "", "", " ", "");
    else if (line == EDGE)
        add_cell(p, column, is_top ? "┌" : "├", "", "─", is_top ? "┐" : "┤");
    else
        add_cell(p, column, "│", line == NAME ? box->name : box->note, " ", "│");
}

static void put_boxes(printer *p, const rt_chart_row *row)
{
    g_autofree const rt_chart_box **boxes = g_new0(const rt_chart_box *, row->end - row->first);
    for (unsigned level = row->height; level > 0; level--) {
        for (unsigned i = row->first; i < row->end; i++) {
            const rt_chart_column *column = rt_chart_column_at(p->chart, i);
            const rt_chart_box **box = &boxes[i - row->first];
            *box = *box ? (*box)->below : column->height == level ? column->top : NULL;
        }
        for (box_line line = EDGE; line < LINES_A_BOX; line++) {
            for (unsigned i = row->first; i < row->end; i++)
                add_box_line(p, i, boxes[i - row->first], line);
            end_line(p);
        }
    }
}

static void put_row(printer *p, const rt_chart_row *row)
{
    put_boxes(p, row);
    for (unsigned i = row->first; i < row->end; i++)
        add_cell(p, i, "└", "", "─", "┘");
    end_line(p);
    for (unsigned i = row->first; i < row->end; i++)
        add_cell(p, i, "", rt_chart_column_at(p->chart, i)->caption, " ", "");
    end_line(p);
}

static void put_rows(rt_out *out, const rt_chart *chart, bool after_heading)
{
    g_autofree double *widths = g_new(double, chart->columns->len);
    for (guint i = 0; i < chart->columns->len; i++)
        widths[i] = (double)width_of(rt_chart_column_at(chart, i));
    g_autoptr(GArray) rows = rt_chart_rows(chart, widths, LINE_WIDTH + GAP);
    g_autoptr(GString) line = g_string_new(NULL);
    printer p = {out, chart, widths, line};
    for (guint i = 0; i < rows->len && !out->failed; i++) {
        rt_put(out, i > 0 || after_heading ? "\n" : "");
        put_row(&p, &g_array_index(rows, rt_chart_row, i));
    }
}

bool rt_write_stack_text(rt_out *out, const rt_trace *trace, const rt_options *options,
                         const rt_selection *selection, rt_error *error)
{
    g_autoptr(rt_history) history = rt_history_for(trace, options, selection, error);
    if (!history)
        return false;
    g_autoptr(rt_chart) chart = rt_chart_new(history, RT_CHART_FULL);
    g_autofree char *own_heading = g_strconcat(chart->title, ": ", chart->remark, NULL);
    const char *heading = RT_GIVEN(options, TITLE) ? options->text[RT_OPTION_TITLE] : own_heading;
    rt_document document = rt_document_begin(&rt_text_document, out, false);
    if (*heading)
        rt_document_heading(&document, 1, heading);
    put_rows(out, chart, *heading);
    if (chart->key->len > 0 && !RT_GIVEN(options, NO_LEGEND))
        rt_putf(out, "\n%s\n", chart->key->str);
    if (trace->run.diagnosis)
        rt_document_paragraph(&document, "%s", trace->run.diagnosis);
    return true;
}
