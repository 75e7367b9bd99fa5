/* How the work of two runs grows with the size of the problem. A recursion solves the smaller
 * problems on its way, so one trace has the answer for every size that it meets. */
#ifndef RT_COMPARE_GROWTH_H
#define RT_COMPARE_GROWTH_H

#include "compare/plugin.h"

enum { RT_LARGEST_SIZE = RT_MOST_PIECES };

typedef struct {
    const char *names[RT_SIDES]; /* they belong to the traces */
    const char *size_word;       /* "disks", or "size": of a function's one number or list */
    const char *work_word;       /* "moves" if both are of one puzzle, else "frames" */
    rt_count work[RT_SIDES][RT_LARGEST_SIZE + 1]; /* by size, from 1; 0 where it is not known */
    unsigned largest; /* the largest size of either; 0 unless both have some */
} rt_growth;

rt_growth rt_growth_of(const rt_trace *left, const rt_trace *right);

#endif
