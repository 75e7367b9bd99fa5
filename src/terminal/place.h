/* A place in a run, and the ways to another. It is only an event's index: nothing of the run is
 * stored, so going back costs the same as going on. */
#ifndef RT_TERMINAL_PLACE_H
#define RT_TERMINAL_PLACE_H

#include "cli/cli.h"

typedef struct {
    const rt_trace *trace;
    rt_selection part; /* the whole run, or what --frame leaves of it */
    rt_count index;    /* of the event that has just happened */
} place;

/* Each returns the index at which that way ends, which is always within the part. */
rt_count place_start(const place *p);
rt_count place_end(const place *p);
rt_count place_next(const place *p);
rt_count place_back(const place *p);
rt_count place_over(const place *p);
rt_count place_out(const place *p);
rt_count place_next_action(const place *p);
rt_count place_previous_action(const place *p);

#endif
