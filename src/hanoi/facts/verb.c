/* The verb `facts`. */
#include "verb/verb.h"

#include "hanoi/facts/json.h"

static bool write_document(rt_job *job)
{
    rt_facts facts;
    if (!rt_facts_of(job->trace, &facts, job->error))
        return false;
    rt_document document = rt_job_document(job);
    rt_facts_document(&document, &facts, strcmp(job->format, "text") != 0);
    rt_document_end(&document);
    return true;
}

static bool write_json(rt_job *job)
{
    rt_facts facts;
    if (!rt_facts_of(job->trace, &facts, job->error))
        return false;
    rt_write_facts_json(job->out, &facts);
    return true;
}

const rt_verb rt_verb_facts = {
    .info = {"facts", "[SUBJECT] [DISKS]",
             "Formulas, milestones, the disk sequence, and the time it would take.", "facts 64"},
    .options = RT_WITH_PUZZLE,
    .outputs =
        (const rt_output[]){
            {{"text", false}, 0, write_document},
            {{"json", false}, 0, write_json},
            {{"md", false}, 0, write_document},
            {{"tex", false}, RT_WITH(STANDALONE), write_document},
            {{0}, 0, NULL},
        },
};
