/* The steps of an animation: the events of a selection, as far as a graph shows them. */
#ifndef RT_ANIMATE_STEPS_H
#define RT_ANIMATE_STEPS_H

#include "tree/graph/graph.h"

/* Over four minutes at the usual speed. */
enum { RT_MOST_ANIMATED = 500 };

typedef struct {
    rt_count moment; /* the event that it shows */
    char *sentence;
    char *aside;   /* on the hidden ghosts that ran since the step before; or NULL */
    unsigned line; /* at which the running frame stands, or 0 */
    bool fault;
    rt_position position;
    bool has_move; /* whether one legal move brought the puzzle there */
    rt_action move;
} rt_animation_step;

/* The moment before the selection, then a step for each event. Calls and returns inside a fold are
 * passed over; with `leap` its actions are too. NULL if there would be too many. */
GArray *rt_steps_of(const rt_graph *graph, const rt_selection *selection, bool leap);

/* The selection, in the scope of a small frame that holds all of its listed actions. */
rt_selection rt_close_up(const rt_trace *trace, const rt_selection *selection);

static inline const rt_animation_step *rt_step_at(const GArray *steps, size_t index)
{
    return &g_array_index(steps, rt_animation_step, index);
}

#endif
