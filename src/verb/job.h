/* What a verb hands to the code that writes its output. */
#ifndef RT_VERB_JOB_H
#define RT_VERB_JOB_H

#include <rectree/verb.h>

#include "base/options.h"
#include "base/out.h"
#include "trace/trace.h"

/* One use of a verb. By now the options are known to suit the format. */
typedef struct {
    const rt_trace *trace;
    const rt_trace *other;    /* the right-hand trace of a comparison */
    const char *const *words; /* of `check`, which has no trace */
    const rt_options *options;
    const char *format;
    rt_selection selection; /* in `trace`, or in `other` if that has more actions */
    rt_out *out;
    rt_error *error;
    const char *folded_for; /* the reader whose limit has set the options' depth; or NULL */
    bool at_fault;          /* set by a verb that finds what it examines wrong */
} rt_job;

#endif
