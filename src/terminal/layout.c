/* The screen as a whole: the title, the panels' places, the slider and the sentence. Places depend
 * on the window and the run but never on the moment, so nothing shifts between steps. */
#include "terminal/panels.h"
#include "terminal/screen.h"

enum {
    LEAST_COLUMNS = 72,
    LEAST_ROWS = 20,
    USUAL_ROWS = 24,
    WIDE = 100, /* from these sizes on there is room for margins */
    TALL = 32,
    LEAST_DATA_WIDTH = 35, /* for its heading */
    ACTIONS_AND_STACK_WIDTH = 90,
    CODE_WIDTH = 45,
    LONG_CODE_WIDTH = 56, /* long lines get this much, as long as the tree keeps its width */
    TREE_WIDTH = 34,
    LOWER_HEIGHT = 8,
    SHORTEST_SLIDER = 6,
};

/* In hundredths: of the width, and of the height that the title and the sentence leave. */
enum { PUZZLE_SHARE = 29, MOVES_SHARE = 31, MOST_DATA_SHARE = 55, ACTIONS_SHARE = 40 };
enum { MOST_LOWER_SHARE = 45, MOST_LOWER_SHARE_FOR_DATA = 50 };

static void put_at_right(pen *p, style s, const char *text)
{
    pen right = *p;
    right.x = MAX(p->x, p->end - width_of(text));
    p->end = right.x - 2;
    put(&right, s, text);
}

static void draw_title(const moment *m, pen p)
{
    const rt_step_place *here = m->place;
    rt_digits step = rt_count_text(here->index), steps = rt_count_text(rt_step_end(here));
    g_autofree char *title = rt_tell_title(here->trace);
    g_autofree char *totals =
        here->part.size.events == m->run->total.events
            ? rt_tell_totals(here->trace)
            : g_strdup_printf("only frame %s", rt_count_text(here->part.before.frames + 1).text);
    g_autofree char *count = width_of(steps.text) < (p.end - p.x) / 5
                                 ? g_strdup_printf("step %s of %s", step.text, steps.text)
                                 : g_strdup_printf("step %s", step.text);
    put_at_right(&p, FAINT, count);
    put(&p, ACCENT, title);
    p.x += 2;
    if (width_of(totals) <= p.end - p.x)
        put(&p, FAINT, totals);
}

static void draw_slider(const moment *m, pen p)
{
    const rt_selection *part = &m->place->part;
    rt_digits so_far = rt_count_text(m->step->done);
    rt_digits total = rt_count_text(part->before.actions + part->size.actions);
    g_autofree char *count =
        g_strdup_printf("%*s%s %s of %s", width_of(total.text) - width_of(so_far.text), "",
                        m->run->action_word, so_far.text, total.text);
    put_at_right(&p, PLAIN, count);
    int length = p.end - p.x - 1;
    if (length < SHORTEST_SLIDER)
        return;
    int done = (int)((m->place->index - part->before.events) * (unsigned)length /
                     MAX(part->size.events, 1));
    put_times(&p, ACCENT, "━", done);
    put(&p, ACCENT, "●");
    put_times(&p, FAINT, "─", length - done);
}

static void draw_remark(area a, style bar, style ink, const char *text)
{
    area margin = cut_left(&a, 2);
    for (int row = put_wrapped(a, ink, text) - 1; row >= 0; row--) {
        pen p = pen_at(margin, row);
        put(&p, bar, "▌");
    }
}

/* It gets more room where it applies: at an illegal move, and at the end. */
static int diagnosis_rows(const moment *m, int width)
{
    enum { USUAL = 2, MOST = 5, LOST_IN_WRAPPING = 8 };
    bool applies = m->place->index == m->run->total.events || m->step->fault;
    int length = width_of(m->run->diagnosis);
    return length <= width ? 1
                           : MIN(1 + length / (width - LOST_IN_WRAPPING),
                                 applies && LINES >= USUAL_ROWS ? MOST : USUAL);
}

/* Takes its rows from the bottom of the area. */
static void draw_story(const moment *m, area *a)
{
    bool long_numbers = m->run->total.events > G_MAXUINT64 / G_MAXUINT16; /* 15 digits */
    bool long_values = !m->plugin && LINES >= USUAL_ROWS;
    const char *diagnosis = m->run->diagnosis;
    if (diagnosis)
        draw_remark(cut_bottom(a, diagnosis_rows(m, a->width - 2)), FAULT, PLAIN, diagnosis);

    draw_remark(cut_bottom(a, (long_numbers || long_values) && a->width < WIDE ? 3 : 2), ACCENT,
                STRONG, m->step->sentence);
    draw_slider(m, pen_at(cut_bottom(a, 1), 0));
}

static int code_width(const rt_run *run, int room)
{
    int widest = 0;
    for (unsigned line = 0; line < run->code_lines && widest < room; line++)
        widest = MAX(widest, width_of(run->code[line]));
    int wanted = widest + width_of(rt_count_text(run->code_lines).text) + 2;
    int most = MAX(room / 2, MIN(LONG_CODE_WIDTH, room - TREE_WIDTH));
    return MAX(CODE_WIDTH, MIN(MAX(wanted, room / 3), most));
}

static void draw_tree(const moment *m, area a)
{
    g_autofree char *constants = tell_constants(m);
    if (constants)
        put_wrapped(cut_bottom(&a, width_of(constants) > a.width ? 2 : 1), FAINT, constants);
    if (!draw_tree_diagram(m, a))
        draw_tree_outline(m, a);
}

