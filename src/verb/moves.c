/* The verb `moves`. */
#include "verb/verb.h"

#include "format/listings.h"
#include "story/action_table.h"

static bool fits(const rt_job *job)
{
    return rt_listing_fits(job->trace, job->options, &job->selection, job->selection.action_count,
                           job->error);
}

static bool write_table(rt_job *job)
{
    if (!fits(job))
        return false;
    rt_document document = rt_job_document(job);
    bool for_people = strcmp(job->format, "csv") != 0;
    rt_write_action_table(&document, job->trace, job->options, &job->selection, for_people);
    rt_document_end(&document);
    return true;
}

static bool write_plain(rt_job *job)
{
    if (!fits(job))
        return false;
    rt_write_moves_plain(job->out, job->trace, job->options, &job->selection);
    return true;
}

static bool write_json(rt_job *job)
{
    if (!fits(job))
        return false;
    rt_write_moves_json(job->out, job->trace, job->options, &job->selection);
    return true;
}

const rt_verb rt_verb_moves = {
    .info = {"moves", "[SUBJECT] [ARGUMENTS]", "The move table, and the final pegs.",
             "moves 64 --at half --count 3"},
    .options = RT_WITH_SUBJECT | RT_WITH(AT) | RT_WITH(COUNT) | RT_WITH(ENDS) | RT_WITH(FRAME),
    .outputs =
        (const rt_output[]){
            {{"text", false}, 0, write_table},
            {{"plain", false}, 0, write_plain},
            {{"csv", false}, 0, write_table},
            {{"json", false}, 0, write_json},
            {{"md", false}, 0, write_table},
            {{"tex", false}, RT_WITH(STANDALONE), write_table},
            {{0}, 0, NULL},
        },
};
