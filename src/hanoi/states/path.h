/* One run's way through the puzzle's positions, and what is said of it in any format. */
#ifndef RT_HANOI_STATES_PATH_H
#define RT_HANOI_STATES_PATH_H

#include <rectree/verb.h>

#include "base/options.h"
#include "hanoi/states/positions.h"

typedef struct {
    const rt_run *run;
    GArray *path;  /* see rt_position_path */
    char *title;   /* "strictHanoi(3, A, C, B)", or what --title says */
    char *summary; /* "26 moves, through all 27 positions" */
    char *key;     /* how to read a position's name; NULL without disks */
} rt_states_path;

/* Refuses a run that has no pegs, or too many disks. */
rt_states_path *rt_states_path_of(const rt_trace *trace, const rt_options *options,
                                  const rt_selection *selection, rt_error *error);
void rt_states_path_free(rt_states_path *states);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_states_path, rt_states_path_free)

#endif
