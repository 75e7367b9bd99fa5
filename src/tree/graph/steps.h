/* The steps through a graph, for the page and the animation. Each event of a drawn frame is a step,
 * a hidden call is only mentioned, and what is folded is passed over. */
#ifndef RT_TREE_GRAPH_STEPS_H
#define RT_TREE_GRAPH_STEPS_H

#include "story/step.h"
#include "tree/graph/graph.h"

/* The steps that a fold takes. */
typedef enum {
    RT_FOLD_AT_ONCE,   /* one, which it shares with all that is skipped next to it */
    RT_FOLD_IN_TWO,    /* one up to its last return, and that return */
    RT_FOLD_BY_ACTION, /* its first call, each of its actions, and its last return */
} rt_fold_pace;

typedef struct {
    rt_window events;
    rt_fold_pace pace;
    rt_count most_actions; /* of one frame's own; the rest are skipped */
    size_t most_steps;     /* the walk stops when there are more */
} rt_steps_request;

/* Appends to a list from rt_steps_new. The steps' frames are the graph's: inside a fold they are
 * its caller, and above the graph's top NULL. Returns whether `most_actions` has left any out. */
bool rt_steps_add(GArray *steps, const rt_graph *graph, const rt_steps_request *request);

/* A list of rt_run_step, which takes over its first. */
GArray *rt_steps_new(rt_run_step start);

static inline const rt_run_step *rt_step_at(const GArray *steps, size_t index)
{
    return &g_array_index(steps, rt_run_step, index);
}

/* The first step that has come as far as this event, or else the last. */
size_t rt_steps_find(const GArray *steps, rt_count event);

#endif
