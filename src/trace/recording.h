/* A recorded trace as it is stored. recorder.c writes it, and replay.c walks it. */
#ifndef RT_TRACE_RECORDING_H
#define RT_TRACE_RECORDING_H

#include <rectree/recorder.h>

#include "trace/trace.h"

#include <stdint.h>

/* A frame, small enough that millions fit. The counts include the frame itself. */
typedef struct {
    const rt_site *site;
    const rt_value *result;
    const char *fault;
    uint32_t first_arg;                        /* in `args` */
    uint32_t frames, ghosts, actions, returns; /* `returns` leaves out the ghosts' */
    uint32_t return_line;
    uint8_t piece; /* the largest that moves before it returns */
    uint8_t ending;
} rt_stored_call;

typedef struct {
    rt_trace trace;
    GByteArray *kinds; /* an rt_event_kind an event */
    GArray *calls;     /* of rt_stored_call, in order of calling */
    GArray *actions;   /* of rt_action, in order of execution */
    GPtrArray *args;   /* of rt_value */
} rt_recording;

rt_recording *rt_recording_new(const char *subject);

enum { RT_SMALL_INTEGERS = 1024, RT_RECENT_SITES = 251 };

struct rt_recorder {
    rt_recording *recording;
    GArray *stack; /* of open frames */
    rt_position position;
    unsigned frames, ghosts, returns;
    bool full;

    /* Each value, site and function is stored once, however often it occurs. */
    GHashTable *values, *sites, *functions_by_name;
    GPtrArray *functions;
    const rt_value *small_integers[RT_SMALL_INTEGERS];
    const rt_site *recent_sites[RT_RECENT_SITES];
};

/* For a puzzle's own way to record a move. The action's `fault` makes it the illegal one. */
bool rt_recorder_add_move(rt_recorder *recorder, rt_action move, unsigned piece);

GHashTable *rt_value_table_new(void);
const rt_site *rt_recorder_site(rt_recorder *recorder, const char *function, unsigned line,
                                const rt_argument *args, size_t count);

#endif
