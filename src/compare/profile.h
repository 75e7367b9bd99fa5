/* What a comparison counts in one run, beyond its totals. */
#ifndef RT_COMPARE_PROFILE_H
#define RT_COMPARE_PROFILE_H

#include "compare/plugin.h"

/* Where an action stands among its frame's calls. */
typedef enum { RT_BEFORE_CALLS, RT_BETWEEN_CALLS, RT_AFTER_CALLS, RT_WITHOUT_CALLS } rt_place;
enum { RT_PLACES = RT_WITHOUT_CALLS + 1 };

typedef struct {
    rt_count by_piece[RT_MOST_PIECES + 1]; /* from 1 */
    rt_count forbidden;                    /* by the strict rule */
} rt_move_counts;

typedef struct {
    rt_move_counts moves;
    bool places[RT_PLACES];
    bool some_call_nothing;            /* of the numbered frames */
    unsigned fewest_calls, most_calls; /* of those that call; calls of ghosts count */
} rt_profile;

/* Frames of one shape are looked into once, so even 2^64 moves take no time. */
rt_profile rt_profile_of(const rt_trace *trace);

/* "2", "0 or 3", "1 to 4" */
void rt_say_calls_per_frame(GString *text, const rt_profile *profile);

/* "between the calls", "before and after the calls", "never" */
void rt_say_places(GString *text, const rt_profile *profile);

/* "before", "between", "after", "without" */
const char *rt_place_word(rt_place place);

/* What the first frame does itself: "call, move, call". */
void rt_say_first_steps(GString *text, const rt_trace *trace);

#endif
