/* A peg's disks as the text of a table's cell, bottom first. */
#ifndef RT_HANOI_PLUGIN_PEG_CELL_H
#define RT_HANOI_PLUGIN_PEG_CELL_H

#include <rectree/pegs.h>

#include <stddef.h>

typedef struct {
    char text[3 * RT_MAX_DISKS + 1];
    size_t length;
    unsigned height;
} rt_peg_cell;

/* "3 2 1". A move changes only the end, so a cell that follows one peg rewrites only that. */
const char *rt_peg_cell_update(rt_peg_cell *cell, const rt_pegs *pegs, unsigned peg);

/* "12–5 2 1" */
const char *rt_peg_cell_ranges(rt_peg_cell *cell, const rt_pegs *pegs, unsigned peg);

#endif
