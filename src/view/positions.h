/* The puzzle's positions, the moves that join them, and a run's path through them.
 * A position is a number in base 3: each digit is a disk's peg, the smallest disk's last. */
#ifndef RT_POSITIONS_H
#define RT_POSITIONS_H

#include "trace/trace.h"

enum { RT_MOST_STATE_DISKS = 7 };

unsigned rt_position_count(unsigned disks);
unsigned rt_position_of(const rt_pegs *pegs);
unsigned rt_position_peg(unsigned position, unsigned disk);
rt_pegs rt_position_pegs(unsigned position, unsigned disks);

/* The letter that stands for a peg: its initial if the three differ, else L, M or R. */
typedef struct {
    char text[4 * RT_MOST_STATE_DISKS + 1];
} rt_position_name;

rt_position_name rt_peg_letter(const rt_puzzle *puzzle, unsigned peg);

/* Each disk's letter, the largest disk's first: "AAC". */
rt_position_name rt_name_position(const rt_puzzle *puzzle, unsigned position);

/* Two positions with one move between them. */
typedef struct {
    unsigned ends[2];
    bool neighbours; /* so that the strict rule allows it too */
} rt_link;

/* Every rt_link once. The caller frees the array. */
GArray *rt_position_links(unsigned disks);

/* The start, and the position after each move up to that event; RT_COUNT_MAX is the whole run.
 * It ends before an illegal move, which leads to no position. The caller frees the array of
 * unsigned. The trace must have a puzzle of at most RT_MOST_STATE_DISKS. */
GArray *rt_position_path(const rt_trace *trace, rt_count last_event);

#endif
