/* NOT BUILT YET. */
#include "cli/cli.h"

bool terminal_is_there(rt_error *error)
{
    return rt_fail(error, "the stepper is not built yet");
}

rt_status terminal_step(const rt_trace *trace, const rt_options *options, rt_error *error)
{
    (void)trace;
    (void)options;
    return terminal_is_there(error) ? RT_DONE : RT_REFUSED;
}
