/* Tucking one scene under another, into the corners that both leave empty. */
#include "figure/tuck.h"

#define CLEAR_ACROSS 14.0
#define CLEAR_DOWN 7.0

double rt_tuck_under(const rt_scene *above, const rt_scene *below, double x)
{
    double y = 0;
    for (size_t i = 0; i < above->marks->len; i++)
        for (size_t j = 0; j < below->marks->len; j++) {
            rt_rect upper = rt_scene_mark(above, i)->bounds,
                    lower = rt_scene_mark(below, j)->bounds;
            if (x + lower.x < rt_right(upper) + CLEAR_ACROSS &&
                x + rt_right(lower) > upper.x - CLEAR_ACROSS)
                y = MAX(y, rt_bottom(upper) + CLEAR_DOWN - lower.y);
        }
    return y;
}
