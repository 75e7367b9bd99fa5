/* The second line of a box: what its frame does, or has still to do. The caller frees each. */
#ifndef RT_STACK_NOTES_H
#define RT_STACK_NOTES_H

#include "trace/trace.h"

#define RT_NOTHING_LEFT "nothing left"

/* What a frame has before it, as it makes a call. */
typedef struct {
    unsigned calls, actions; /* after that one */
    bool acts_first;
    unsigned returned; /* see rt_tell_pending */
} rt_work_left;

/* "move", "merge", "print". It is not to be freed. */
const char *rt_action_verb(const rt_run *run);

char *rt_note_of_action(const rt_trace *trace, const rt_action *action, size_t width);
char *rt_note_of_return(const rt_trace *trace, const rt_frame *frame, size_t width);
char *rt_note_of_waiting(const rt_trace *trace, const rt_frame *frame, const rt_frame *callee,
                         const rt_work_left *left, size_t width);

#endif
