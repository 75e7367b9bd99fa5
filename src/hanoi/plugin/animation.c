/* A disk on its way from one peg to another. */
#include "hanoi/plugin/plugin.h"

#include "animate/plugin.h"
#include "hanoi/plugin/picture.h"

#include <math.h>

#define CLEARANCE 1.0 /* above and below a disk that passes over the pegs */

static double headroom(const rt_run *run, rt_rect area)
{
    return rt_disk_rect(area, run->puzzle, 1, 0, 0).height + 2 * CLEARANCE;
}

/* Up, across and down, starting and stopping gently. */
static rt_rect on_its_way(rt_rect from, rt_rect to, double top, double travelled)
{
    double up = from.y - top, across = fabs(to.x - from.x), down = to.y - top;
    double gone = (up + across + down) * (1 - cos(G_PI * travelled)) / 2;
    rt_rect rect = from;
    rect.x += (to.x - from.x) * CLAMP((gone - up) / across, 0, 1);
    rect.y = top + MAX(up - gone, 0) + MAX(gone - up - across, 0);
    return rect;
}

static void draw_moving(rt_scene *scene, const rt_run *run, const rt_position *position,
                        rt_rect area, const rt_action *action, double travelled)
{
    const rt_pegs *pegs = &position->pegs;
    const rt_move *move = &action->move;
    unsigned disk = rt_pegs_top(pegs, move->to);
    rt_rect from = rt_disk_rect(area, run->puzzle, disk, move->from, pegs->height[move->from]),
            to = rt_disk_rect(area, run->puzzle, disk, move->to, pegs->height[move->to] - 1U);
    rt_draw_pegs(scene, pegs, run->puzzle,
                 &(rt_pegs_style){.area = area, .named = true, .lifted = disk});
    rt_draw_disk(scene, on_its_way(from, to, area.y - from.height - CLEARANCE, travelled), disk,
                 true);
}

const rt_animation_plugin rt_hanoi_animation = {headroom, draw_moving};
