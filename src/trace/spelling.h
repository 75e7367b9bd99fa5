/* A value as it is written in a sentence or a box. */
#ifndef RT_TRACE_SPELLING_H
#define RT_TRACE_SPELLING_H

#include <rectree/trace.h>

#include <glib.h>

/* Appends it as the run's language would write it, cut short at about that many columns. */
void rt_say_value(GString *text, const rt_run *run, const rt_value *value, size_t width);

/* Whether nothing of them is left out. Values that are recorded alike may otherwise differ: a long
 * list in its end, and a node in its links. */
bool rt_values_are_whole(const rt_value *const *values, unsigned count);

#endif
