/* A first look at all that the frames printed, which settles what their actions will be. */
#ifndef RT_PROGRAM_PRINTED_H
#define RT_PROGRAM_PRINTED_H

#include "program/execution.h"

enum { RT_ENDLESS_LINES_KEPT = 10 };

typedef struct {
    GString *text; /* each printed line in turn, with its newline */
    size_t
        first_tree; /* where the text of the first top-level call that prints ends, or SIZE_MAX */
    size_t roots, lines;
    size_t kept; /* of those lines: all but most of an endless series */
} rt_printed;

rt_printed rt_printed_read(const rt_execution *execution);
void rt_printed_clear(rt_printed *printed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_printed, rt_printed_clear)

#endif
