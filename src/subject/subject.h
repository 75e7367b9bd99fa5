/* A subject is one file, whose function is declared here and listed in subjects.c. */
#ifndef RT_SUBJECT_H
#define RT_SUBJECT_H

#include <rectree/recorder.h>
#include <rectree/subject.h>

#include "base/request.h"
#include "trace/trace.h"

rt_trace *rt_open_hanoi(const rt_request *request);
rt_trace *rt_open_mergesort(const rt_request *request);
rt_trace *rt_open_fib(const rt_request *request);
rt_trace *rt_open_factorial(const rt_request *request);
rt_trace *rt_open_gcd(const rt_request *request);
rt_trace *rt_open_c_program(const rt_request *request);
rt_trace *rt_open_python_program(const rt_request *request);
rt_trace *rt_open_saved(const rt_request *request);

/* What follows is shared by the built-in subjects. */

/* Reads one integer; `what` names it in the message, and `why` (or NULL) explains `most`. */
typedef struct {
    const char *what;
    long long least, most;
    const char *why;
} rt_integer_rule;

bool rt_read_integer(const char *text, const rt_integer_rule *rule, long long *value,
                     rt_error *error);

/* Reads exactly `count` integers, or none, which leaves the defaults in `values`. */
bool rt_request_integers(const rt_request *request, const rt_integer_rule *rule, long long *values,
                         size_t count);

/* The code is written so that each statement has the same line in both languages. */
typedef struct {
    const char *function, *goal;
    const char *code[2]; /* by rt_language */
} rt_builtin;

rt_recorder *rt_builtin_recorder(const rt_request *request, const rt_builtin *builtin);

#endif
