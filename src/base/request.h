/* What a subject is asked to run. */
#ifndef RT_REQUEST_H
#define RT_REQUEST_H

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

#endif
