/* The table of a run's moves, or of its other actions. */
#ifndef RT_MOVE_TABLE_H
#define RT_MOVE_TABLE_H

#include "view/document.h"
#include "view/selection.h"

/* For people it has a heading, the start, the milestones and the final pegs; otherwise just rows.
 */
void rt_move_table(rt_document *document, const rt_trace *trace, const rt_options *options,
                   const rt_selection *selection, bool for_people);

/* Appends an ordered event in words: its action, or "fib(2) returns 1". */
void rt_say_ordered(GString *text, const rt_run *run, const rt_event *event);

/* The pegs before the first listed action, and after the last. */
rt_pegs rt_listing_start(const rt_trace *trace, const rt_selection *selection);
rt_pegs rt_listing_end(const rt_trace *trace, const rt_selection *selection);

#endif
