/* The graph of all positions as DOT. */
#ifndef RT_STATES_DOT_H
#define RT_STATES_DOT_H

#include "base/out.h"
#include "figure/type.h"
#include "view/tour.h"

void rt_write_states_dot(rt_out *out, const rt_tour *tour, const rt_options *options,
                         rt_type *type);

#endif
