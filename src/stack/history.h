/* The steps that a stack goes through, with the frames that take them. */
#ifndef RT_STACK_HISTORY_H
#define RT_STACK_HISTORY_H

#include <rectree/verb.h>

#include "data/survey.h"

typedef struct {
    rt_frame frame;          /* a copy; its `parent` is among these */
    unsigned level;          /* 1 at the bottom of the stack */
    unsigned calls, actions; /* of its own, among the steps */
    unsigned last_step;
} rt_history_frame;

typedef struct {
    rt_event_kind kind;
    unsigned frame; /* an index */
    rt_action action;
} rt_history_step;

typedef struct {
    const rt_trace *trace;
    const rt_options *options;
    const rt_selection *selection;
    GArray *frames; /* of rt_history_frame, in order of calling */
    rt_survey *survey;
    GArray *steps; /* of rt_history_step */
    size_t boxes;  /* in all the steps' stacks */
    unsigned height;
    bool cut; /* whether deeper frames are left out */
} rt_history;

/* The steps of the top levels, or NULL if their stacks have too many boxes to draw. */
rt_history *rt_history_of(const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection, unsigned levels);

/* --depth; or else all, but only a few of a run that went wrong far down. */
unsigned rt_history_levels(const rt_trace *trace, const rt_options *options);

/* The steps that the options ask for. A refusal says what would do. */
rt_history *rt_history_for(const rt_trace *trace, const rt_options *options,
                           const rt_selection *selection, rt_error *error);

void rt_history_free(rt_history *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_history, rt_history_free)

/* Ends a refusal with the way out. `levels` is the most that would fit, or 0. */
bool rt_refuse_stack(const char *cause, unsigned levels, rt_error *error);

static inline rt_history_frame *rt_history_frame_at(const rt_history *history, size_t index)
{
    return &g_array_index(history->frames, rt_history_frame, index);
}

static inline const rt_history_step *rt_history_step_at(const rt_history *history, size_t index)
{
    return &g_array_index(history->steps, rt_history_step, index);
}

#endif
