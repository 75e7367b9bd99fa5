/* A verb is one file that lists its formats, and is listed in library/verbs.c. */
#ifndef RT_VERB_VERB_H
#define RT_VERB_VERB_H

#include <rectree/verb.h>

#include "base/options.h"
#include "base/out.h"
#include "story/document.h"
#include "trace/trace.h"
#include "verb/job.h"

typedef struct {
    rt_format_info info;
    rt_option_set options;      /* beside those of every format of the verb */
    bool (*write)(rt_job *job); /* NULL where the command itself does the work */
} rt_output;

typedef enum { RT_ONE_TRACE, RT_TWO_TRACES, RT_FILES } rt_input;

typedef struct {
    rt_verb_info info;
    rt_input input;
    rt_option_set options;
    const rt_output *outputs; /* the default first; ends with {0} */
} rt_verb;

/* The public descriptions are the first members of our own. */
static inline const rt_verb *rt_verb_of(const rt_verb_info *info)
{
    return (const rt_verb *)info;
}

/* What a format takes unless the command does its work. */
#define RT_WITH_FILE (RT_WITH(OUTPUT) | RT_WITH(FORMAT))

/* Begins a document in the job's format: text, md, csv or tex. */
rt_document rt_job_document(const rt_job *job);

#endif
