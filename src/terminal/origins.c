/* Where the running frame got its values. A value keeps the colour of the caller's parameter as it
 * is handed down, so that arguments are seen to change places. */
#include "terminal/panels.h"

enum { WIDEST_GAP = 3 };
enum { CALLER, PASSED, CALLEE, ORIGIN_ROWS };

typedef struct {
    char *text[ORIGIN_ROWS]; /* or NULL */
    style style[ORIGIN_ROWS];
    int width;
} origin_column;

static style parameter_style(int parameter)
{
    return parameter < 0 ? PLAIN : (style)(FIRST_PARAMETER + parameter % PARAMETER_COLOURS);
}

static char *binding(const moment *m, const rt_frame *frame, unsigned i)
{
    if (i >= frame->site->arity)
        return NULL;
    const char *name = frame->site->names[i];
    rt_binding b = {name, rt_value_behind(frame->args[i]), rt_survey_find(m->survey, name), true};
    g_autofree char *value = tell_value(m, frame, &b, IN_BRIEF);
    return g_strconcat(name, "=", value, NULL);
}

/* What is handed down as it is, and is shown elsewhere, would only crowd out the rest. */
static bool is_worth_a_column(const moment *m, unsigned i)
{
    const rt_frame *frame = m->step->running;
    if (i >= frame->site->arity || rt_frame_origin(frame, i).parameter != (int)i)
        return true;
    const rt_datum *datum = rt_survey_find(m->survey, frame->site->names[i]);
    return is_shown(m, frame->site->names[i], frame->args[i]) &&
           !(datum && datum->showing == RT_SHOWN_BY_RANGE);
}

static origin_column column_for(const moment *m, unsigned i)
{
    const rt_frame *frame = m->step->running;
    origin_column c = {.text = {binding(m, frame->parent, i), NULL, binding(m, frame, i)},
                       .style = {parameter_style((int)i)}};
    if (i < frame->site->arity && frame->site->sources[i]) {
        int from = rt_frame_origin(frame, i).parameter;
        static const char *const arrows[] = {"↘ ", "↓ ", "↙ "};
        const char *arrow = from < 0 ? "" : arrows[1 + CLAMP(from - (int)i, -1, 1)];
        g_autofree char *source = rt_tell_source(frame, i);
        c.text[PASSED] = g_strconcat(arrow, source, NULL);
        c.style[PASSED] = c.style[CALLEE] = parameter_style(from);
    }
    for (int row = 0; row < ORIGIN_ROWS; row++)
        c.width = MAX(c.width, c.text[row] ? width_of(c.text[row]) : 0);
    return c;
}

static void clear_column(void *column)
{
    for (int row = 0; row < ORIGIN_ROWS; row++)
        g_free(((origin_column *)column)->text[row]);
}

static void draw_origin_row(pen p, const GArray *columns, int row, int gap)
{
    for (unsigned i = 0; i < columns->len; i++) {
        const origin_column *c = &g_array_index(columns, origin_column, i);
        pen cell = p;
        put(&cell, c->style[row], c->text[row] ? c->text[row] : "");
        p.x += c->width + gap;
    }
}

/* Returns false, having drawn nothing, if the columns do not fit side by side. */
static bool draw_origin_columns(const moment *m, area a)
{
    const rt_frame *frame = m->step->running, *caller = frame->parent;
    frame_name above = name_of(caller);
    frame_name below = name_of(frame);
    if (!frame->number)
        g_strlcpy(below.text, rt_idle_word(frame), sizeof below.text);
    area margin = cut_left(&a, MAX(width_of(above.text), width_of(below.text)) + 1);

    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(origin_column));
    g_array_set_clear_func(columns, clear_column);
    unsigned count = MAX(frame->site->arity, caller->site->arity);
    int spare = a.width;
    for (unsigned i = 0; i < count && spare >= 0; i++) {
        if (!is_worth_a_column(m, i))
            continue;
        origin_column c = column_for(m, i);
        g_array_append_val(columns, c);
        spare -= c.width;
    }
    if (count > 0 && columns->len == 0)
        return false;
    count = columns->len;
    if (count > 1 && spare < (int)count - 1)
        return false;

    int gap = CLAMP(spare / (int)MAX(count, 1), 1, WIDEST_GAP);
    cut_left(&a, gap - 1);
    const char *labels[] = {above.text, "passes", below.text};
    for (int row = 0; row < ORIGIN_ROWS; row++) {
        pen label = pen_at(margin, row);
        put(&label, FAINT, labels[row]);
        draw_origin_row(pen_at(a, row), columns, row, gap);
    }
    return true;
}

static void draw_origin_words(const moment *m, area a, const char *origins)
{
    g_autofree char *bindings = rt_tell_bindings(m->place->trace, m->step->running);
    cut_top(&a, put_wrapped(a, PLAIN, origins ? origins : bindings));
    if (!*bindings)
        put_wrapped(a, FAINT, "It takes no arguments.");
    else if (!origins && !m->step->running->parent)
        put_wrapped(a, FAINT, "They came with the first call.");
}

void draw_origins(const moment *m, area a)
{
    if (!m->step->running) {
        put_wrapped(put_heading(a, "Values"), FAINT, "No frame is running.");
        return;
    }
    a = put_heading(a, "Where %s got its values", name_of(m->step->running).text);
    area rows = cut_top(&a, ORIGIN_ROWS);
    g_autofree char *origins = rt_tell_origins(m->place->trace, m->step->running);
    if (!origins || !m->step->running->parent || !draw_origin_columns(m, rows))
        draw_origin_words(m, rows, origins);

    g_autofree char *goal = rt_tell_goal(m->place->trace, m->step->running);
    g_autofree char *words = g_strconcat("Its goal: ", goal, ".", NULL);
    cut_top(&a, 1);
    if (goal)
        put_wrapped(a, FAINT, words);
}
