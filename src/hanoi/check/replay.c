/* Plays moves on real pegs as they come. */
#include "hanoi/check/replay.h"

#include <glib.h>
#include <string.h>

enum { ALL_PAIRS = (1 << RT_PEG_COUNT) - 1 };

rt_replay rt_replay_begin(rt_rule rule, unsigned disks, unsigned start)
{
    return (rt_replay){.pegs = rt_pegs_tower(disks, start), .rule = rule, .start = start};
}

/* Neither test needs the number of disks. A shortest simple solution moves disk 1 at every other
 * move, always the same way round. Under the strict rule all positions lie on one path, so any
 * walk that never turns back is shortest. */
static void follow_shortest(rt_replay *replay, rt_move move)
{
    unsigned turn = (move.to + RT_PEG_COUNT - move.from) % RT_PEG_COUNT;
    if (replay->played == 0)
        replay->turn = turn;
    replay->pairs_used |= 1U << rt_spare_peg(move.from, move.to);
    bool turns_back = move.from == replay->last.to && move.to == replay->last.from;
    bool keeps[] = {
        [RT_RULE_SIMPLE] =
            replay->played % 2 ? move.disk > 1 : move.disk == 1 && turn == replay->turn,
        [RT_RULE_STRICT] = !turns_back && replay->pairs_used != ALL_PAIRS,
    };
    for (size_t rule = 0; rule < G_N_ELEMENTS(keeps); rule++)
        replay->shortest[rule] += keeps[rule] && replay->shortest[rule] == replay->played;
}

bool rt_replay_move(rt_replay *replay, rt_move move)
{
    if (rt_pegs_judge(&replay->pegs, replay->rule, move) != RT_LEGAL)
        return false;
    move.disk = rt_pegs_move(&replay->pegs, move.from, move.to);
    follow_shortest(replay, move);
    replay->largest = MAX(replay->largest, move.disk);
    replay->last = move;
    replay->played++;
    return true;
}

int rt_replay_goal(const rt_replay *replay, unsigned disks)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        if (peg != replay->start && disks > 0 && replay->pegs.height[peg] == disks)
            return (int)peg;
    return -1;
}

uint64_t rt_replay_shortest(const rt_replay *replay)
{
    return MAX(replay->shortest[RT_RULE_SIMPLE], replay->shortest[RT_RULE_STRICT]);
}

rt_pegs rt_replay_pegs(const rt_replay *replay, unsigned disks)
{
    rt_pegs pegs = {0};
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (unsigned i = 0; i < replay->pegs.height[peg]; i++)
            if (replay->pegs.disks[peg][i] <= disks)
                pegs.disks[peg][pegs.height[peg]++] = replay->pegs.disks[peg][i];
    return pegs;
}

unsigned rt_disks_for_moves(rt_rule rule, uint64_t moves)
{
    unsigned base = rule == RT_RULE_STRICT ? 3 : 2, disks = 0;
    for (moves++; moves > 1 && moves % base == 0; moves /= base)
        disks++;
    return moves == 1 ? disks : 0;
}
