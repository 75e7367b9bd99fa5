/* The verb `trace`. */
#include "verb/verb.h"

#include <rectree/recorder.h>

#include "format/listings.h"
#include "story/narration.h"

#define PARTS                                                                                      \
    (RT_WITH(AT) | RT_WITH(COUNT) | RT_WITH(ENDS) | RT_WITH(FRAME) | RT_WITH(DEPTH) |              \
     RT_WITH_GHOSTS)

static bool write_story(rt_job *job)
{
    rt_document document = rt_job_document(job);
    bool ok = rt_narrate(&document, job->trace, job->options, &job->selection, job->error);
    rt_document_end(&document);
    return ok;
}

static bool write_events(rt_job *job)
{
    rt_count events = job->trace->run.total.events;
    if (events > RT_MAX_EVENTS)
        return rt_fail(job->error,
                       "this run has %s events, and a saved trace holds up to 10 million; "
                       "take fewer disks, or read a part as text with --at and --count",
                       rt_count_grouped(events).text);
    rt_write_trace_jsonl(job->out, job->trace);
    return true;
}

const rt_verb rt_verb_trace = {
    .info = {"trace", "[SUBJECT] [ARGUMENTS]", "The annotated trace, frame by frame.",
             "trace strict 2 --code c"},
    .options = RT_WITH_SUBJECT | RT_WITH(CODE),
    .outputs =
        (const rt_output[]){
            {{"text", false}, PARTS, write_story},
            {{"md", false}, PARTS, write_story},
            {{"jsonl", false}, 0, write_events},
            {{0}, 0, NULL},
        },
};
