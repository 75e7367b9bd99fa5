/* In what ways two runs are the same. Every answer is exact, and even 2^64 moves take no time. */
#ifndef RT_COMPARE_SAMENESS_H
#define RT_COMPARE_SAMENESS_H

#include "trace/trace.h"

/* Whether their actions are of one kind, so that they can be the same or differ. */
bool rt_actions_are_comparable(const rt_trace *left, const rt_trace *right);

/* The order of the first action that differs, or that only one run has; 0 if all are the same.
 * Moves are compared by what they do, whatever a program calls the puzzle's parts. */
rt_count rt_first_difference(const rt_trace *left, const rt_trace *right);

/* Whether the trees of numbered frames are the same, but for what the boxes say. */
bool rt_have_same_shape(const rt_trace *left, const rt_trace *right);

/* One of several functions, as a case of a single function with more parameters. */
typedef struct {
    const rt_function *function, *into;
    const char *parameter; /* of `into` */
    const rt_value *value;
} rt_case;

/* For trees of the same shape, where `many` has several functions and `one` has only one. If each
 * of the several is that function with some parameter fixed, as hanoi2(...) is hanoi(2, ...), the
 * result has an rt_case for each, in order of the source. Otherwise it is NULL. */
GArray *rt_fold_functions(const rt_trace *many, const rt_trace *one);

#endif
