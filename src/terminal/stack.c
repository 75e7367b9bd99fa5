/* The stack, innermost frame first, with each frame's bindings, the line at which it stands, and
 * what is recorded of its locals. */
#include "terminal/panels.h"
#include "terminal/table.h"

#include "story/origins.h"
#include "story/story.h"

enum {
    MOST_SHARED = MOST_COLUMNS - 3, /* the number, the line and the locals take the others */
    MOST_LAST_LOCALS_ROWS = 2,
};

/* Ways to word the table, from the fullest. The first that fits is taken. */
typedef struct {
    bool wordy; /* "waits at line 4" for "4", and a name for each argument of a call */
    detail detail;
    bool later_locals; /* those that are known only from the frame's return */
} wording;

static const wording wordings[] = {
    {true, IN_FULL, true},
    {false, IN_FULL, true},
    {false, IN_BRIEF, true},
    {false, IN_BRIEF, false},
};

enum { LEAST_WORDY_WIDTH = 39 };

typedef struct {
    const moment *moment;
    int rows;
    wording wording;
    bool shared; /* each binding has a column */
} listing;

static bool same_names(const rt_binding_list *a, const rt_binding_list *b)
{
    bool same = a->count == b->count;
    for (unsigned i = 0; same && i < a->count; i++)
        same = g_str_equal(a->at[i].name, b->at[i].name);
    return same;
}

/* Frames of one function get a column for each binding. */
static bool share_columns(const moment *m, int rows)
{
    rt_binding_list top = bindings_of(m, m->step->running);
    bool shared = m->run->function_count <= 1 && top.count > 0 && top.count <= MOST_SHARED;
    for (const rt_frame *frame = m->step->running; shared && frame && rows-- > 0;
         frame = frame->parent) {
        rt_binding_list own = bindings_of(m, frame);
        shared = same_names(&top, &own);
    }
    return shared;
}

/* Of the frame that waits for this call: "col = 2; at its return, p = 4". It may be empty. */
static char *callers_locals(const listing *l, const rt_frame *call)
{
    if (!call || l->moment->plugin)
        return g_strdup("");
    g_auto(rt_waiting_locals) locals =
        rt_tell_waiting_locals(l->moment->run, call, RT_ALL_ARGUMENTS);
    GString *text = g_string_new(locals.now);
    if (locals.at_return && l->wording.later_locals)
        g_string_append_printf(text, "%s%s at return", locals.now ? "; " : "", locals.at_return);
    return g_string_free(text, FALSE);
}

static bool has_locals(const listing *l)
{
    const rt_frame *call = l->moment->step->running;
    bool found = false;
    for (int row = 1; row < l->rows && !found; row++, call = call->parent) {
        g_autofree char *locals = callers_locals(l, call);
        found = *locals;
    }
    return found;
}

static void add_columns(table *t, const listing *l)
{
    const moment *m = l->moment;
    rt_binding_list list = bindings_of(m, m->step->running);
    table_count_column(t, "frame", m->run->total.frames);
    for (unsigned i = 0; l->shared && i < list.count; i++)
        table_text_column(t, list.at[i].name);
    if (!l->shared)
        table_text_column(t, "call");
    table_text_column(t, l->wording.wordy ? "" : "line");
}

static void add_frame(table *t, const listing *l, const rt_frame *frame)
{
    if (frame->number)
        table_count(t, FRAME_NUMBER, frame->number);
    else
        table_take(t, FAINT, g_strdup("base"));
    rt_binding_list list = bindings_of(l->moment, frame);
    for (unsigned i = 0; l->shared && i < list.count; i++)
        table_take(t, PLAIN, tell_value(l->moment, frame, &list.at[i], l->wording.detail));
    call_style how = {false, l->wording.wordy ? ALL_NAMES : NAMES_IF_NEEDED, l->wording.detail};
    if (!l->shared)
        table_take(t, PLAIN, tell_call(l->moment, frame, how));
}

static char *state(const listing *l, const char *verb, unsigned line)
{
    const rt_run *run = l->moment->run;
    if (!l->wording.wordy)
        return g_strdup(line ? rt_count_text(rt_run_line(run, line).number).text : "");
    GString *text = g_string_new(verb);
    return g_string_free(line ? rt_say_line(text, " at line ", run, line) : text, FALSE);
}

static table stack_table(const moment *m, int rows, wording w)
{
    const listing l = {m, rows, w, share_columns(m, rows)};
    bool with_locals = has_locals(&l);
    table t = table_new();
    add_columns(&t, &l);
    if (with_locals)
        table_text_column(&t, "locals");
    table_light_next_row(&t);

    const rt_frame *frame = m->step->running, *call = NULL;
    for (int row = 0; row < rows; row++, call = frame, frame = frame->parent) {
        add_frame(&t, &l, frame);
        table_take(&t, FAINT,
                   call ? state(&l, "waits", call->site->line) : state(&l, "runs", m->step->line));
        if (with_locals)
            table_take(&t, PLAIN, callers_locals(&l, call));
    }
    return t;
}

static void draw_frames(const moment *m, area a)
{
    int depth = (int)m->step->running->depth, rows = depth < a.height ? depth : a.height - 2;
    const wording *w = &wordings[a.width < LEAST_WORDY_WIDTH];
    g_auto(table) t = stack_table(m, rows, *w);
    while (!table_fits(&t, a.width) && ++w < wordings + G_N_ELEMENTS(wordings)) {
        table_clear(&t);
        t = stack_table(m, rows, *w);
    }
    table_draw(&t, a);
    if (rows < depth) {
        g_autofree char *rest = g_strdup_printf("⋮ %d more are waiting", depth - rows);
        put_wrapped(cut_bottom(&a, 1), FAINT, rest);
    }
}

/* All of a frame's locals are recorded only as it ends. They take the last rows of the area. */
static void draw_last_locals(const moment *m, area *a)
{
    const rt_frame *frame = m->step->kind == RT_STEP_RETURN ? m->step->frame : NULL;
    g_autofree char *locals = frame ? rt_tell_variables(m->run, frame, RT_LOCAL, " = ") : NULL;
    if (!locals)
        return;
    g_autofree char *text = g_strdup_printf("%s ended with %s", name_of(frame).text, locals);
    *text = g_ascii_toupper(*text);
    put_wrapped(cut_bottom(a, width_of(text) > a->width ? MOST_LAST_LOCALS_ROWS : 1), PLAIN, text);
}

void draw_stack(const moment *m, area a)
{
    const rt_frame *running = m->step->running;
    bool may_change = running && !running->site->function->constant && !m->plugin;
    a = running
            ? put_heading(a, "Stack, %u deep%s", running->depth, may_change ? ", as called" : "")
            : put_heading(a, "Stack");
    draw_last_locals(m, &a);
    if (running)
        draw_frames(m, a);
    else
        put_wrapped(a, FAINT, "Empty.");
}
