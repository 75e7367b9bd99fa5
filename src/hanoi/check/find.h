/* Hanoi moves in what a program printed, which may be anything. */
#ifndef RT_HANOI_CHECK_FIND_H
#define RT_HANOI_CHECK_FIND_H

#include <rectree/options.h>

#include "hanoi/reader/reader.h"

typedef struct {
    rt_puzzle puzzle; /* the start is the first move's source; rule and goal are what fits best */
    GArray *moves;    /* of rt_listed_move, legal or not, in order; they point into the text */
    bool all_legal;
    bool solve_a_tower; /* so plainly that they can be nothing else */
    char *doubt;        /* why they cannot be trusted, or NULL */
    char *cause;        /* the usual mistake that would explain them if they are wrong, or NULL */
    GStrv names;        /* owns the puzzle's names */
} rt_found_moves;

/* What reads as moves in the text, or NULL. Pairs and the edges of a graph do too, so the caller
 * must tell whether the program is a solver. The text need not be valid UTF-8. The tower has at
 * least `least_disks`. */
rt_found_moves *rt_moves_find(const char *text, size_t size, const rt_options *options,
                              unsigned least_disks);
void rt_found_moves_free(rt_found_moves *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_found_moves, rt_found_moves_free)

#endif
