/* The stepper in the terminal. The command calls it, and this header needs only the public ones. */
#ifndef RT_TERMINAL_TERMINAL_H
#define RT_TERMINAL_TERMINAL_H

#include <rectree/rectree.h>

/* Ask before running the subject, which may take long. */
bool terminal_is_there(rt_error *error);

/* Steps through the trace until the user leaves. */
rt_status terminal_step(const rt_trace *trace, const rt_options *options, bool colour,
                        rt_error *error);

#endif
