/* Counts, beyond what the public header offers. */
#ifndef RT_BASE_COUNT_H
#define RT_BASE_COUNT_H

#include <rectree/base.h>

#define RT_COUNT_MAX (~(rt_count)0)

/* Writes the digits so that they end just before `end`, and returns where they start. */
char *rt_count_before(char *end, rt_count count);

/* "s" unless the count is 1. */
const char *rt_plural(rt_count count);

#endif
