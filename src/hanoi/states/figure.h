/* The triangle of positions with a run's path, a heading and a legend. */
#ifndef RT_HANOI_STATES_FIGURE_H
#define RT_HANOI_STATES_FIGURE_H

#include "hanoi/states/path.h"
#include "scene/scene.h"

/* The whole figure, cropped. The caller frees it. */
rt_scene *rt_states_figure(const rt_states_path *states, const rt_options *options,
                           rt_fonts *fonts);

#endif
