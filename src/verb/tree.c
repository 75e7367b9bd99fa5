/* The verb `tree`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "tree is not built yet");
}

const rt_verb rt_verb_tree = {
    .info = {"tree", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "tree"},
    .input = RT_ONE_TRACE,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
