/* The puzzle's positions, the moves that join them, and a run's path through them.
 * A position is a number in base 3: each digit is a disk's peg, the smallest disk's last. */
#ifndef RT_HANOI_STATES_POSITIONS_H
#define RT_HANOI_STATES_POSITIONS_H

#include "trace/trace.h"

enum { RT_MOST_STATE_DISKS = 7, RT_MOST_POSITIONS = 2187 };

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

/* Where a path has been. A run may wander for millions of moves, but each is drawn only once. */
typedef struct {
    bool visited[RT_MOST_POSITIONS];
    bool exits[RT_MOST_POSITIONS][RT_PEG_COUNT];
    unsigned visited_count;
} rt_trail;

/* Empty for a path of NULL. */
rt_trail rt_trail_of(const GArray *path);

/* Whether the path has gone from one end of a link straight to the other. */
bool rt_trail_goes(const rt_trail *trail, unsigned from, unsigned to);

#endif
