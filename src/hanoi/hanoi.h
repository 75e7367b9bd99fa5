/* The Tower of Hanoi, as the rest of rectree meets it: four subjects, and a plug-in. */
#ifndef RT_HANOI_HANOI_H
#define RT_HANOI_HANOI_H

#include "base/request.h"
#include "trace/trace.h"

rt_trace *rt_open_hanoi(const rt_request *request);

/* Makes the trace one of this puzzle, which is copied. */
void rt_trace_set_puzzle(rt_trace *trace, const rt_puzzle *puzzle);

/* Indexed by rt_rule, and ends with NULL. Saved traces depend on them, so they never change. */
extern const char *const rt_rule_words[];

/* "left", "middle" or "right" */
const char *rt_place_name(unsigned peg);

/* The peg that "left", "middle" or "right" stands for; or -1. */
int rt_place_named(const char *word);

/* The peg of that name, in any letter case if that leaves one; or -1. If the names are known to be
 * `placed` left to right, a place will do for a name. */
int rt_peg_named(const char *const *names, bool placed, const char *name);

/* Fills in the puzzle's names, start and goal. The names belong to the options. */
bool rt_options_puzzle(const rt_options *options, rt_puzzle *puzzle, rt_error *error);

#endif
