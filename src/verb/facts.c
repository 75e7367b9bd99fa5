/* The verb `facts`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "facts is not built yet");
}

const rt_verb rt_verb_facts = {
    .info = {"facts", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "facts"},
    .input = RT_ONE_TRACE,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
