/* What a frame is called in its boxes: "n=3". */
#ifndef RT_STACK_NAMES_H
#define RT_STACK_NAMES_H

#include "stack/history.h"

typedef struct {
    GPtrArray *of_frames; /* of strings, in the history's order */
    char *variables;      /* "n, src, dst", where the boxes give only their values; or NULL */
} rt_stack_names;

/* Long values go without their names; with `brief`, all but the shortest do. */
rt_stack_names rt_stack_names_for(const rt_history *history, bool brief);
void rt_stack_names_clear(rt_stack_names *names);

#endif
