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

/* For a trace's `vary`: the same subject with other numbers. */
rt_trace *rt_classic_again(rt_trace *(*open)(const rt_request *request), const rt_trace *trace,
                           const rt_options *options, const long long *numbers, size_t count);

/* n, n − 1 and n + 1 by turns, as far as the subject takes them and still makes a call. */
rt_trace *rt_classic_nearby(rt_trace *(*open)(const rt_request *request), const rt_trace *trace,
                            const rt_options *options, uint64_t turn);

rt_recorder *rt_classic_recorder(const rt_request *request, const rt_classic *classic);

#endif
