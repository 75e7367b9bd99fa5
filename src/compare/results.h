/* Whether two runs come to the same results, however they get there. */
#ifndef RT_COMPARE_RESULTS_H
#define RT_COMPARE_RESULTS_H

#include "compare/plugin.h"

/* From the weakest finding to the strongest: of several parts, the strongest is the whole's. */
typedef enum {
    RT_NOTHING_TO_COMPARE,
    RT_AGREE,
    RT_MAY_AGREE, /* alike as far as both are recorded */
    RT_DISAGREE,
} rt_agreement;

/* In same_values.c. The values are of two traces, and a missing one is NULL. */
rt_agreement rt_compare_values(const rt_value *a, const rt_value *b);

/* The first pair of calls that shows a finding, and what is compared of them. */
typedef struct {
    rt_agreement agreement;
    rt_frame frames[RT_SIDES];
    const char *names[RT_SIDES]; /* of a variable; NULL for the returned value */
    const rt_value *values[RT_SIDES];
} rt_result;

/* Top-level calls are paired in their order. */
typedef struct {
    rt_result returned;
    rt_result changed; /* of the variables that both calls have */
    rt_result cause;   /* where they return differently: the first inner call that does so too */
} rt_results;

rt_results rt_results_of(const rt_trace *left, const rt_trace *right);

/* The name by which `other` knows the frame's argument or outer variable, or NULL. */
const char *rt_counterpart(const rt_frame *frame, const char *name, const rt_frame *other);

#endif
