/* Finding one's place in a trace. Each search is a walk that skips all but the way there. */
#include "trace/trace.h"

typedef struct {
    rt_count wanted, found;
} search;

static rt_next look_for_action(const rt_event *event, void *data)
{
    search *s = data;
    if (event->order == s->wanted) {
        s->found = event->index;
        return RT_STOP;
    }
    const rt_frame *frame = event->frame;
    return frame->before.actions + frame->size.actions < s->wanted ? RT_SKIP : RT_GO_ON;
}

rt_count rt_trace_find_action(const rt_trace *trace, rt_count order)
{
    search s = {order, 0};
    if (order > 0)
        rt_trace_walk(trace, (rt_window){0}, look_for_action, &s);
    return s.found;
}

static rt_next look_for_frame(const rt_event *event, void *data)
{
    search *s = data;
    const rt_frame *frame = event->frame;
    if (frame->number == s->wanted) {
        s->found = event->index;
        return RT_STOP;
    }
    return frame->before.frames + frame->size.frames < s->wanted ? RT_SKIP : RT_GO_ON;
}

rt_count rt_trace_find_frame(const rt_trace *trace, rt_count number)
{
    search s = {number, 0};
    if (number > 0)
        rt_trace_walk(trace, (rt_window){0}, look_for_frame, &s);
    return s.found;
}

static rt_next copy_frame(const rt_event *event, void *data)
{
    *(rt_frame *)data = *event->frame;
    return RT_STOP;
}

rt_frame rt_trace_frame_at(const rt_trace *trace, rt_count index)
{
    rt_frame frame = {.details = &rt_no_details};
    if (index > 0)
        rt_trace_walk(trace, (rt_window){.first = index}, copy_frame, &frame);
    frame.parent = NULL; /* it lasted only as long as the walk */
    return frame;
}

rt_count rt_event_actions_done(const rt_event *event)
{
    const rt_frame *frame = event->frame;
    rt_count so_far = frame->before.actions + (event->kind == RT_RETURN ? frame->size.actions : 0);
    return event->order ? event->order : so_far;
}

static rt_next count_actions(const rt_event *event, void *data)
{
    *(rt_count *)data = rt_event_actions_done(event);
    return RT_STOP;
}

rt_count rt_trace_actions_at(const rt_trace *trace, rt_count index)
{
    rt_count actions = index > 0 ? trace->run.total.actions : 0;
    if (index > 0)
        rt_trace_walk(trace, (rt_window){.first = index}, count_actions, &actions);
    return actions;
}

static rt_next copy_position(const rt_event *event, void *data)
{
    *(rt_position *)data = *rt_event_position(event);
    return RT_STOP;
}

rt_position rt_position_at(const rt_trace *trace, rt_count index)
{
    rt_position position = trace->plugin ? trace->plugin->start(&trace->run) : (rt_position){0};
    if (trace->plugin && index > 0)
        rt_trace_walk(trace, (rt_window){.first = MIN(index, trace->run.total.events)},
                      copy_position, &position);
    return position;
}
