/* The table of --levels. It counts in the trace, so that folded frames count too. */
#include "tree/levels.h"

#include "data/size.h"

#define GUTTER 12.0
#define COLUMN_GAP 9.0

typedef struct {
    rt_count calls;
    int least, most;
    gint64 total;
    bool size_unknown;
} sum;

typedef struct {
    const rt_graph *graph;
    const rt_datum *size;
    unsigned levels; /* that are counted one by one */
    sum *sums;       /* by level; one more holds all that lies deeper, and entry 0 everything */
} counter;

static void add_call(sum *s, bool has_size, int size)
{
    s->least = s->calls > 0 ? MIN(s->least, size) : size;
    s->most = s->calls > 0 ? MAX(s->most, size) : size;
    s->calls++;
    s->total += size;
    s->size_unknown |= !has_size;
}

static void add_unseen(sum *s, rt_count calls)
{
    s->calls += calls;
    s->size_unknown |= calls > 0;
}

static rt_next count_call(const rt_event *event, void *data)
{
    const counter *c = data;
    const rt_frame *frame = event->frame;
    if (event->kind != RT_CALL || !frame->number)
        return RT_GO_ON;
    unsigned level = frame->depth + 1 - c->graph->request.depth;
    int size = 0;
    bool has_size = rt_frame_size(c->graph->survey, c->size, frame, &size);
    add_call(&c->sums[level], has_size, size);
    add_call(&c->sums[0], has_size, size);
    if (level < c->levels)
        return RT_GO_ON;
    add_unseen(&c->sums[level + 1], frame->size.frames - 1);
    add_unseen(&c->sums[0], frame->size.frames - 1);
    return RT_SKIP;
}

static void add_row(GArray *rows, const sum *s, unsigned level)
{
    rt_level_row row = {{rt_count_grouped(s->calls)}, level};
    if (!s->size_unknown && level > 0)
        g_snprintf(row.cells[1].text, sizeof row.cells[1].text,
                   s->least == s->most ? "%d"
                   : s->least < 0      ? "%d to %d"
                                       : "%d–%d",
                   s->least, s->most);
    if (!s->size_unknown)
        g_snprintf(row.cells[2].text, sizeof row.cells[2].text, "%" G_GINT64_FORMAT, s->total);
    if (s->calls > 0)
        g_array_append_val(rows, row);
}

GArray *rt_level_rows(const rt_graph *graph)
{
    unsigned levels = MAX(MIN(graph->levels, graph->request.levels), 1);
    g_autofree sum *sums = g_new0(sum, levels + 2);
    counter c = {graph, rt_size_datum(graph->survey), levels, sums};
    rt_trace_walk(graph->trace, graph->request.scope, count_call, &c);

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(rt_level_row));
    rt_level_row head = {{{"calls"}, {"size"}, {"total"}}, 0};
    if (!c.size)
        head = (rt_level_row){{{"calls"}}, 0};
    g_array_append_val(rows, head);
    for (unsigned level = 1; level <= levels + 1; level++)
        add_row(rows, &sums[level], level);
    add_row(rows, &sums[0], 0);
    return rows;
}

char *rt_note_size(const rt_graph *graph)
{
    const rt_datum *datum = rt_size_datum(graph->survey);
    if (!datum)
        return NULL;
    GString *text = g_string_new("A call's size is ");
    rt_say_size(text, graph->survey, datum);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

/* Each row is level with the middle of its level's lowest box. */
static double *middles_of_levels(const rt_drawing *d)
{
    double *middles = g_new0(double, d->graph->levels + 2);
    for (size_t i = 1; i < d->graph->nodes->len; i++) {
        unsigned level = rt_graph_node(d->graph, i)->level;
        middles[level] = MAX(middles[level], rt_middle(d->boxes[i].rect).y);
    }
    return middles;
}

static double paint_column(const rt_drawing *d, const GArray *rows, size_t column, double x,
                           rt_scene *scene)
{
    g_autofree double *middles = middles_of_levels(d);
    double width = 0;
    for (guint i = 0; i < rows->len; i++)
        width = MAX(width, rt_fonts_width(d->fonts, RT_BOLD,
                                          g_array_index(rows, rt_level_row, i).cells[column].text));
    for (guint i = 0; i < rows->len; i++) {
        const rt_level_row *row = &g_array_index(rows, rt_level_row, i);
        double y = i == 0       ? d->extent.y - RT_LINE_HEIGHT / 2
                   : row->level ? middles[row->level]
                                : rt_bottom(d->extent) + RT_LINE_HEIGHT;
        rt_scene_text(scene, (rt_point){x + COLUMN_GAP + width, y}, row->cells[column].text,
                      (rt_font){i == 0 ? RT_INK_MUTED : RT_INK_TEXT,
                                i > 0 && !row->level ? RT_BOLD : RT_SANS, RT_RIGHT, 0});
    }
    return width > 0 ? x + COLUMN_GAP + width : x;
}

void rt_paint_levels(const rt_drawing *drawing, rt_scene *scene)
{
    g_autoptr(GArray) rows = rt_level_rows(drawing->graph);
    rt_rect tree = drawing->extent;
    double left = rt_right(tree) + GUTTER, right = left,
           rule = rt_bottom(tree) + RT_LINE_HEIGHT / 3;
    rt_scene_begin(scene, (rt_group){.id = "levels"});
    for (size_t column = 0; column < RT_LEVEL_COLUMNS; column++)
        right = paint_column(drawing, rows, column, right, scene);
    rt_scene_line(scene, (rt_point){left, tree.y - RT_LINE_HEIGHT}, (rt_point){left, rule},
                  (rt_pen){.stroke = RT_INK_FAINT, .width = 0.6});
    rt_scene_line(scene, (rt_point){left, rule}, (rt_point){right, rule},
                  (rt_pen){.stroke = RT_INK_TEXT, .width = 0.6});
    rt_scene_end(scene);
}
