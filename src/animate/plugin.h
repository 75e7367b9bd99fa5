/* What an animation asks of a puzzle, beyond the picture of a position. */
#ifndef RT_ANIMATE_PLUGIN_H
#define RT_ANIMATE_PLUGIN_H

#include "scene/scene.h"
#include "trace/puzzle.h"

typedef struct rt_animation_plugin {
    /* The height that a moving piece needs above a picture of that area. */
    double (*headroom)(const rt_run *run, rt_rect area);

    /* The position after a legal move, with the columns' names, but with the move's piece only so
     * far along its way, from 0 to 1. */
    void (*draw_moving)(rt_scene *scene, const rt_run *run, const rt_position *position,
                        rt_rect area, const rt_action *move, double travelled);
} rt_animation_plugin;

#endif
