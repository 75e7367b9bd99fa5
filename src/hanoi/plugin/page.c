/* The pegs and the moves as a page's data. */
#include "hanoi/plugin/page.h"

#include "hanoi/plugin/picture.h"
#include "hanoi/plugin/plugin.h"

#define BOARD_WIDTH 270.0
#define DISK_THICKNESS 17.0
#define SPARE_POLE 0.8 /* over a whole tower, in disks */
#define LOWEST_BOARD 50.0
#define HIGHEST_BOARD 128.0 /* more disks get thinner instead */

enum { NAME_WIDTH = 12 };

static json_t *disks_data(const rt_page_context *context, const rt_puzzle *puzzle, rt_rect area)
{
    json_t *disks = json_array();
    for (unsigned disk = 1; disk <= puzzle->disks; disk++) {
        g_autoptr(rt_scene) scene = rt_scene_new(context->fonts);
        rt_rect rect = rt_disk_rect(area, puzzle, disk, 0, 0);
        rt_draw_disk(scene, rect, disk, false);
        json_array_append_new(
            disks, json_integer(rt_fragment_of_scene(context->fragments, scene, rt_middle(rect))));
    }
    return disks;
}

/* The bare board and each disk apart, so that the script can move them. */
static json_t *board_data(const rt_page_context *context)
{
    const rt_puzzle *puzzle = context->excerpt->trace->run.puzzle;
    double height = DISK_THICKNESS * (puzzle->disks + SPARE_POLE);
    rt_rect area = {0, 0, BOARD_WIDTH, CLAMP(height, LOWEST_BOARD, HIGHEST_BOARD)};
    g_autoptr(rt_scene) scene = rt_scene_new(context->fonts);
    rt_draw_pegs(scene, &(rt_pegs){0}, puzzle, &(rt_pegs_style){.area = area});
    int fragment = rt_fragment_of_scene(context->fragments, scene, (rt_point){0, 0});

    json_t *pegs = json_array();
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_autofree char *label = rt_text_clipped(puzzle->names[peg], NAME_WIDTH);
        json_array_append_new(
            pegs,
            json_pack("{so ss so}", "name", rt_data_text(puzzle->names[peg]), "label", label,
                      "foot", rt_data_point(rt_middle(rt_disk_rect(area, puzzle, 1, peg, 0)))));
    }
    return json_pack("{so si so so sf}", "area", rt_data_rect(area), "fragment", fragment, "pegs",
                     pegs, "disks", disks_data(context, puzzle, area), "thickness",
                     rt_disk_rect(area, puzzle, 1, 0, 0).height);
}

json_t *rt_pegs_data(const rt_pegs *pegs)
{
    json_t *data = json_pack("[[][][]]");
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (unsigned i = 0; i < pegs->height[peg]; i++)
            json_array_append_new(json_array_get(data, peg), json_integer(pegs->disks[peg][i]));
    return data;
}

static json_t *position_data(const rt_position *position)
{
    return rt_pegs_data(&position->pegs);
}

static json_t *move_data(const rt_action *action)
{
    const rt_move *move = &action->move;
    return json_pack("{si si si sb}", "disk", move->disk, "from", move->from, "to", move->to,
                     "legal", !action->fault);
}

const rt_page_plugin rt_hanoi_page = {board_data, position_data, move_data, rt_game_data};
