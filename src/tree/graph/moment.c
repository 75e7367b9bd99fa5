/* Where each node of a graph stands at one moment of the run. */
#include "tree/graph/graph.h"

#include <rectree/story.h>

static rt_next take_running_depth(const rt_event *event, void *data)
{
    const rt_frame *running = rt_event_running(event);
    *(unsigned *)data = running ? running->depth : 0;
    return RT_STOP;
}

static rt_state state_of(const rt_graph *graph, const rt_node *node, unsigned running_depth)
{
    const rt_frame *frame = &node->frame;
    rt_count end = node->fold ? node->fold->events.last : rt_frame_end(frame);
    if (graph->moment <= frame->before.events)
        return RT_NOT_CALLED;
    if (running_depth < frame->depth || graph->moment > end)
        return RT_FINISHED;
    if (node->fold || running_depth == frame->depth)
        return RT_RUNNING;
    return RT_WAITING;
}

void rt_graph_set_moment(rt_graph *graph, rt_count moment)
{
    unsigned running_depth = 0;
    if (moment > 0)
        rt_trace_walk(graph->trace, (rt_window){.first = moment}, take_running_depth,
                      &running_depth);
    graph->has_moment = true;
    graph->moment = moment;
    for (size_t i = 1; i < graph->nodes->len; i++)
        rt_graph_node(graph, i)->state = state_of(graph, rt_graph_node(graph, i), running_depth);
}

const char *rt_state_word(rt_state state)
{
    static const char *const words[] = {"", "finished", "waiting", "running", "not-called"};
    return words[state];
}
