/* Text in a place of fixed width. */
#ifndef RT_SCENE_CLIPPED_H
#define RT_SCENE_CLIPPED_H

#include "scene/scene.h"

/* Like rt_scene_text, but ends with an ellipsis if it would be wider than that. */
double rt_scene_clipped_text(rt_scene *scene, rt_point at, double width, const char *text,
                             rt_font font);

#endif
