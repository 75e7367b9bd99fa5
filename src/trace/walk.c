/* The bookkeeping of a walk: numbering events, keeping to the window, and deciding what to skip. */
#include "trace/trace.h"

void rt_tally_add(rt_tally *sum, const rt_tally *more)
{
    sum->frames += more->frames;
    sum->ghosts += more->ghosts;
    sum->actions += more->actions;
    sum->events += more->events;
}

rt_count rt_frame_end(const rt_frame *frame)
{
    return frame->before.events + frame->size.events;
}

bool rt_frame_is_idle(const rt_frame *frame)
{
    bool only_returns = frame->size.events == 2 && frame->ending == RT_RETURNED;
    for (unsigned i = 0; only_returns && i < frame->details->variable_count; i++)
        only_returns = frame->details->variables[i].role != RT_AFTER;
    return !frame->number || (only_returns && !frame->result && !frame->fault);
}

void rt_trace_walk(const rt_trace *trace, rt_window window, rt_visitor visit, void *data)
{
    rt_walk walk = {.run = &trace->run,
                    .window = window,
                    .visit = visit,
                    .data = data,
                    .plugin = trace->plugin,
                    .returns_are_actions = trace->run.returns_are_actions};
    if (walk.plugin)
        walk.position = walk.plugin->start(&trace->run);
    if (window.last == 0)
        walk.window.last = trace->run.total.events;
    if (window.first <= walk.window.last)
        trace->walk(trace, &walk);
}

static inline rt_next announce(rt_walk *walk, rt_event_kind kind, const rt_frame *frame,
                               const rt_action *action, bool ordered)
{
    rt_count index = ++walk->done.events, order = ordered ? ++walk->done.actions : 0;
    if (walk->stopped || index > walk->window.last) {
        walk->stopped = true;
        return RT_STOP;
    }
    if (index < walk->window.first || (walk->window.actions_only && !ordered))
        return RT_GO_ON;
    rt_event event = {kind,     index,  order,
                      frame,    action, walk->plugin ? (const void *)&walk->position : NULL,
                      walk->run};
    rt_next next = walk->visit(&event, walk->data);
    walk->stopped = next == RT_STOP;
    return next;
}

static bool return_is_ordered(const rt_walk *walk, const rt_frame *frame)
{
    return walk->returns_are_actions && frame->number != 0 && frame->ending != RT_OPEN;
}

bool rt_walk_call(rt_walk *walk, rt_frame *frame)
{
    bool ghost = frame->size.frames == 0;
    frame->before = walk->done;
    frame->depth = frame->parent ? frame->parent->depth + 1 : 1;
    frame->number = ghost ? 0 : walk->done.frames + 1;
    if (ghost)
        walk->done.ghosts++;
    else
        walk->done.frames++;

    rt_next next = announce(walk, RT_CALL, frame, NULL, false);
    if (ghost || (next == RT_GO_ON && rt_frame_end(frame) >= walk->window.first))
        return true;

    /* Count all of the frame but its return, which is still to be announced. */
    walk->done = frame->before;
    rt_tally_add(&walk->done, &frame->size);
    walk->done.events -= frame->ending != RT_OPEN;
    walk->done.actions -= return_is_ordered(walk, frame);
    return false;
}

void rt_walk_action(rt_walk *walk, const rt_frame *frame, const rt_action *action)
{
    announce(walk, RT_ACTION, frame, action, true);
}

void rt_walk_return(rt_walk *walk, const rt_frame *frame)
{
    announce(walk, RT_RETURN, frame, NULL, return_is_ordered(walk, frame));
}
