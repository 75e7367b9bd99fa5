/* Placing one scene under another, so that it reaches into the corners that both leave empty. */
#include "scene/packing.h"

#include <math.h>

#define CLEAR_ACROSS 14.0
#define CLEAR_DOWN 7.0

rt_heights rt_heights_between(const rt_scene *scene, double left, double right)
{
    rt_heights heights = {INFINITY, -INFINITY};
    for (size_t i = 0; i < scene->marks->len; i++) {
        rt_rect bounds = rt_scene_mark(scene, i)->bounds;
        if (bounds.x < right && rt_right(bounds) > left)
            heights =
                (rt_heights){MIN(heights.top, bounds.y), MAX(heights.bottom, rt_bottom(bounds))};
    }
    return heights;
}

double rt_first_clear_y(const rt_scene *above, const rt_scene *below, double x)
{
    double y = 0;
    for (size_t i = 0; i < above->marks->len; i++) {
        rt_rect upper = rt_scene_mark(above, i)->bounds;
        rt_heights lower = rt_heights_between(below, upper.x - x - CLEAR_ACROSS,
                                              rt_right(upper) - x + CLEAR_ACROSS);
        y = MAX(y, rt_bottom(upper) + CLEAR_DOWN - lower.top);
    }
    return y;
}
