/* Walks a trace once, and keeps each call, action and return that is to be shown. */
#include "stack/history.h"

#include "story/step.h"
#include "tree/graph/depth.h"

enum { MOST_BOXES = 20000, RUNAWAY_LEVELS = 6 };

typedef struct {
    rt_history *history;
    unsigned levels;
    GArray *stack; /* of the indexes of frames */
} collector;

static unsigned running(const collector *c)
{
    return g_array_index(c->stack, unsigned, c->stack->len - 1);
}

static void push(collector *c, const rt_frame *frame)
{
    rt_history *history = c->history;
    if (c->stack->len > 0)
        rt_history_frame_at(history, running(c))->calls++;
    g_array_append_val(c->stack, history->frames->len);
    rt_history_frame copy = {*frame, .level = c->stack->len};
    copy.frame.parent = NULL;
    g_array_append_val(history->frames, copy);
    history->height = MAX(history->height, copy.level);
}

static void add_step(collector *c, const rt_event *event)
{
    rt_history_step step = {event->kind, running(c),
                            event->action ? *event->action : (rt_action){0}};
    rt_history_frame *frame = rt_history_frame_at(c->history, step.frame);
    frame->actions += event->kind == RT_ACTION;
    frame->last_step = c->history->steps->len;
    g_array_append_val(c->history->steps, step);
    c->history->boxes += c->stack->len;
}

static rt_next collect(const rt_event *event, void *data)
{
    collector *c = data;
    const rt_selection *selection = c->history->selection;
    if (rt_frame_is_hidden(event->frame, selection->ghosts, selection->depth))
        return RT_SKIP;
    if (event->frame->depth - selection->depth >= c->levels) {
        c->history->cut = true;
        return RT_SKIP;
    }
    if (event->kind == RT_CALL)
        push(c, event->frame);
    add_step(c, event);
    if (event->kind == RT_RETURN)
        g_array_set_size(c->stack, c->stack->len - 1);
    return c->history->boxes > MOST_BOXES ? RT_STOP : RT_GO_ON;
}

/* Only now do the frames keep their places, so that each can point to its caller. */
static void survey(rt_history *history)
{
    g_autofree const rt_frame **callers = g_new0(const rt_frame *, history->height + 1);
    GPtrArray *frames = g_ptr_array_sized_new(history->frames->len);
    for (guint i = 0; i < history->frames->len; i++) {
        rt_history_frame *shown = rt_history_frame_at(history, i);
        shown->frame.parent = callers[shown->level - 1];
        callers[shown->level] = &shown->frame;
        g_ptr_array_add(frames, &shown->frame);
    }
    rt_survey_request request = {history->options->shown, history->options->hidden, false};
    history->survey = rt_survey_new(&history->trace->run, frames, &request);
}

rt_history *rt_history_of(const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection, unsigned levels)
{
    g_autoptr(rt_history) history = g_new(rt_history, 1);
    *history =
        (rt_history){trace, options, selection, g_array_new(FALSE, FALSE, sizeof(rt_history_frame)),
                     .steps = g_array_new(FALSE, FALSE, sizeof(rt_history_step))};
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(unsigned));
    collector c = {history, levels, stack};
    if (selection->size.events > 0)
        rt_trace_walk(trace, selection->scope, collect, &c);
    if (history->boxes > MOST_BOXES)
        return NULL;
    survey(history);
    return g_steal_pointer(&history);
}

void rt_history_free(rt_history *history)
{
    rt_survey_free(history->survey);
    g_array_unref(history->frames);
    g_array_unref(history->steps);
    g_free(history);
}

bool rt_refuse_stack(const char *cause, unsigned levels, rt_error *error)
{
    if (levels == 0)
        return rt_fail(error, "%s; take a part with --frame, or a smaller input", cause);
    return rt_fail(error, "%s; take a part with --frame, or --depth %u would fit", cause, levels);
}

static rt_fit try_levels(unsigned levels, void *data)
{
    const rt_history *wanted = data;
    g_autoptr(rt_history) history =
        rt_history_of(wanted->trace, wanted->options, wanted->selection, levels);
    return history ? RT_FITS : RT_TOO_LARGE;
}

unsigned rt_history_levels(const rt_trace *trace, const rt_options *options)
{
    if (options->depth)
        return options->depth;
    return rt_trace_ran_away(trace) ? RUNAWAY_LEVELS : RT_ALL_LEVELS;
}

rt_history *rt_history_for(const rt_trace *trace, const rt_options *options,
                           const rt_selection *selection, rt_error *error)
{
    unsigned levels = rt_history_levels(trace, options);
    rt_history *history = rt_history_of(trace, options, selection, levels);
    if (history)
        return history;
    g_autofree char *cause = g_strdup_printf(
        "--stack draws up to %s boxes, and this run needs more", rt_count_grouped(MOST_BOXES).text);
    rt_history wanted = {.trace = trace, .options = options, .selection = selection};
    rt_refuse_stack(cause, rt_deepest_fit(levels, try_levels, &wanted), error);
    return NULL;
}
