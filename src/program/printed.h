/* A first look at all that the frames printed, which settles what their actions will be. */
#ifndef RT_PROGRAM_PRINTED_H
#define RT_PROGRAM_PRINTED_H

#include "hanoi/check/find.h"
#include "program/solver.h"

enum { RT_ENDLESS_LINES_KEPT = 10 };

typedef struct {
    GString *text;         /* each printed line in turn, with its newline */
    rt_found_moves *moves; /* in that text, or NULL */
    bool moves_came_late;  /* they were printed after the recursion, and are not in that text */
    char *remark;          /* on the moves, or on why a solver has no pegs; or NULL */
    size_t lines;
    size_t kept; /* of those lines: all but most of an endless series */
} rt_printed;

/* `disks` is how many the first call seems to name, or 0. */
rt_printed rt_printed_read(const rt_execution *execution, const rt_options *options,
                           rt_recorder *recorder, long disks);
void rt_printed_clear(rt_printed *printed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_printed, rt_printed_clear)

#endif
