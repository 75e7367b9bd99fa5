/* The one model of stepping, for the terminal, the page and the animation: what a step holds,
 * which calls are hidden, and where each way of stepping leads. */
#ifndef RT_STORY_STEP_H
#define RT_STORY_STEP_H

#include <rectree/verb.h>

#include "trace/trace.h"

typedef enum {
    RT_STEP_START, /* the moment before the first event that is shown */
    RT_STEP_CALL,
    RT_STEP_ACTION,
    RT_STEP_RETURN,
    RT_STEP_SKIP, /* any number of events, passed over at once */
} rt_run_step_kind;

/* What has just happened, and how the run stands after it. */
typedef struct {
    rt_run_step_kind kind;
    rt_count index;          /* of its last event, or 0 before the run's first */
    rt_count done;           /* the actions so far */
    rt_count actions;        /* in this step */
    const rt_frame *frame;   /* whose event it is, or in which events are skipped; or NULL */
    const rt_frame *running; /* afterwards, with the stack as its parents; or NULL */
    unsigned line;           /* at which the running frame stands, or 0 */
    unsigned fault_line;     /* at which a frame that ends here went wrong, or 0 */
    unsigned return_line;    /* by which a frame has just returned, or 0 */
    rt_action action;        /* all zeros unless the step is one */
    bool has_move;           /* whether that action has changed the puzzle's position */
    bool fault;              /* whether the sentence tells of something wrong */
    rt_position position;
    char *sentence;
    char *aside; /* on the hidden calls since the step before; or NULL */
} rt_run_step;

/* The step of one event. Its frames last only as long as the event's. */
rt_run_step rt_step_of_event(const rt_trace *trace, const rt_event *event);

/* A start or a skip, which ends with the event of that index. It takes over the sentence. */
rt_run_step rt_step_up_to(const rt_trace *trace, rt_run_step_kind kind, rt_count index,
                          char *sentence);

void rt_step_clear(rt_run_step *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_run_step, rt_step_clear)

/* Whether a tree leaves the frame out. One at the top of the tree always stays. */
bool rt_frame_is_hidden(const rt_frame *frame, bool ghosts, unsigned top_depth);

/* "Just before, 2 base cases returned at once." One call is named, and `last` is that call. */
char *rt_tell_hidden(const rt_trace *trace, const rt_frame *last, rt_count count);

/* "One step passes over 6 frames and moves 1–7, inside frame 2." `caller` may be NULL. */
char *rt_tell_skip(const rt_trace *trace, const rt_tally *skipped, rt_count actions_before,
                   const rt_frame *caller);

/* "What is folded passes in one step: moves 1–7.", of the events `first` to `last`. */
char *rt_tell_fold(const rt_trace *trace, rt_count first, rt_count last);

/* A place in a run is only an event's index. Nothing of the run is stored, so going back costs
 * the same as going on. */
typedef struct {
    const rt_trace *trace;
    rt_selection part; /* the whole run, or what --frame leaves of it */
    rt_count index;    /* of the event that has just happened */
} rt_step_place;

/* Each returns the index at which that way of stepping ends, which is always within the part.
 * A hidden call and its return are steps like any other. */
rt_count rt_step_start(const rt_step_place *place);
rt_count rt_step_end(const rt_step_place *place);
rt_count rt_step_next(const rt_step_place *place);
rt_count rt_step_back(const rt_step_place *place);
rt_count rt_step_over(const rt_step_place *place); /* like next, but a call goes on to its return */
rt_count rt_step_out(const rt_step_place *place);  /* the return of the running frame */
rt_count rt_step_next_action(const rt_step_place *place);
rt_count rt_step_previous_action(const rt_step_place *place);

#endif
