/* Hanoi's plug-in: all that the general code needs to show a run with pegs. */
#include "hanoi/plugin/plugin.h"

#include "hanoi/hanoi.h"

static rt_position start(const rt_run *run)
{
    return (rt_position){.pegs = rt_pegs_tower(run->puzzle->disks, run->puzzle->from)};
}

static void play(rt_position *position, const rt_action *action)
{
    rt_pegs_move(&position->pegs, action->move.from, action->move.to);
}

static bool same_move(const rt_action *a, const rt_action *b)
{
    return a->move.disk == b->move.disk && a->move.from == b->move.from && a->move.to == b->move.to;
}

static bool names_a_peg(const rt_run *run, const char *text)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        if (strcmp(text, run->puzzle->names[peg]) == 0)
            return true;
    return false;
}

static unsigned colour_of_disk(const rt_frame *frame)
{
    return MAX(frame->disk, 1) - 1;
}

static const char *peg_name(const rt_run *run, unsigned peg)
{
    return run->puzzle->names[peg];
}

static unsigned disks(const rt_run *run)
{
    return run->puzzle->disks;
}

static const rt_plugin plugin = {
    .start = start,
    .play = play,
    .same_move = same_move,

    .position_word = "pegs",
    .position_order = "bottom disk first",
    .say_position = rt_say_pegs,
    .say_move = rt_say_move,
    .say_move_briefly = rt_say_move_briefly,
    .say_piece = rt_say_disk_moved,
    .say_frames_move = rt_say_frames_move,
    .is_name = names_a_peg,

    .ask_move = rt_ask_move,

    .colour = colour_of_disk,
    .colour_key = "one colour a disk",
    .label_moves = rt_label_moves,
    .symbols_key = "In a box, disk: from→to",

    .columns = RT_PEG_COUNT,
    .column_name = peg_name,
    .pieces = disks,
    .natural_area = rt_pegs_natural_area,
    .draw = rt_draw_position,
    .draw_in_dot = rt_dot_pegs,

    .table = &rt_move_table,
    .json_task = rt_json_task,
    .json_columns = rt_json_peg_names,
    .json_position = rt_json_pegs,
    .json_move = rt_json_move,

    .page = &rt_hanoi_page,
    .comparison = &rt_hanoi_comparison,
    .worksheet = &rt_hanoi_worksheet,
    .animation = &rt_hanoi_animation,
    .terminal = &rt_hanoi_terminal,
};

void rt_trace_set_puzzle(rt_trace *trace, const rt_puzzle *puzzle)
{
    rt_puzzle *copy = rt_trace_own(trace, g_memdup2(puzzle, sizeof *puzzle));
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        copy->names[peg] = rt_trace_text(trace, puzzle->names[peg]);
    trace->run.puzzle = copy;
    trace->run.action_word = "move";
    trace->plugin = &plugin;
}

rt_pegs rt_trace_pegs_at(const rt_trace *trace, rt_count index)
{
    return rt_position_at(trace, index).pegs;
}
