/* The verb `worksheet`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "worksheet is not built yet");
}

const rt_verb rt_verb_worksheet = {
    .info = {"worksheet", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "worksheet"},
    .input = RT_ONE_TRACE,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
