/* The graph of all positions, for Graphviz. */
#ifndef RT_HANOI_STATES_DOT_H
#define RT_HANOI_STATES_DOT_H

#include "format/graphviz/dot.h"
#include "hanoi/states/path.h"

/* The caller closes the session. */
rt_session *rt_states_dot(const rt_states_path *states, const rt_options *options, rt_fonts *fonts);

#endif
