/* What a subject is asked to run. */
#ifndef RT_BASE_REQUEST_H
#define RT_BASE_REQUEST_H

#include "base/options.h"

typedef struct {
    const char *name; /* a built-in subject's, or the path of a file */
    const char *const *args;
    size_t count;
    const rt_options *options;
    /* In a comparison of two programs, the standard input that they share: a program is given
     * what is here first, and adds what more it is given. Otherwise NULL. */
    GByteArray *shared_input;
    rt_error *error;
} rt_request;

static inline void rt_request_progress(const rt_request *request, double done)
{
    if (request->options->progress)
        request->options->progress(done, request->options->progress_data);
}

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

#endif
