/* Reads the moves of a sample, and plays them. */
#include "check/sample.h"

#include "check/replay.h"

bool rt_roles_read(rt_roles roles, const rt_statement *statement, rt_labels labels, rt_move *move)
{
    if (roles.from == RT_NONE || MAX(roles.from, roles.to) >= (int)statement->slot_count)
        return false;
    int from = statement->slots[roles.from].peg, to = statement->slots[roles.to].peg;
    *move = (rt_move){rt_labels_read(labels, statement, roles.disk), (unsigned)from, (unsigned)to};
    return from != RT_NONE && to != RT_NONE;
}

const rt_sample_row *rt_sample_next_move(const rt_sample *sample, unsigned *index, rt_move *move)
{
    while (*index < sample->rows->len) {
        const rt_sample_row *row = rt_sample_row_at(sample, (*index)++);
        if (row->wording->taken &&
            rt_roles_read(row->wording->roles, &row->statement, sample->labels, move))
            return row;
    }
    return NULL;
}

rt_play rt_sample_play(rt_sample *sample)
{
    sample->labels = rt_sample_labels(sample);
    rt_play play = {0};
    unsigned line = G_MAXUINT;
    rt_replay replay = {0};
    unsigned index = 0;
    rt_move move;
    for (const rt_sample_row *row; (row = rt_sample_next_move(sample, &index, &move));) {
        if (play.moves == 0)
            replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, move.from);
        if (play.legal == play.moves++)
            play.legal += rt_replay_move(&replay, move);
        play.idle += move.from == move.to;
        play.lines += row->line != line;
        line = row->line;
        play.stuck += row->wording->stuck;
        play.uses[move.from] = play.uses[move.to] = true;
    }
    play.disks = replay.largest;
    play.solved = play.moves > 0 && play.legal == play.moves &&
                  (!sample->whole || rt_replay_goal(&replay, play.disks) >= 0);
    play.optimal = play.solved && rt_replay_shortest(&replay) == play.moves;
    return play;
}
