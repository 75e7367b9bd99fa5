/* The steps of an animation: the events of a selection, as far as a graph shows them. */
#ifndef RT_ANIMATE_STEPS_H
#define RT_ANIMATE_STEPS_H

#include "tree/graph/steps.h"

/* Over four minutes at the usual speed. */
enum { RT_MOST_ANIMATED = 500 };

/* The moment before the selection, then a step for each event. Calls and returns inside a fold are
 * passed over; with `skip_folds` its actions are too. NULL if there would be too many. */
GArray *rt_steps_of(const rt_graph *graph, const rt_selection *selection, bool skip_folds);

/* The selection, in the scope of a small frame that holds all of its listed actions. */
rt_selection rt_close_up(const rt_trace *trace, const rt_selection *selection);

#endif
