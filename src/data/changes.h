/* A variable that a frame is shown by what it changes: result, memo, count. */
#ifndef RT_DATA_CHANGES_H
#define RT_DATA_CHANGES_H

#include "trace/values.h"

#include <glib.h>

/* Whether `after` is the list or set `before` with more items or none. Those go into `added`, which
 * may be NULL. */
bool rt_value_grew(const rt_value *before, const rt_value *after, GPtrArray *added);

#endif
