/* Where each way of stepping leads. */
#include "terminal/place.h"

static rt_count within_part(const place *p, rt_count index)
{
    return MIN(MAX(index, place_start(p)), place_end(p));
}

rt_count place_start(const place *p)
{
    return p->part.before.events;
}

rt_count place_end(const place *p)
{
    return p->part.before.events + p->part.size.events;
}

rt_count place_next(const place *p)
{
    return within_part(p, p->index + 1);
}

rt_count place_back(const place *p)
{
    return p->index > place_start(p) ? p->index - 1 : p->index;
}

/* Lets a visitor work out a destination from one event. Without that event, it is the end. */
static rt_count ask(const place *p, rt_count index, rt_visitor visit)
{
    rt_count destination = place_end(p);
    rt_trace_walk(p->trace, (rt_window){.first = index}, visit, &destination);
    return within_part(p, destination);
}

static rt_next pass_call(const rt_event *event, void *destination)
{
    *(rt_count *)destination = event->kind == RT_CALL ? rt_frame_end(event->frame) : event->index;
    return RT_STOP;
}

rt_count place_over(const place *p)
{
    return ask(p, p->index + 1, pass_call);
}

static rt_next finish_frame(const rt_event *event, void *destination)
{
    const rt_frame *running = rt_event_running(event);
    if (running)
        *(rt_count *)destination = rt_frame_end(running);
    return RT_STOP;
}

rt_count place_out(const place *p)
{
    return p->index == place_start(p) ? place_end(p) : ask(p, p->index, finish_frame);
}

rt_count place_next_action(const place *p)
{
    rt_count found = rt_trace_find_action(p->trace, rt_trace_actions_at(p->trace, p->index) + 1);
    return found ? within_part(p, found) : place_end(p);
}

rt_count place_previous_action(const place *p)
{
    rt_count order = rt_trace_actions_at(p->trace, place_back(p));
    return within_part(p, rt_trace_find_action(p->trace, order));
}