static void draw_upper_panels(const moment *m, area a, int gap, int blank)
{
    enum { ORIGINS = 4, ORIGINS_AND_GOAL = 7, CODE_BEFORE_GOAL = 9 };
    area tree = cut_left(&a, a.width - gap - code_width(m->run, a.width));
    cut_left(&a, gap);
    draw_tree(m, tree);

    int code = 1 + (int)CLAMP(m->run->code_lines, 1, (unsigned)a.height);
    bool with_goal = a.height - blank - ORIGINS_AND_GOAL >= MIN(code, CODE_BEFORE_GOAL);
    int origins = with_goal ? ORIGINS_AND_GOAL : ORIGINS;
    draw_code(m, cut_top(&a, MIN(code, a.height - blank - origins)));
    cut_top(&a, blank || a.height > origins);
    draw_origins(m, with_goal ? a : cut_top(&a, ORIGINS));
}

/* The tree has the actions too, so their panel gives way to the data and the stack. */
static void draw_data_and_stack(const moment *m, area a, int gap)
{
    int width = a.width;
    draw_data(m, cut_left(&a, MIN(MAX(m->overview->data.width, LEAST_DATA_WIDTH),
                                  width * MOST_DATA_SHARE / 100)));
    cut_left(&a, gap);
    if (a.width >= ACTIONS_AND_STACK_WIDTH) {
        draw_actions(m, cut_left(&a, a.width * ACTIONS_SHARE / 100));
        cut_left(&a, gap);
    }
    draw_stack(m, a);
}

static void draw_lower_panels(const moment *m, area a, int gap)
{
    if (m->overview->data.count > 0) {
        draw_data_and_stack(m, a, gap);
        return;
    }
    int width = a.width;
    if (m->plugin) {
        draw_puzzle(m, cut_left(&a, width * PUZZLE_SHARE / 100));
        cut_left(&a, gap);
    }
    draw_actions(m, cut_left(&a, m->plugin ? width * MOVES_SHARE / 100 : (width - gap) / 2));
    cut_left(&a, gap);
    draw_stack(m, a);
}

/* Enough for the puzzle or the data and for the stack, as long as the tree keeps its half. */
static int lower_height(const moment *m, int room)
{
    enum { HEADING = 1, COLUMN_NAMES = 1, GHOST = 1 };
    int stack = COLUMN_NAMES + (int)m->run->depth + GHOST;
    int wanted = HEADING + MAX(stack, m->plugin ? m->plugin->terminal->height(m->run) : 0);
    int least = MIN(MAX(LOWER_HEIGHT, room / 3), room / 2);
    least =
        MAX(least, MIN(HEADING + m->overview->data.height, room * MOST_LOWER_SHARE_FOR_DATA / 100));
    return MAX(least, MIN(wanted, room * MOST_LOWER_SHARE / 100));
}

static void draw_moment(const moment *m, area a)
{
    int gap = COLS >= WIDE ? 4 : 2, blank = LINES >= TALL;
    draw_title(m, pen_at(cut_top(&a, 1 + blank), 0));
    draw_story(m, &a);
    cut_bottom(&a, blank);
    draw_lower_panels(m, cut_bottom(&a, lower_height(m, a.height)), gap);
    cut_bottom(&a, blank);
    draw_upper_panels(m, a, gap, blank);
}

typedef struct {
    const rt_step_place *place;
    const overview *overview;
    bool ghosts;
    area area;
} drawing;

static void draw_step(const drawing *d, const rt_run_step *step)
{
    const rt_trace *trace = d->place->trace;
    draw_moment(&(moment){d->place, &trace->run, trace->plugin, d->overview,
                          d->overview->graph->survey, step, d->ghosts},
                d->area);
}

static void draw_start(const drawing *d)
{
    const rt_step_place *place = d->place;
    const char *sentence = place->part.size.events == 0
                               ? "This run made no calls, so there is nothing to step through."
                               : "Press → to make the first call.";
    g_auto(rt_run_step) step = rt_step_up_to(place->trace, RT_STEP_START, 0, g_strdup(sentence));
    draw_step(d, &step);
}

/* An event and its stack last only as long as the visit, so the drawing is done inside it. */
static rt_next draw_event(const rt_event *event, void *data)
{
    const drawing *d = data;
    g_auto(rt_run_step) step = rt_step_of_event(d->place->trace, event);
    draw_step(d, &step);
    return RT_STOP;
}

area draw_panels(const rt_step_place *p, const overview *o, bool ghosts)
{
    area window = {0, 0, LINES, COLS};
    if (COLS < LEAST_COLUMNS || LINES < LEAST_ROWS) {
        g_autofree char *message =
            g_strdup_printf("This window is too small (%dx%d). Make it at least %dx%d, or press q.",
                            COLS, LINES, LEAST_COLUMNS, LEAST_ROWS);
        put_wrapped(window, PLAIN, message);
        return (area){0};
    }
    if (COLS >= WIDE)
        window = (area){0, 1, LINES, COLS - 2};
    area last_line = cut_bottom(&window, 1);
    drawing d = {p, o, ghosts, window};
    if (p->index == 0)
        draw_start(&d);
    else
        rt_trace_walk(p->trace, (rt_window){.first = p->index}, draw_event, &d);
    return last_line;
}
