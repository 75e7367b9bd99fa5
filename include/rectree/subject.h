/* Subjects are what a trace is made from: a built-in recursion, a program, or a saved trace. */
#ifndef RECTREE_SUBJECT_H
#define RECTREE_SUBJECT_H

#include <rectree/options.h>
#include <rectree/trace.h>

/* Runs a subject. `words` ends with NULL, and is what follows the verb on the command line:
 * {"strict", "3", NULL}, {"homework.c", "--", "5", NULL}. The caller frees the trace.
 * A program that fails still gives a trace; see its outcome. */
RT_API rt_trace *rt_trace_open(const char *const *words, const rt_options *options,
                               rt_error *error);

/* The same for the two subjects of a comparison: [SUBJECT [ARGUMENTS] SUBJECT] [ARGUMENTS]. */
RT_API bool rt_trace_open_pair(const char *const *words, const rt_options *options,
                               rt_trace *pair[2], rt_error *error);

typedef struct {
    const char *name;      /* "strict", or a kind of file: "FILE.c" */
    const char *arguments; /* "[DISKS]" */
    const char *summary;
} rt_subject_info;

/* Every subject in turn, then NULL. */
RT_API const rt_subject_info *rt_subject_at(size_t index);

#endif
