/* The verb `compare`. NOT BUILT YET. */
#include "verb/verb.h"

static bool write_nothing(rt_job *job)
{
    return rt_fail(job->error, "compare is not built yet");
}

const rt_verb rt_verb_compare = {
    .info = {"compare", "[SUBJECT] [ARGUMENTS]", "Not built yet.", "compare"},
    .input = RT_TWO_TRACES,
    .outputs = (const rt_output[]){{{"text", false}, 0, write_nothing}, {{0}, 0, NULL}},
};
