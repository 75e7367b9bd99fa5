/* What every kind of trace has in common. A kind begins its own struct with an rt_trace. */
#ifndef RT_TRACE_TRACE_H
#define RT_TRACE_TRACE_H

#include "trace/code.h"
#include "trace/puzzle.h"
#include "trace/values.h"

/* The action word of a user's program. */
#define RT_PRINTED_LINE "printed line"

/* Every frame's shape is below this. */
enum { RT_SHAPES = 1200 };

/* A walk under way. The kind of trace makes the events; this numbers them, keeps to the window
 * and calls the visitor. */
typedef struct {
    const rt_run *run;
    rt_window window;
    rt_visitor visit;
    void *data;
    rt_tally done;
    rt_position position;
    const rt_plugin *plugin;
    bool returns_are_actions, stopped;
} rt_walk;

struct rt_trace {
    rt_run run;
    const rt_plugin *plugin;  /* of its puzzle, or NULL */
    GPtrArray *owned;         /* blocks that go when the trace does */
    char *room;               /* what is left of the latest, for small copies */
    size_t room_size, copied; /* in bytes; `copied` is all that rt_trace_copy has taken */
    GStringChunk *chunks;     /* and its strings */
    GHashTable *texts;        /* each of those, so that none is stored twice */
    bool has_large_values;    /* see rt_is_large */
    void (*walk)(const rt_trace *trace, rt_walk *walk);
    void (*clear)(rt_trace *trace); /* frees what the kind added, or is NULL */
    /* Of a built-in subject, or else NULL: a run of about this size on other input, which `turn`
     * chooses. It is NULL if there is none. The caller frees it. */
    rt_trace *(*vary)(const rt_trace *trace, const rt_options *options, uint64_t turn);
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_trace, rt_trace_free)

/* A zeroed trace of `size` bytes. */
void *rt_trace_new(size_t size, const char *subject);

/* These give the trace something of its own. Text is made clean, and NULL stays NULL. */
void *rt_trace_own(rt_trace *trace, void *block);
void *rt_trace_copy(rt_trace *trace, const void *bytes, size_t size);
const char *rt_trace_text(rt_trace *trace, const char *text);

/* Numbers the frame, whose `size` must be known, and announces its call. Returns whether its
 * inside must be run. If not, the inside is counted as done, and the kind brings the position up
 * to date. */
bool rt_walk_call(rt_walk *walk, rt_frame *frame);
void rt_walk_action(rt_walk *walk, const rt_frame *frame, const rt_action *action);
void rt_walk_return(rt_walk *walk, const rt_frame *frame);

/* Those of a frame of which nothing more is known. */
extern const rt_details rt_no_details;

/* The argument or outer variable of that name, or NULL. */
const rt_value *rt_frame_value_at_call(const rt_frame *frame, const char *name);

/* Whether the run went wrong far down. Views then show its first frames unless asked for more. */
bool rt_trace_ran_away(const rt_trace *trace);

/* How many of the function's lines the run's source has, from its first_line on. */
unsigned rt_function_lines(const rt_run *run, const rt_function *function);

/* How many actions have happened by the end of the event. */
rt_count rt_event_actions_done(const rt_event *event);

void rt_tally_add(rt_tally *sum, const rt_tally *more);

#endif
