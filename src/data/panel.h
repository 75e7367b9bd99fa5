/* The data at one step of a run, for a stepper's panel. */
#ifndef RT_DATA_PANEL_H
#define RT_DATA_PANEL_H

#include "data/diagram.h"

enum { RT_MOST_IN_PANEL = 3 };

/* The variables that are worth a place, the most telling first; there may be none. The array holds
 * pointers to the survey's data. */
GPtrArray *rt_panel_data(const rt_survey *survey);

/* A variable's value as far as an event tells it. Values are recorded only at calls and returns, so
 * after an action it is NULL: the value stays as it was last known. It is NULL too where the
 * event's frame has no such variable. A chain or a tree that no frame changes is given whole. */
const rt_value *rt_panel_value(const rt_datum *datum, const rt_event *event);

/* That value with the running frame's range or node lit. `earlier` is the last value that was
 * different. It may be NULL, and so may `running`. */
rt_diagram *rt_panel_diagram(const rt_survey *survey, const rt_datum *datum, const rt_value *value,
                             const rt_value *earlier, const rt_frame *running);

/* Whether a frame on a stepper's stack shows this binding. A constant is said once, and a
 * collection that only grows is left to the panel. */
bool rt_stack_shows(const rt_survey *survey, const char *name, const rt_value *value);

#endif
