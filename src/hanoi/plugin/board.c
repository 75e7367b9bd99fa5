/* The pegs as data: the bare board and each disk apart, so that the script can move them. */
#include "page/parts.h"

#include "hanoi/plugin/picture.h"

#define BOARD_WIDTH 270.0
#define DISK_THICKNESS 17.0

enum { NAME_WIDTH = 12 };

static json_t *disks_data(const rt_press *press, const rt_puzzle *puzzle, rt_rect area)
{
    json_t *disks = json_array();
    for (unsigned disk = 1; disk <= puzzle->disks; disk++) {
        g_autoptr(rt_scene) scene = rt_scene_new(press->fonts);
        rt_rect rect = rt_disk_rect(area, puzzle, disk, 0, 0);
        rt_draw_disk(scene, rect, disk, false);
        json_array_append_new(disks,
                              json_integer(rt_stamp_scene(press->stamps, scene, rt_middle(rect))));
    }
    return disks;
}

json_t *rt_board_data(const rt_press *press)
{
    const rt_puzzle *puzzle = press->route->trace->run.puzzle;
    if (!puzzle)
        return json_null();
    rt_rect area = {0, 0, BOARD_WIDTH, CLAMP(DISK_THICKNESS * (puzzle->disks + 0.8), 50, 128)};
    g_autoptr(rt_scene) scene = rt_scene_new(press->fonts);
    rt_draw_pegs(scene, &(rt_pegs){0}, puzzle, &(rt_pegs_style){.area = area});
    int stamp = rt_stamp_scene(press->stamps, scene, (rt_point){0, 0});

    json_t *pegs = json_array();
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        g_autofree char *label = rt_text_clipped(puzzle->names[peg], NAME_WIDTH);
        json_array_append_new(
            pegs,
            json_pack("{so ss so}", "name", rt_data_text(puzzle->names[peg]), "label", label,
                      "foot", rt_data_point(rt_middle(rt_disk_rect(area, puzzle, 1, peg, 0)))));
    }
    return json_pack("{so si so so sf}", "area", rt_data_rect(area), "stamp", stamp, "pegs", pegs,
                     "disks", disks_data(press, puzzle, area), "thickness",
                     rt_disk_rect(area, puzzle, 1, 0, 0).height);
}
