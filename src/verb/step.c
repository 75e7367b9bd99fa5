/* The verb `step`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "step is not built yet");
}

const rt_verb rt_verb_step = {
    .info = {"step", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "step"},
    .input = RT_ONE_TRACE,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
