/* Walking a recording. It keeps a stack of its own, since a run may be 100,000 frames deep. */
#include "trace/recording.h"

typedef struct {
    rt_frame frame;
    unsigned calls_made;
} level;

typedef struct {
    const rt_recording *recording;
    rt_walk *walk;
    level *stack; /* entry 0 stands for the top level, and has no frame */
    level *top;
    unsigned next_action;
} replay;

static const rt_action *take_action(replay *r)
{
    const rt_action *action = &g_array_index(r->recording->actions, rt_action, r->next_action++);
    if (r->walk->plugin && rt_position_is_known(&r->recording->trace.run, r->next_action))
        r->walk->plugin->play(&r->walk->position, action);
    return action;
}

static void skip_actions(replay *r, unsigned count)
{
    if (!r->walk->plugin || r->walk->stopped) {
        r->next_action += count;
        return;
    }
    for (; count > 0; count--)
        take_action(r);
}

static rt_tally size_of(const rt_stored_call *call, bool returns_are_actions)
{
    unsigned events = call->frames + call->returns + 2 * call->ghosts + call->actions;
    return (rt_tally){call->frames, call->ghosts,
                      returns_are_actions ? call->returns : call->actions, events};
}

static void replay_call(replay *r)
{
    size_t index = (size_t)(r->walk->done.frames + r->walk->done.ghosts);
    const rt_stored_call *call = r->recording->calls->pdata[index];
    level *caller = r->top++;
    *r->top = (level){.frame = {
                          .parent = caller == r->stack ? NULL : &caller->frame,
                          .site = call->as_operand.site,
                          .args = call->as_operand.args,
                          .result = call->as_operand.result,
                          .fault = call->fault,
                          .size = size_of(call, r->walk->returns_are_actions),
                          .nth = ++caller->calls_made,
                          .return_line = call->return_line,
                          .disk = call->piece,
                          .ending = call->ending,
                          .details = call->details,
                      }};
    if (!rt_walk_call(r->walk, &r->top->frame))
        skip_actions(r, call->actions);
}

static void walk_recording(const rt_trace *trace, rt_walk *walk)
{
    const rt_recording *recording = (const rt_recording *)trace;
    g_autofree level *stack = g_new(level, trace->run.depth + 2);
    replay r = {recording, walk, stack, stack, 0};
    stack->calls_made = 0;
    while (!walk->stopped && walk->done.events < recording->kinds->len) {
        rt_event_kind kind = recording->kinds->data[(size_t)walk->done.events];
        if (kind == RT_CALL)
            replay_call(&r);
        else if (kind == RT_ACTION)
            rt_walk_action(walk, &r.top->frame, take_action(&r));
        else
            rt_walk_return(walk, &(r.top--)->frame);
    }
}

static void clear_recording(rt_trace *trace)
{
    rt_recording *recording = (rt_recording *)trace;
    g_byte_array_unref(recording->kinds);
    g_ptr_array_unref(recording->calls);
    g_array_unref(recording->actions);
}

rt_recording *rt_recording_new(const char *subject)
{
    rt_recording *recording = rt_trace_new(sizeof *recording, subject);
    recording->trace.walk = walk_recording;
    recording->trace.clear = clear_recording;
    recording->kinds = g_byte_array_new();
    recording->calls = g_ptr_array_new();
    recording->actions = g_array_new(FALSE, FALSE, sizeof(rt_action));
    return recording;
}
