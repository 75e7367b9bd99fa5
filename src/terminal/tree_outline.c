/* The tree as an outline, for any size: the innermost open frames are unfolded into their calls and
 * actions, in order of time, and other frames only as far as there is room. */
#include "terminal/panels.h"

enum { ROOMY = 50, SHORT_NAME = 5, FOLD_WIDTH = 3, SMALL_RUN = 4000 };

typedef struct {
    const moment *moment;
    area area;
    rt_window window;
    unsigned top_depth;
    unsigned unfolded; /* levels, from the top, at which even frames that are not open unfold */
    rt_count current;  /* the event whose row is lit */
    rt_count row, current_row; /* counted from the start of the window */
    rt_count first_row;        /* in view */
    rt_tally seen;             /* up to the event being visited */
    bool drawing;              /* or else only counting rows */
} outline;

static rt_tally tally_after(const rt_frame *frame)
{
    return (rt_tally){frame->before.frames + frame->size.frames,
                      frame->before.ghosts + frame->size.ghosts,
                      frame->before.actions + frame->size.actions, rt_frame_end(frame)};
}

static bool is_open(const outline *o, const rt_frame *frame)
{
    rt_count now = o->moment->place->index;
    return frame->before.events < now && (now < rt_frame_end(frame) || frame->ending == RT_OPEN);
}

static bool is_unfolded(const outline *o, const rt_frame *frame)
{
    return is_open(o, frame) || frame->depth < o->top_depth + o->unfolded;
}

/* Whether the frame has rows still to come, once this much has been seen. */
static bool goes_on(const outline *o, const rt_frame *frame, rt_tally seen)
{
    rt_tally all = tally_after(frame);
    bool ghost_to_come = o->moment->ghosts ? all.ghosts > seen.ghosts
                                           : o->current > seen.events && o->current < all.events;
    return all.frames > seen.frames || ghost_to_come ||
           (all.actions > seen.actions && !o->moment->run->returns_are_actions);
}

/* The lines that pass a row inside this frame, on their way to the later rows of its callers. */
static void put_passing_lines(const outline *o, pen *p, const rt_frame *frame)
{
    if (frame->depth <= o->top_depth)
        return;
    put_passing_lines(o, p, frame->parent);
    put(p, FAINT, goes_on(o, frame->parent, tally_after(frame)) ? "│ " : "  ");
}

static void put_branch(const outline *o, pen *p, const rt_frame *owner, rt_tally seen)
{
    put_passing_lines(o, p, owner);
    put(p, FAINT, goes_on(o, owner, seen) ? "├╴" : "└╴");
}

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

/* The name of a run's only function is the first thing to go when room is short. */
static void put_call(const outline *o, pen *p, style s, const rt_frame *frame)
{
    const moment *m = o->moment;
    g_autofree char *call = rt_tell_call(m->place->trace, frame);
    bool nameless = o->area.width < ROOMY && m->run->function_count == 1 &&
                    width_of(frame->site->function->name) > SHORT_NAME;
    put(p, s, nameless ? arguments_of(call) : call);
}

static void draw_frame(const outline *o, pen p, const rt_frame *frame)
{
    const moment *m = o->moment;
    bool to_come = frame->before.events >= m->place->index, open = is_open(o, frame);
    if (frame->depth > o->top_depth)
        put_branch(o, &p, frame->parent, tally_after(frame));
    g_autofree char *number = g_strdup_printf("(%s) ", brief(o, frame->number).text);
    put(&p, to_come || !frame->number ? FAINT : FRAME_NUMBER, frame->number ? number : "( ) ");
    put_call(o, &p, to_come ? FAINT : open ? STRONG : PLAIN, frame);
    if (!to_come && !open) {
        g_autofree char *ending = rt_tell_result(m->place->trace, frame);
        put(&p, PLAIN, " ");
        put(&p, frame->ending == RT_RAISED ? FAULT : PLAIN, ending ? ending : "✓");
    }
    if (frame->fault && m->place->index >= rt_frame_end(frame)) {
        put(&p, FAULT, " ");
        put(&p, FAULT, frame->fault);
    }
    if (!is_unfolded(o, frame) && frame->size.events > 2 && p.end - p.x >= FOLD_WIDTH)
        put_fold(o, &p, frame);
}

