/* A value as it is written in a sentence or a box. */
#ifndef RT_SPELLING_H
#define RT_SPELLING_H

#include <rectree/trace.h>

#include <glib.h>

/* Appends it as the run's language would write it, cut short at about that many columns. */
void rt_say_value(GString *text, const rt_run *run, const rt_value *value, size_t width);

#endif
