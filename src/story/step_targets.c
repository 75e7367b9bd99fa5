/* Where each way of stepping leads. */
#include "story/step.h"

#include <rectree/story.h>

static rt_count within_part(const rt_step_place *place, rt_count index)
{
    return MIN(MAX(index, rt_step_start(place)), rt_step_end(place));
}

rt_count rt_step_start(const rt_step_place *place)
{
    return place->part.before.events;
}

rt_count rt_step_end(const rt_step_place *place)
{
    return place->part.before.events + place->part.size.events;
}

rt_count rt_step_next(const rt_step_place *place)
{
    return within_part(place, place->index + 1);
}

rt_count rt_step_back(const rt_step_place *place)
{
    return place->index > rt_step_start(place) ? place->index - 1 : place->index;
}

/* Lets a visitor work out a destination from one event. Without that event, it is the end. */
static rt_count destination_by(const rt_step_place *place, rt_count index, rt_visitor visit)
{
    rt_count destination = rt_step_end(place);
    rt_trace_walk(place->trace, (rt_window){.first = index}, visit, &destination);
    return within_part(place, destination);
}

static rt_next find_end_of_call(const rt_event *event, void *destination)
{
    *(rt_count *)destination = event->kind == RT_CALL ? rt_frame_end(event->frame) : event->index;
    return RT_STOP;
}

rt_count rt_step_over(const rt_step_place *place)
{
    return destination_by(place, place->index + 1, find_end_of_call);
}

static rt_next find_end_of_running(const rt_event *event, void *destination)
{
    const rt_frame *running = rt_event_running(event);
    if (running)
        *(rt_count *)destination = rt_frame_end(running);
    return RT_STOP;
}

rt_count rt_step_out(const rt_step_place *place)
{
    return place->index == rt_step_start(place)
               ? rt_step_end(place)
               : destination_by(place, place->index, find_end_of_running);
}

rt_count rt_step_next_action(const rt_step_place *place)
{
    rt_count found =
        rt_trace_find_action(place->trace, rt_trace_actions_at(place->trace, place->index) + 1);
    return found ? within_part(place, found) : rt_step_end(place);
}

rt_count rt_step_previous_action(const rt_step_place *place)
{
    rt_count order = rt_trace_actions_at(place->trace, rt_step_back(place));
    return within_part(place, rt_trace_find_action(place->trace, order));
}
