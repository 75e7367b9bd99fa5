/* What the steppers and the questions say of a call's arguments, and of its caller's locals. */
#ifndef RT_STORY_ORIGINS_H
#define RT_STORY_ORIGINS_H

#include "trace/trace.h"

/* Whether the call leaves the argument out, and its function's heading gives it a default. */
bool rt_takes_default(const rt_run *run, const rt_frame *frame, unsigned argument);

/* Whether the argument names a column of the run's puzzle. A count that is spelt like one does
 * not. */
bool rt_argument_is_name(const rt_trace *trace, const rt_frame *frame, unsigned argument);

/* What is recorded of the locals of a frame that waits for this call. Each text is like "col = 2,
 * mid = 3", or NULL. */
typedef struct {
    char *now;       /* the turns of its loops, and those that it passes as they are */
    char *at_return; /* the others that the arguments use, which may have changed by then */
} rt_waiting_locals;

/* For all the arguments, or only for one. */
enum { RT_ALL_ARGUMENTS = -1 };
rt_waiting_locals rt_tell_waiting_locals(const rt_run *run, const rt_frame *call, int argument);
void rt_waiting_locals_clear(rt_waiting_locals *locals);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_waiting_locals, rt_waiting_locals_clear)

#endif
