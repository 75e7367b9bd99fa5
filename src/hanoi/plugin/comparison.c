/* Hanoi in a comparison: its disks, the strict rule, and two paths through the triangle. */
#include "hanoi/plugin/plugin.h"

#include "compare/plugin.h"
#include "hanoi/states/triangle.h"

G_STATIC_ASSERT((int)RT_MAX_DISKS <= (int)RT_MOST_PIECES);

/* A program that wanders may make any number of moves. */
enum { LONGEST_PATH = 10000 };

static unsigned disk_moved(const rt_action *action)
{
    return MIN(action->move.disk, RT_MAX_DISKS);
}

/* A call that only moves one large disk moves no tower. */
static unsigned tower_moved(const rt_frame *frame)
{
    return frame->disk == 1 || frame->size.actions > 1 ? frame->disk : 0;
}

static bool is_strict(const rt_run *run)
{
    return run->puzzle->rule == RT_RULE_STRICT;
}

static bool skips_middle_peg(const rt_action *action)
{
    rt_move move = action->move;
    return move.from != move.to && move.from != RT_MIDDLE_PEG && move.to != RT_MIDDLE_PEG;
}

static void say_strict_rule(GString *text, const rt_run *run)
{
    g_string_append_printf(text, "%s and %s are not neighbours", run->puzzle->names[0],
                           run->puzzle->names[RT_PEG_COUNT - 1]);
}

static GArray *path_in(const rt_triangle *triangle, const rt_trace *trace)
{
    rt_count last = rt_trace_find_action(trace, LONGEST_PATH);
    g_autoptr(GArray) positions = rt_position_path(trace, last ? last : trace->run.total.events);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(rt_point));
    for (guint i = 0; i < positions->len; i++) {
        rt_point point = rt_triangle_point(triangle, g_array_index(positions, unsigned, i));
        g_array_append_val(points, point);
    }
    return points;
}

static bool map_positions(const rt_trace *const traces[RT_SIDES], rt_fonts *fonts, rt_point room,
                          rt_position_map *map)
{
    const rt_puzzle *left = traces[0]->run.puzzle, *right = traces[1]->run.puzzle;
    if (left->disks != right->disks || left->disks > RT_MOST_STATE_DISKS)
        return false;
    rt_puzzle puzzle = *left; /* with every move that either may make */
    if (right->rule == RT_RULE_SIMPLE)
        puzzle.rule = RT_RULE_SIMPLE;
    rt_triangle triangle = rt_triangle_for(&puzzle, fonts, room);
    *map = (rt_position_map){rt_triangle_scene(&triangle, NULL),
                             {path_in(&triangle, traces[0]), path_in(&triangle, traces[1])},
                             rt_path_pen(&triangle).width};
    return true;
}

const rt_comparison_plugin rt_hanoi_comparison = {
    .piece_word = "disk",
    .pieces_word = "disks",
    .piece_moved = disk_moved,
    .pieces_solved = tower_moved,
    .is_strict = is_strict,
    .breaks_strict_rule = skips_middle_peg,
    .say_strict_rule = say_strict_rule,
    .map_positions = map_positions,
};
