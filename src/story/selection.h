/* The stretches of a run that a listing shows. */
#ifndef RT_STORY_SELECTION_H
#define RT_STORY_SELECTION_H

#include <rectree/verb.h>

#include "base/options.h"

/* Fills in the selection's listing, or with --ends its two ends, and returns how many there are.
 * `left_out` is the number of actions between them. */
size_t rt_listing_parts(const rt_trace *trace, const rt_options *options,
                        const rt_selection *selection, rt_window parts[2], rt_count *left_out);

/* Refuses a listing of too many lines, unless --count or --ends bounds it. */
bool rt_listing_fits(const rt_trace *trace, const rt_options *options,
                     const rt_selection *selection, rt_count lines, rt_error *error);

#endif
