/* What is known of a variable by some step of a run: its value, and the one before that. */
#ifndef RT_DATA_KNOWN_H
#define RT_DATA_KNOWN_H

#include "data/survey.h"

typedef struct {
    const rt_datum *datum;
    const rt_value *value;   /* or NULL */
    const rt_value *earlier; /* against which its changes are marked; or NULL */
} rt_known;

/* Takes in the next event. */
void rt_known_update(rt_known *known, const rt_event *event);

/* What is known just after an event, for a stepper that may have come from anywhere. It looks back
 * only some thousands of events, so that it takes no longer in a long run. */
rt_known rt_known_at(const rt_trace *trace, const rt_datum *datum, rt_count index);

#endif
