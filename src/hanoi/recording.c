/* The recorder's moves, each judged on real pegs as it comes. */
#include "trace/recording.h"

#include "hanoi/hanoi.h"

void rt_recorder_set_puzzle(rt_recorder *recorder, const rt_puzzle *puzzle)
{
    rt_trace_set_puzzle(&recorder->recording->trace, puzzle);
    recorder->position.pegs = rt_pegs_tower(puzzle->disks, puzzle->from);
}

const rt_pegs *rt_recorder_pegs(const rt_recorder *recorder)
{
    return &recorder->position.pegs;
}

bool rt_record_move(rt_recorder *recorder, const char *text, unsigned line, rt_move move)
{
    const rt_run *run = rt_recorder_run(recorder);
    const rt_pegs *pegs = rt_recorder_pegs(recorder);
    if (!run->puzzle || move.disk > RT_MAX_DISKS || move.from >= RT_PEG_COUNT ||
        move.to >= RT_PEG_COUNT)
        return false;
    /* After an illegal move there is no true position, so later ones cannot be judged. */
    g_autofree char *objection =
        run->illegal_move ? NULL : rt_pegs_objection(pegs, run->puzzle, move);
    if (!run->illegal_move && !move.disk)
        move.disk = rt_pegs_top(pegs, move.from);
    return rt_recorder_add_move(recorder, (rt_action){text, objection, line, move}, move.disk);
}
