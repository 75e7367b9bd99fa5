/* The tree as an outline, for any size: the innermost open frames are unfolded into their calls and
 * actions, in order of time, and other frames only as far as there is room. Its rows are events, so
 * it is a walk that stores nothing, however many calls or actions a frame has. */
#include "terminal/panels.h"

enum {
    ROOMY = 50, /* columns; with fewer, calls and moves are written briefly */
    SHORT_NAME = 5,
    MOST_FOR_RESULT = 8,
    FOLD_WIDTH = 3,
    SMALL_RUN = 4000, /* events, which can be walked many times for one key */
    INDENT = 2,
    COLUMNS_AN_INDENT = 8, /* so that indents take at most a quarter of a row */
    ROWS_AN_INDENT = 3,    /* a frame, a call that is over, and an action */
    MOST_INDENTS = 64,
};

typedef struct {
    const moment *moment;
    area area;
    rt_window window;
    unsigned top_depth;
    unsigned unfolded; /* levels, from the top, at which even frames that are not open unfold */
    rt_count current;  /* the event whose row is lit */
    rt_count row, current_row; /* counted from the start of the window */
    rt_count first_row;        /* in view */
    /* By indent: the row that the next branch comes down from, and whether that is a branch too. */
    struct {
        rt_count row;
        bool is_branch;
    } above[MOST_INDENTS + 3]; /* from 0, and then an action and what it would hold */
} outline;

static bool is_open(const outline *o, const rt_frame *frame)
{
    rt_count now = o->moment->place->index;
    return frame->before.events < now && (now < rt_frame_end(frame) || frame->ending == RT_OPEN);
}

static bool is_unfolded(const outline *o, const rt_frame *frame)
{
    return is_open(o, frame) || frame->depth < o->top_depth + o->unfolded;
}

static rt_count end_of_view(const outline *o)
{
    return o->first_row + (unsigned)o->area.height;
}

/* A pen at that indent of a row. Out of view it writes nothing. */
static pen pen_for(const outline *o, rt_count row, unsigned indent)
{
    bool in_view = o->first_row <= row && row < end_of_view(o);
    pen p = pen_at(o->area, in_view ? (int)(row - o->first_row) : -1);
    p.x += INDENT * (int)indent;
    p.lit = o->current >= o->window.first && row == o->current_row;
    return p;
}

static void put_line(const outline *o, rt_count row, unsigned indent, const char *glyphs)
{
    pen p = pen_for(o, row, indent - 1);
    put(&p, FAINT, glyphs);
}

/* Every branch is drawn as its frame's last. If another follows, it joins the two. */
static void draw_branch(outline *o, unsigned indent)
{
    rt_count above = o->above[indent].row;
    if (o->above[indent].is_branch)
        put_line(o, above, indent, "├");
    for (rt_count row = MAX(above + 1, o->first_row); row < MIN(o->row, end_of_view(o)); row++)
        put_line(o, row, indent, "│");
    put_line(o, o->row, indent, "└╴");
    o->above[indent].row = o->row;
    o->above[indent].is_branch = true;
}

/* A number takes at most a sixth of the row. */
static rt_digits brief(const outline *o, rt_count number)
{
    return count_within(number, 1 + o->area.width / 6);
}

static void put_fold(const outline *o, pen *p, const rt_frame *frame)
{
    g_autofree char *inside = rt_tell_inside(o->moment->place->trace, frame);
    put(p, FAINT, " ⋯ ");
    if (width_of(inside) <= p->end - p->x)
        put(p, FAINT, inside);
}

/* The name of a run's only function is the first thing to go when room is short, and then the
 * names of its arguments. Room is kept for the result, so a row does not change as it returns. */
static void put_call(const outline *o, pen *p, style s, const rt_frame *frame)
{
    const moment *m = o->moment;
    bool is_alone = m->run->function_count == 1, is_tight = o->area.width < ROOMY;
    bool has_long_name = width_of(frame->site->function->name) > SHORT_NAME;
    const call_style styles[] = {
        {is_alone && is_tight && has_long_name, NAMES_IF_NEEDED, is_tight ? IN_BRIEF : IN_FULL},
        {is_alone, NAMES_IF_NEEDED, IN_BRIEF},
        {is_alone, NO_NAMES, IN_BRIEF},
    };
    g_autofree char *result = tell_result(m, frame), *call = NULL;
    int room = p->end - p->x - (result ? MIN(1 + width_of(result), MOST_FOR_RESULT) : 0);
    for (size_t i = 0; i < G_N_ELEMENTS(styles) && (!call || width_of(call) > room); i++) {
        g_free(call);
        call = tell_call(m, frame, styles[i]);
    }
    put(p, s, call);
}

static void draw_frame(const outline *o, pen p, const rt_frame *frame)
{
    const moment *m = o->moment;
    bool to_come = frame->before.events >= m->place->index, open = is_open(o, frame);

    g_autofree char *number = g_strdup_printf("(%s) ", brief(o, frame->number).text);
    put(&p, to_come || !frame->number ? FAINT : FRAME_NUMBER, frame->number ? number : "( ) ");
    put_call(o, &p, to_come ? FAINT : open ? STRONG : PLAIN, frame);
    if (!to_come && !open) {
        g_autofree char *ending = tell_result(m, frame);
        put(&p, PLAIN, " ");
        put(&p, frame->ending == RT_RAISED ? FAULT : PLAIN, ending ? ending : "✓");
    }
    if (frame->fault && m->place->index >= rt_frame_end(frame)) {
        put(&p, FAULT, " ");
        put(&p, FAULT, frame->fault);
    }
    bool has_inside = frame->size.events > 2; /* more than its call and its return */
    if (!is_unfolded(o, frame) && has_inside && p.end - p.x >= FOLD_WIDTH)
        put_fold(o, &p, frame);
}

