/* What is kept of a list while it streams by, and the puzzle that this implies. */
#ifndef RT_HANOI_CHECK_SUMMARY_H
#define RT_HANOI_CHECK_SUMMARY_H

#include "hanoi/check/replay.h"
#include "hanoi/reader/reader.h"

enum { RT_FIRST_MOVES = 256, RT_UNKNOWN = -1 };

/* A move that matters, and where it stands. */
typedef struct {
    uint64_t number; /* 0 if there is no such move */
    uint64_t line;
    rt_move move;
    char *text;
} rt_noted_move;

/* The list as shortest solutions, one straight after another. The end of one shows only when it
 * cannot go on, since a larger tower's solution begins with a smaller one's. */
typedef struct {
    rt_replay now, next; /* the run under way, and one begun where that was last a whole solution */
    bool has_next, has_restarted;
    bool broken; /* the list is no such series */
    rt_noted_move second;
} rt_series;

typedef struct {
    rt_rule rule;
    int disks;                       /* as the user gave it, or RT_UNKNOWN */
    const char *from_name, *to_name; /* likewise, or NULL */
    int from, to;                    /* as those or the pegs' own names tell, or RT_UNKNOWN */
    uint64_t moves;
    rt_move first_moves[RT_FIRST_MOVES]; /* the first moves */
    uint64_t line, line_gap; /* of the last move, and how many lines that is after the one before */
    unsigned largest_named;
    rt_replay replay; /* up to the illegal move */
    rt_replay
        pegs_alone; /* with any start and any number of disks, the simple rule and no labels */
    rt_noted_move first, illegal;
    rt_noted_move departure; /* the first move off every shortest way */
    rt_noted_move restart;   /* after a whole solution and a break in the lines */
    rt_series series;
    rt_passage guess; /* of the reader's, just before the list went wrong */
} rt_summary;

/* Start with what the user gave filled in, and the rest 0. */
void rt_summary_add(rt_summary *summary, const rt_listed_move *listed, const rt_reading *reading);
void rt_summary_clear(rt_summary *summary);

/* Of a list that fails, the line whose misreading would explain that; or NULL. */
const rt_passage *rt_summary_guess(const rt_summary *summary, const rt_reading *reading);

/* Whether the list would be a solution with each move's source and target exchanged. */
bool rt_summary_is_legal_backwards(const rt_summary *summary);

/* Where a second run seems to start, or NULL. */
const rt_noted_move *rt_summary_second_run(const rt_summary *summary);

/* Fills in all but the names: what the user gave, and otherwise what fits the moves best. */
void rt_summary_puzzle(const rt_summary *summary, rt_puzzle *puzzle);

/* How many of the first moves keep to a shortest way to the puzzle's goal. */
uint64_t rt_summary_moves_on_shortest_way(const rt_summary *summary, const rt_puzzle *puzzle);

/* Also the name of the subject that solves the puzzle under it. */
static inline const char *rt_rule_name(rt_rule rule)
{
    return rule == RT_RULE_STRICT ? "strict" : "simple";
}

#endif
