/* A recorded trace as it is stored. recorder.c writes it, and replay.c walks it. */
#ifndef RT_TRACE_RECORDING_H
#define RT_TRACE_RECORDING_H

#include <rectree/recorder.h>

#include "trace/format.h"
#include "trace/trace.h"

#include <stdint.h>

/* A frame that has ended. Those that did just the same are stored once, so millions fit. The counts
 * include the frame itself. */
typedef struct {
    rt_operand as_operand; /* its site, arguments and result */
    const rt_details *details;
    const char *fault;
    uint32_t frames, ghosts, actions, returns; /* `returns` leaves out the ghosts' */
    uint32_t return_line;
    uint16_t piece; /* the largest that moves before it returns */
    uint16_t ending;
} rt_stored_call;

/* A frame that has not ended. Its counts are the run's, as they stood at its call. */
typedef struct {
    rt_stored_call call;
    rt_details details;
    const rt_operand *operands[RT_MOST_OPERANDS];
    unsigned index;          /* in the recording's calls */
    unsigned first_variable; /* in the recorder's */
    unsigned levels;         /* of numbered frames below it */
} rt_open_call;

typedef struct {
    rt_trace trace;
    GByteArray *kinds; /* an rt_event_kind an event */
    GPtrArray *calls;  /* of rt_stored_call, in order of calling */
    GArray *actions;   /* of rt_action, in order of execution */
} rt_recording;

rt_recording *rt_recording_new(const char *subject);

enum { RT_SMALL_INTEGERS = 1024, RT_RECENT_SITES = 251 };

typedef struct rt_sharing rt_sharing;

struct rt_recorder {
    rt_recording *recording;
    GArray *stack;     /* of rt_open_call */
    GArray *variables; /* of rt_variable: those of the open frames */
    GPtrArray *args;   /* room for those of each call in turn */
    rt_position position;
    unsigned frames, ghosts, returns;
    bool full;

    /* Each value, site and function is stored once, however often it occurs. */
    GHashTable *values, *sites, *functions_by_name;
    GPtrArray *functions;
    rt_sharing *sharing;
    const rt_value *small_integers[RT_SMALL_INTEGERS];
    const rt_site *recent_sites[RT_RECENT_SITES];
    const rt_exit *recent_exits[RT_RECENT_SITES];
};

/* Each value that a frame holds passes through here. It may be NULL. */
static inline const rt_value *rt_recorder_hold(const rt_recorder *recorder, const rt_value *value)
{
    recorder->recording->trace.has_large_values |= value && rt_is_large(value);
    return value;
}

static inline rt_open_call *rt_innermost(const rt_recorder *recorder)
{
    GArray *stack = recorder->stack;
    return stack->len > 0 ? &g_array_index(stack, rt_open_call, stack->len - 1) : NULL;
}

/* What its values and frames take so far. */
static inline size_t rt_recorder_bytes(const rt_recorder *recorder)
{
    return recorder->recording->trace.copied;
}

/* For a puzzle's own way to record a move. The action's `fault` makes it the illegal one. */
bool rt_recorder_add_move(rt_recorder *recorder, rt_action move, unsigned piece);

/* For a frame that ends: its details, as the trace will keep them; and its caller's note of it. */
const rt_details *rt_store_details(rt_recorder *recorder, rt_open_call *frame);
void rt_note_operand(rt_open_call *caller, const rt_stored_call *call);

rt_sharing *rt_sharing_new(void); /* g_free frees it */

/* A copy that belongs to the trace, or an earlier copy of the same bytes. They come in words of
 * eight, and any padding among them is zeroed. */
const void *rt_share(rt_recorder *recorder, const void *bytes, size_t size);

/* Fibonacci hashing: the top bits of the product depend on all bits of the word. */
static inline guint rt_hash_more(guint hash, uint64_t word)
{
    return (guint)(((word + hash) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

GHashTable *rt_value_table_new(void);
const rt_site *rt_recorder_site(rt_recorder *recorder, const char *function, unsigned line,
                                const rt_argument *args, size_t count);

#endif
