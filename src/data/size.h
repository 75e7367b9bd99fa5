/* The size of a call's problem, as in a recurrence. */
#ifndef RT_DATA_SIZE_H
#define RT_DATA_SIZE_H

#include "data/survey.h"

/* What gives the size: the range's list, or else a variable that shrinks from caller to callee and
 * never grows. It is NULL if there is none. */
const rt_datum *rt_size_datum(const rt_survey *survey);

/* Fails for a frame that has none. The datum may be NULL. */
bool rt_frame_size(const rt_survey *survey, const rt_datum *datum, const rt_frame *frame,
                   int *size);

/* Appends "n", "the length of a[lo..hi]" or "the nodes of tree". */
void rt_say_size(GString *text, const rt_survey *survey, const rt_datum *datum);

#endif
