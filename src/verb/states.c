/* The verb `states`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "states is not built yet");
}

const rt_verb rt_verb_states = {
    .info = {"states", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "states"},
    .input = RT_ONE_TRACE,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
