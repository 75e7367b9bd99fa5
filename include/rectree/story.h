/* A run in words. The text trace, the steppers and the animations all tell this one story.
 * The caller frees every string. Long values are cut short with an ellipsis. */
#ifndef RECTREE_STORY_H
#define RECTREE_STORY_H

#include <rectree/trace.h>

/* "simpleHanoi(3, A, C, B)": the first call, or the subject if there are several. */
RT_API char *rt_tell_title(const rt_trace *trace);

/* "7 frames; 15 calls with the ghosts; 7 moves", or "9 frames, 4 merges" */
RT_API char *rt_tell_totals(const rt_trace *trace);

/* The two together: "fib(5): 15 frames" */
RT_API char *rt_tell_heading(const rt_trace *trace);

/* What the pegs are after that event: "Final pegs", "Pegs after move 5", and so on. */
RT_API char *rt_tell_pegs(const rt_trace *trace, rt_count index);

/* What a frame that rt_frame_is_idle is called: "base case" where that is known, or "ghost". It is
 * not to be freed. */
RT_API const char *rt_idle_word(const rt_frame *frame);

/* What just happened: "Frame 6 moves disk 1 from B to A." */
RT_API char *rt_tell_event(const rt_trace *trace, const rt_event *event);

/* What skipping a frame's inside passes over: "6 frames and moves 1–7". */
RT_API char *rt_tell_inside(const rt_trace *trace, const rt_frame *frame);

RT_API char *rt_tell_value(const rt_trace *trace, const rt_value *value);    /* [4, 8] */
RT_API char *rt_tell_call(const rt_trace *trace, const rt_frame *frame);     /* gcd(12, 18) */
RT_API char *rt_tell_bindings(const rt_trace *trace, const rt_frame *frame); /* a=12, b=18 */

/* "→ 6", "✗ ValueError", or NULL if the frame has no result. */
RT_API char *rt_tell_result(const rt_trace *trace, const rt_frame *frame);

/* The call with that after it: "gcd(12, 18) → 6". */
RT_API char *rt_tell_outcome(const rt_trace *trace, const rt_frame *frame);

/* "move 2 disks from A to B, with C as the spare", or NULL if the function states no goal. */
RT_API char *rt_tell_goal(const rt_trace *trace, const rt_frame *frame);

/* Where each argument came from: "a ← b = 18, b ← a % b = 12". NULL if that is not known. */
RT_API char *rt_tell_origins(const rt_trace *trace, const rt_frame *frame);

/* The caller's parameter that an argument came from. */
typedef struct {
    int parameter;  /* its index; -1 if the argument mentions none, or several */
    bool unchanged; /* handed on as it was, like `src` and unlike `n - 1` */
} rt_origin;

RT_API rt_origin rt_frame_origin(const rt_frame *frame, unsigned argument);

/* The argument as it was written, or NULL. It is "a (changed)" if the caller's parameter of that
 * name no longer has the value that it came with. */
RT_API char *rt_tell_source(const rt_frame *frame, unsigned argument);

/* The frame that runs after the event: the caller after a return, so NULL after the last. */
RT_API const rt_frame *rt_event_running(const rt_event *event);

/* The line at which that frame stands, or 0. */
RT_API unsigned rt_event_line(const rt_event *event);

/* The line at which a frame went wrong, if this event is the last of that frame; else 0. */
RT_API unsigned rt_event_fault_line(const rt_event *event);

#endif
