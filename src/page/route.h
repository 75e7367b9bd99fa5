/* A route is the part of a run that fits in a page: a graph of bounded size, and the steps
 * through it. A step is one event, or a skip over events that the page has no room for. */
#ifndef RT_PAGE_ROUTE_H
#define RT_PAGE_ROUTE_H

#include "tree/graph/graph.h"

typedef enum {
    RT_STEP_START,
    RT_STEP_CALL,
    RT_STEP_ACTION,
    RT_STEP_RETURN,
    RT_STEP_SKIP
} rt_route_step_kind;

typedef struct {
    rt_route_step_kind kind;
    rt_count index;         /* of its last event */
    rt_count done;          /* the actions so far */
    rt_count actions;       /* in this step */
    const rt_node *node;    /* whose event it is, or in which the skip happens */
    const rt_node *running; /* afterwards; the graph's top if none of its frames is */
    unsigned line;          /* at which that one stands */
    unsigned fault_line;    /* see rt_event_fault_line */
    rt_action action;
    char *sentence;
} rt_route_step;

typedef struct {
    const rt_trace *trace;
    rt_graph *graph; /* with ghosts, which are steps whether they are drawn or not */
    GArray *steps;
    GArray *callers; /* rt_frame: the nearest of those that wait outside --frame, outermost first */
    bool ghosts;     /* whether the tree shows them at first */
    bool partial;    /* whether a skip hides more than ghosts */
    bool too_large;  /* whether more is left out than --depth asked for */
} rt_route;

rt_route *rt_route_new(const rt_trace *trace, const rt_options *options,
                       const rt_selection *selection);
void rt_route_free(rt_route *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_route, rt_route_free)

static inline const rt_route_step *rt_route_at(const rt_route *route, size_t index)
{
    return &g_array_index(route->steps, rt_route_step, index);
}

/* The first step that has come as far as this event, or else the last. */
int rt_route_find(const rt_route *route, rt_count index);

#endif
