/* Placing one scene under another, so that it reaches into the corners that both leave empty. */
#ifndef RT_SCENE_PACKING_H
#define RT_SCENE_PACKING_H

#include "scene/scene.h"

/* Where a scene's marks begin and end between two xs; `top` is infinite if it has none there. */
typedef struct {
    double top, bottom;
} rt_heights;

rt_heights rt_heights_between(const rt_scene *scene, double left, double right);

/* The least y, from 0, at which `below` can be placed at that x and stay clear of `above`. */
double rt_first_clear_y(const rt_scene *above, const rt_scene *below, double x);

#endif
