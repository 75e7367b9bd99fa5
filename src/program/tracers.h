/* The languages whose programs can be traced. Each has a folder that defines one rt_tracer. */
#ifndef RT_PROGRAM_TRACERS_H
#define RT_PROGRAM_TRACERS_H

#include <rectree/subject.h>

#include "base/request.h"
#include "program/execution.h"

struct rt_tracer {
    rt_language language;
    const char *title;             /* "Python", for messages */
    const char *const *extensions; /* with their dots; the list ends with NULL */
    rt_subject_info subject;

    /* Runs the user's file so that it writes a log. Fails if it could not be started. */
    bool (*run)(const rt_request *request, rt_execution *execution);

    /* Whether a missing return's value is undefined, so that the log tells of each use of it. */
    bool logs_undefined_values;
    const char *input_word;      /* for what may find no input: "scanf"; or NULL */
    const char *recursion_error; /* the exception at the language's own depth limit, or NULL */
    const char *recursion_limit; /* what to say after the depth at which that came */
};

extern const rt_tracer *const rt_tracers[];
extern const size_t rt_tracer_count;

/* By the file's extension; or NULL. */
const rt_tracer *rt_tracer_for(const char *path);

/* "C and Python". The caller frees it. */
char *rt_tracer_titles(void);

#endif
