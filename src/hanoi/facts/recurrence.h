/* A solver's recurrences, read off the steps that it takes for one call. */
#ifndef RT_HANOI_FACTS_RECURRENCE_H
#define RT_HANOI_FACTS_RECURRENCE_H

#include "hanoi/facts/facts.h"

typedef enum { RT_COUNT_MOVES, RT_COUNT_FRAMES, RT_COUNT_GHOSTS, RT_COUNTED } rt_counted;

static inline const char *rt_counted_word(rt_counted counted)
{
    return (const char *[]){"moves", "frames", "ghosts"}[counted];
}

/* T(n) = calls·T(n−1) + others·T'(n−1) + own, and T(least) = first. T' counts the same for the
 * calls from end to end, which a strict call to or from the middle peg makes besides one like
 * itself. */
typedef struct {
    char letter;
    bool primed; /* this is such a T' */
    unsigned calls, others, own;
    unsigned least, first;
} rt_recurrence;

/* For the run's own route or, with `end_to_end`, for that one. */
rt_recurrence rt_recurrence_of(const rt_facts *facts, rt_counted counted, bool end_to_end);

/* "M(n) = 2·M(n−1) + 1" and "M(0) = 0". The caller frees each. */
char *rt_recurrence_rule(const rt_recurrence *recurrence);
char *rt_recurrence_base(const rt_recurrence *recurrence);

/* What the moves' M(n) equals, step by step, from its rule to its closed form. The caller frees the
 * strings. */
GStrv rt_unroll_moves(const rt_facts *facts, bool end_to_end);

#endif
