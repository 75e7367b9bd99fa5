/* The first action in which two runs differ. One run is walked, and the other looked up. */
#include "compare/sameness.h"

#include <string.h>

/* Finding a place in a recording may take a pass over it, so its actions are read in batches. */
enum { BATCH = 1 << 18 };

/* An action, or the result of a return that takes an action's place. */
typedef struct {
    rt_action action;
    const rt_value *result;
} action_or_result;

typedef struct {
    const rt_trace *other;
    GArray *actions;             /* a batch of the other run's, if it is a recording */
    rt_count before_batch;       /* how many come before those */
    unsigned partner[RT_SHAPES]; /* else, for each shape, one of the other's that does the same */
    rt_count difference;
} matcher;

bool rt_actions_are_comparable(const rt_trace *left, const rt_trace *right)
{
    return left->plugin == right->plugin &&
           strcmp(left->run.action_word, right->run.action_word) == 0;
}

static action_or_result action_of(const rt_event *event)
{
    return event->action ? (action_or_result){.action = *event->action}
                         : (action_or_result){.result = event->frame->result};
}

static bool actions_match(const rt_plugin *plugin, action_or_result a, action_or_result b)
{
    bool same = plugin ? plugin->same_move(&a.action, &b.action)
                       : g_strcmp0(a.action.text, b.action.text) == 0;
    return same &&
           (a.result && b.result ? rt_values_match(a.result, b.result) : a.result == b.result);
}

static rt_next keep_action(const rt_event *event, void *actions)
{
    action_or_result kept = action_of(event);
    g_array_append_val(actions, kept);
    return ((GArray *)actions)->len < BATCH ? RT_GO_ON : RT_STOP;
}

/* The orders that are asked for only rise. */
static action_or_result from_batch(matcher *m, rt_count order)
{
    if (order > m->before_batch + m->actions->len) {
        rt_window rest = {.first = rt_trace_find_action(m->other, order), .actions_only = true};
        m->before_batch = order - 1;
        rt_trace_walk(m->other, rest, keep_action, g_array_set_size(m->actions, 0));
    }
    return g_array_index(m->actions, action_or_result, (size_t)(order - 1 - m->before_batch));
}

typedef struct {
    rt_count actions;
    action_or_result found;
    unsigned shape; /* of a frame that begins with that action and has so many `actions`; or 0 */
} lookup;

static rt_next take_found(const rt_event *event, void *data)
{
    lookup *l = data;
    l->found = action_of(event);
    for (const rt_frame *frame = event->frame; frame; frame = frame->parent)
        if (frame->before.actions + 1 == event->order && frame->size.actions == l->actions)
            l->shape = frame->shape;
    return RT_STOP;
}

static lookup look_up(matcher *m, rt_count order, rt_count actions)
{
    lookup l = {.actions = actions};
    if (m->actions)
        l.found = from_batch(m, order);
    else
        rt_trace_walk(m->other, (rt_window){.first = rt_trace_find_action(m->other, order)},
                      take_found, &l);
    return l;
}

/* The walk ends at the first difference, so a pair of shapes that comes again was the same. */
static bool matched_before(matcher *m, const rt_frame *frame)
{
    if (m->actions || frame->before.actions >= m->other->run.total.actions)
        return false;
    unsigned shape = look_up(m, frame->before.actions + 1, frame->size.actions).shape;
    bool again = shape && m->partner[frame->shape] == shape;
    m->partner[frame->shape] = shape;
    return again;
}

static rt_next match_event(const rt_event *event, void *data)
{
    matcher *m = data;
    if (event->kind == RT_CALL)
        return event->frame->size.actions == 0 || matched_before(m, event->frame) ? RT_SKIP
                                                                                  : RT_GO_ON;
    if (!event->order ||
        (event->order <= m->other->run.total.actions &&
         actions_match(m->other->plugin, action_of(event), look_up(m, event->order, 0).found)))
        return RT_GO_ON;
    m->difference = event->order;
    return RT_STOP;
}

static bool is_recording(const rt_trace *trace)
{
    return rt_trace_frame_at(trace, 1).shape == 0;
}

rt_count rt_first_difference(const rt_trace *left, const rt_trace *right)
{
    const rt_trace *walked = is_recording(left) ? right : left;
    matcher m = {.other = walked == left ? right : left};
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(action_or_result));
    m.actions = is_recording(m.other) ? actions : NULL;
    rt_trace_walk(walked, (rt_window){0}, match_event, &m);
    rt_count total = walked->run.total.actions;
    return m.difference || total == m.other->run.total.actions ? m.difference : total + 1;
}
