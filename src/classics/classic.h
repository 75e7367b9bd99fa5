/* The built-in subjects other than Hanoi. Each is one file, listed in library/subjects.c. */
#ifndef RT_CLASSICS_CLASSIC_H
#define RT_CLASSICS_CLASSIC_H

#include <rectree/recorder.h>

#include "base/request.h"
#include "trace/trace.h"

rt_trace *rt_open_mergesort(const rt_request *request);
rt_trace *rt_open_fib(const rt_request *request);
rt_trace *rt_open_factorial(const rt_request *request);
rt_trace *rt_open_gcd(const rt_request *request);

/* The code is written so that each statement has the same line in every language. */
typedef struct {
    const char *function, *goal;
    bool constant;                       /* whether its code assigns to none of its parameters */
    const char *code[RT_OTHER_LANGUAGE]; /* by rt_language */
} rt_classic;

rt_recorder *rt_classic_recorder(const rt_request *request, const rt_classic *classic);

#endif
