/* Checking a sum before it is printed as an equation. */
#ifndef RT_STORY_ARITHMETIC_H
#define RT_STORY_ARITHMETIC_H

typedef enum {
    RT_SUM_RIGHT,
    RT_SUM_WRONG,
    RT_SUM_UNKNOWN, /* it has more than numbers, brackets and + - * / % */
} rt_sum_verdict;

/* Whether "13 * 479001600" comes to that result with no limit on its size. Division of two whole
 * numbers drops the remainder, as in C. */
rt_sum_verdict rt_check_sum(const char *sum, const char *result);

#endif
