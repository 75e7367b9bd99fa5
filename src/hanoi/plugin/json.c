/* Pegs and moves as JSON. */
#include "hanoi/plugin/plugin.h"

#include "format/json.h"
#include "hanoi/hanoi.h"

void rt_json_peg_names(rt_out *out, const rt_run *run)
{
    rt_json_names(out, "", run->puzzle->names, RT_PEG_COUNT);
}

/* An object with a key a peg. JavaScript sorts keys that look like numbers, so an output that has
 * this also gives the pegs' names in order. */
void rt_json_pegs(rt_out *out, const rt_run *run, const rt_position *position)
{
    const rt_pegs *pegs = &position->pegs;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        rt_json_string(out, peg > 0 ? "], " : "{", run->puzzle->names[peg]);
        rt_put(out, ": [");
        for (unsigned i = 0; i < pegs->height[peg]; i++)
            rt_json_count(out, i > 0 ? ", " : "", pegs->disks[peg][i]);
    }
    rt_put(out, "]}");
}

void rt_json_move(rt_out *out, const rt_run *run, const rt_action *action)
{
    rt_json_count(out, ", \"disk\": ", action->move.disk);
    rt_json_string(out, ", \"from\": ", run->puzzle->names[action->move.from]);
    rt_json_string(out, ", \"to\": ", run->puzzle->names[action->move.to]);
}

void rt_json_task(rt_out *out, const rt_run *run)
{
    const rt_puzzle *puzzle = run->puzzle;
    rt_json_string(out, ", \"rule\": ", rt_rule_words[puzzle->rule]);
    rt_json_names(out, ", \"pegs\": ", puzzle->names, RT_PEG_COUNT);
    rt_put(out, ", \"start\": ");
    rt_json_pegs(out, run, &(rt_position){.pegs = rt_pegs_tower(puzzle->disks, puzzle->from)});
    rt_json_string(out, ", \"from\": ", puzzle->names[puzzle->from]);
    rt_json_string(out, ", \"to\": ", puzzle->names[puzzle->to]);
}
