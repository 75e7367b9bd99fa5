/* A value as it is written in a sentence or a box. */
#ifndef RT_TRACE_SPELLING_H
#define RT_TRACE_SPELLING_H

#include "trace/values.h"

#include <glib.h>

/* Appends it as the run's language would write it, cut short at about that many columns. */
void rt_say_value(GString *text, const rt_run *run, const rt_value *value, size_t width);

/* The text of a value that has this structure. The caller frees it. */
char *rt_summarise(const rt_run *run, const rt_structure *structure);

#endif
