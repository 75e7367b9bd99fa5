/* The solvers' runs, as traces. textbook.c has the recursion itself. */
#ifndef RT_HANOI_SOLVERS_SOLVERS_H
#define RT_HANOI_SOLVERS_SOLVERS_H

#include "base/options.h"
#include "trace/trace.h"

/* The run of "simple", "strict", "three-call" or "unrolled"; NULL if that solver does not take so
 * many disks. The caller frees the trace. */
rt_trace *rt_hanoi_solve(const char *subject, const rt_puzzle *puzzle, rt_language language);

/* Whether the trace is such a run, and no recording. */
bool rt_hanoi_made(const rt_trace *trace);

#endif