static char *action_words(const outline *o, const rt_action *action)
{
    const moment *m = o->moment;
    const rt_terminal_plugin *puzzle = m->plugin ? m->plugin->terminal : NULL;
    if (!puzzle || !puzzle->piece(action) || o->area.width >= ROOMY)
        return g_strdup(action->text);
    g_autofree char *way = puzzle->tell_way(m->run, action, o->area.width / 3);
    return g_strdup_printf("%s %u: %s", puzzle->piece_word, puzzle->piece(action), way);
}

static void draw_action(const outline *o, pen p, const rt_event *event)
{
    bool to_come = event->index > o->moment->place->index;

    g_autofree char *order =
        g_strdup_printf("%s%s ", to_come ? "◇" : "◆", brief(o, event->order).text);
    put(&p, to_come ? FAINT : ACCENT, order);
    g_autofree char *words = action_words(o, event->action);
    put(&p, to_come ? FAINT : event->action->fault ? FAULT : PLAIN, words);
}

/* A hidden call has one only while it runs. */
static bool has_row(const outline *o, const rt_event *event)
{
    if (event->kind != RT_CALL)
        return event->kind == RT_ACTION;
    return event->index == o->current ||
           !rt_frame_is_hidden(event->frame, o->moment->ghosts, o->top_depth);
}

static void draw_content(const outline *o, const rt_event *event, unsigned indent)
{
    pen p = pen_for(o, o->row, 0);
    if (p.lit)
        pen_light(&p);
    p.x += INDENT * (int)indent;
    if (event->action)
        draw_action(o, p, event);
    else
        draw_frame(o, p, event->frame);
}

/* Below the view it goes on only to see which of the lines in view lead further. */
static rt_next draw_row(const rt_event *event, void *data)
{
    outline *o = data;
    if (!has_row(o, event))
        return RT_GO_ON;
    unsigned indent = event->frame->depth - o->top_depth + (event->action != NULL);
    bool below = o->row >= end_of_view(o);
    if (o->row >= o->first_row && !below)
        draw_content(o, event, indent);
    if (indent > 0)
        draw_branch(o, indent);
    o->above[indent + 1].row = o->row++;
    o->above[indent + 1].is_branch = false;
    if (below)
        return indent <= 1 ? RT_STOP : RT_SKIP;
    return is_unfolded(o, event->frame) ? RT_GO_ON : RT_SKIP;
}

static rt_next count_row(const rt_event *event, void *data)
{
    outline *o = data;
    if (!has_row(o, event))
        return RT_GO_ON;
    if (event->index <= o->current)
        o->current_row = o->row;
    if (o->row++ >= o->current_row + (unsigned)o->area.height)
        return RT_STOP;
    return is_unfolded(o, event->frame) ? RT_GO_ON : RT_SKIP;
}

/* Exact up to a screenful past the current row, which is all that matters. */
static rt_count count_rows(outline *o)
{
    o->row = 0;
    rt_trace_walk(o->moment->place->trace, o->window, count_row, o);
    return o->row;
}

static int most_indents(const outline *o)
{
    return MIN(o->area.width / COLUMNS_AN_INDENT, MOST_INDENTS);
}

/* In a small run, spare rows go to unfolding whole levels. */
static void unfold_while_it_fits(outline *o)
{
    if (o->moment->place->part.size.events > SMALL_RUN)
        return;
    outline more = *o;
    for (more.unfolded++;
         (int)more.unfolded <= most_indents(o) && count_rows(&more) <= (unsigned)o->area.height;
         more.unfolded++)
        o->unfolded = more.unfolded;
}

/* Starts from a caller of the running frame, as far up as there is room to indent. */
static void choose_top(outline *o)
{
    const rt_selection *part = &o->moment->place->part;
    const rt_frame *top = o->moment->step->running;
    int levels = MIN((o->area.height + ROWS_AN_INDENT - 1) / ROWS_AN_INDENT, most_indents(o));
    for (; top && levels > 0; levels--)
        top = top->parent;
    bool inner = top && top->depth > part->depth;
    o->top_depth = inner ? top->depth : part->depth;
    o->window = inner ? (rt_window){top->before.events + 1, rt_frame_end(top), false} : part->scope;
}

void draw_tree_outline(const moment *m, area a)
{
    outline o = {.moment = m, .area = a, .unfolded = m->run->roots == 1};
    const rt_run_step *step = m->step;
    if (step->frame)
        o.current = step->kind == RT_STEP_ACTION ? step->index : step->frame->before.events + 1;
    choose_top(&o);
    o.area = o.top_depth > m->place->part.depth
                 ? put_heading(a, "Call tree, from level %u", o.top_depth)
                 : put_heading(a, "Call tree");
    unfold_while_it_fits(&o);
    rt_count rows = count_rows(&o);
    o.first_row = first_in_view(o.current_row, rows, o.area.height);
    o.row = 0;
    rt_trace_walk(m->place->trace, o.window, draw_row, &o);
}
