/* The verb `check`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "check is not built yet");
}

const rt_verb rt_verb_check = {
    .info = {"check", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "check"},
    .input = RT_FILES,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
