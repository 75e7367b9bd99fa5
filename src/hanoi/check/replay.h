/* Plays moves on real pegs as they come, even before the number of disks is known. */
#ifndef RT_HANOI_CHECK_REPLAY_H
#define RT_HANOI_CHECK_REPLAY_H

#include <rectree/pegs.h>

#include <stdint.h>

typedef struct {
    rt_pegs pegs;
    rt_rule rule;
    unsigned start;
    unsigned largest;     /* disk that has moved */
    uint64_t played;      /* moves, all legal */
    uint64_t shortest[2]; /* by rule: how many of them keep to a shortest way to another peg */
    rt_move last;
    unsigned turn;       /* the way round that disk 1 took first */
    unsigned pairs_used; /* one bit for each pair of pegs that was used, by the peg it leaves out */
} rt_replay;

/* With RT_MAX_DISKS, the tower turns out as high as the moves need it to be. */
rt_replay rt_replay_begin(rt_rule rule, unsigned disks, unsigned start);

/* Makes the move if it is legal, and returns whether it was. */
bool rt_replay_move(rt_replay *replay, rt_move move);

/* The peg, other than the start, that holds a whole tower of so many disks; or -1. */
int rt_replay_goal(const rt_replay *replay, unsigned disks);

/* How many of the moves keep to a shortest way under one rule or the other. */
uint64_t rt_replay_shortest(const rt_replay *replay);

/* The position, without what lies under a tower of so many disks. */
rt_pegs rt_replay_pegs(const rt_replay *replay, unsigned disks);

/* The number of disks whose shortest solution has so many moves, or 0. */
unsigned rt_disks_for_moves(rt_rule rule, uint64_t moves);

#endif