static char *action_words(const outline *o, const rt_action *action)
{
    const rt_puzzle *puzzle = o->moment->run->puzzle;
    if (!puzzle || !action->move.disk || o->area.width >= ROOMY)
        return g_strdup(action->text);
    g_autofree char *pegs = pegs_of_move(puzzle, action->move, o->area.width / 3);
    return g_strdup_printf("disk %u: %s", action->move.disk, pegs);
}

static void draw_action(const outline *o, pen p, const rt_event *event)
{
    bool to_come = event->index > o->moment->place->index;
    put_branch(o, &p, event->frame, o->seen);
    g_autofree char *order =
        g_strdup_printf("%s%s ", to_come ? "◇" : "◆", brief(o, event->order).text);
    put(&p, to_come ? FAINT : ACCENT, order);
    g_autofree char *words = action_words(o, event->action);
    put(&p, to_come ? FAINT : event->action->fault ? FAULT : PLAIN, words);
}

static void keep_tally(outline *o, const rt_event *event)
{
    if (event->kind == RT_RETURN) {
        o->seen = tally_after(event->frame);
    } else if (event->kind == RT_CALL) {
        o->seen = event->frame->before;
        o->seen.frames += event->frame->number != 0;
    } else {
        o->seen.actions = event->order;
    }
    o->seen.events = event->index;
}

static bool has_row(const outline *o, const rt_event *event)
{
    if (event->kind != RT_CALL)
        return event->kind == RT_ACTION;
    return !rt_frame_is_idle(event->frame) || o->moment->ghosts || event->index == o->current ||
           event->frame->depth == o->top_depth;
}

static void draw_row(const outline *o, const rt_event *event)
{
    pen p = pen_at(o->area, (int)(o->row - o->first_row));
    if (event->index == o->current)
        pen_light(&p);
    if (event->action)
        draw_action(o, p, event);
    else
        draw_frame(o, p, event->frame);
}

static rt_next visit(const rt_event *event, void *data)
{
    outline *o = data;
    keep_tally(o, event);
    if (!has_row(o, event))
        return RT_GO_ON;
    if (event->index <= o->current)
        o->current_row = o->row;
    if (o->drawing && o->row >= o->first_row)
        draw_row(o, event);
    if (o->row++ >= (o->drawing ? o->first_row : o->current_row) + (unsigned)o->area.height)
        return RT_STOP;
    return is_unfolded(o, event->frame) ? RT_GO_ON : RT_SKIP;
}

/* Exact up to a screenful past the current row, which is all that matters. */
static rt_count count_rows(outline *o)
{
    o->row = 0;
    rt_trace_walk(o->moment->place->trace, o->window, visit, o);
    return o->row;
}

static int most_indents(const outline *o)
{
    return o->area.width / 8;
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
    const rt_frame *top = o->moment->running;
    int levels = MIN((o->area.height + 2) / 3, most_indents(o));
    for (; top && levels > 0; levels--)
        top = top->parent;
    bool inner = top && top->depth > part->depth;
    o->top_depth = inner ? top->depth : part->depth;
    o->window = inner ? (rt_window){top->before.events + 1, rt_frame_end(top), false} : part->scope;
}

void draw_tree_outline(const moment *m, area a)
{
    outline o = {.moment = m, .area = a, .unfolded = m->run->roots == 1};
    if (m->event)
        o.current = m->event->action ? m->event->index : m->event->frame->before.events + 1;
    choose_top(&o);
    o.area = o.top_depth > m->place->part.depth
                 ? put_heading(a, "Call tree, from level %u", o.top_depth)
                 : put_heading(a, "Call tree");
    unfold_while_it_fits(&o);
    rt_count rows = count_rows(&o);
    o.first_row = first_in_view(o.current_row, rows, o.area.height);
    o.row = 0;
    o.drawing = true;
    rt_trace_walk(m->place->trace, o.window, visit, &o);
}
