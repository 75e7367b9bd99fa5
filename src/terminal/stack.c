/* The stack, innermost frame first, with each frame's bindings and the line at which it stands. */
#include "terminal/panels.h"
#include "terminal/table.h"

#include <string.h>

enum {
    ROOMY = 39, /* columns, from which there is room for "waits at line 4" */
    MOST_PARAMETERS = MOST_COLUMNS - 2, /* the number and the line take the others */
};

static bool same_parameters(const rt_site *a, const rt_site *b)
{
    bool same = a->arity == b->arity;
    for (unsigned i = 0; same && i < a->arity; i++)
        same = strcmp(a->names[i], b->names[i]) == 0;
    return same;
}

/* Frames of one function get a column for each parameter. */
static bool share_columns(const moment *m, int rows)
{
    const rt_site *site = m->step->running->site;
    bool shared = m->run->function_count <= 1 && site->arity > 0 && site->arity <= MOST_PARAMETERS;
    for (const rt_frame *frame = m->step->running; shared && frame && rows-- > 0;
         frame = frame->parent)
        shared = same_parameters(site, frame->site);
    return shared;
}

static void add_columns(table *t, const moment *m, bool shared, bool roomy)
{
    table_count_column(t, "frame", m->run->total.frames);
    for (unsigned i = 0; shared && i < m->step->running->site->arity; i++)
        table_text_column(t, m->step->running->site->names[i]);
    if (!shared)
        table_text_column(t, "call");
    table_text_column(t, roomy ? "" : "line");
}

static char *call_with_names(const rt_trace *trace, const rt_frame *frame)
{
    g_autofree char *bindings = rt_tell_bindings(trace, frame);
    return g_strconcat(frame->site->function->name, "(", bindings, ")", NULL);
}

static void add_frame(table *t, const rt_trace *trace, const rt_frame *frame, bool shared,
                      bool roomy)
{
    if (frame->number)
        table_count(t, FRAME_NUMBER, frame->number);
    else
        table_take(t, FAINT, g_strdup("base"));
    for (unsigned i = 0; shared && i < frame->site->arity; i++)
        table_take(t, PLAIN, rt_tell_value(trace, frame->args[i]));
    if (!shared)
        table_take(t, PLAIN, roomy ? call_with_names(trace, frame) : rt_tell_call(trace, frame));
}

static char *state(const rt_run *run, const char *verb, unsigned line, bool roomy)
{
    if (!roomy)
        return g_strdup(line ? rt_count_text(rt_run_line(run, line).number).text : "");
    GString *text = g_string_new(verb);
    return g_string_free(line ? rt_say_line(text, " at line ", run, line) : text, FALSE);
}

static table stack_table(const moment *m, int rows, bool roomy)
{
    bool shared = share_columns(m, rows);
    table t = table_new();
    add_columns(&t, m, shared, roomy);
    table_light_next_row(&t);

    const rt_frame *frame = m->step->running;
    unsigned line = m->step->line;
    for (int row = 0; row < rows; row++, frame = frame->parent) {
        add_frame(&t, m->place->trace, frame, shared, roomy);
        table_take(&t, FAINT, state(m->run, row == 0 ? "runs" : "waits", line, roomy));
        line = frame->site->line;
    }
    return t;
}

void draw_stack(const moment *m, area a)
{
    if (!m->step->running) {
        put_wrapped(put_heading(a, "Stack"), FAINT, "Empty.");
        return;
    }
    a = put_heading(a, "Stack, %u deep%s", m->step->running->depth,
                    m->step->running->site->function->constant || m->plugin ? "" : ", as called");
    int depth = (int)m->step->running->depth, rows = depth < a.height ? depth : a.height - 2;
    g_auto(table) t = stack_table(m, rows, a.width >= ROOMY);
    if (a.width >= ROOMY && !table_fits(&t, a.width)) {
        table_clear(&t);
        t = stack_table(m, rows, false);
    }
    table_draw(&t, a);
    if (rows < depth) {
        g_autofree char *rest = g_strdup_printf("⋮ %d more are waiting", depth - rows);
        put_wrapped(cut_bottom(&a, 1), FAINT, rest);
    }
}
