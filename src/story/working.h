/* How a frame works out its result, from the formula of its exit. */
#ifndef RT_STORY_WORKING_H
#define RT_STORY_WORKING_H

#include <rectree/trace.h>

#include <glib.h>

/* Stands for the result that a frame is waiting for. */
#define RT_AWAITED "▢"

/* "fib(3) + fib(2) = 2 + 1 = 3", without any step that only repeats the next. The frame must have a
 * result. */
void rt_say_working(GString *text, const rt_run *run, const rt_frame *frame);

/* "2 + 1 = 3", or with an arrow where that might be false; NULL if nothing was filled in. The
 * caller frees it. */
char *rt_tell_last_step(const rt_run *run, const rt_frame *frame);

/* "▢ + fib(2)", while the frame waits for that operand; or NULL. `returned` has the bit 1 << k for
 * each operand k that it has already. The caller frees it. */
char *rt_tell_pending(const rt_run *run, const rt_frame *frame, unsigned returned,
                      unsigned awaited);

#endif
