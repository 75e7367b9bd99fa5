/* The growth of two runs, plotted. */
#ifndef RT_COMPARE_FIGURE_PLOT_H
#define RT_COMPARE_FIGURE_PLOT_H

#include "compare/growth.h"
#include "scene/scene.h"

#define RT_LEAST_PLOT ((rt_point){150, 120})

/* The plot with its title and key, of that size: at least RT_LEAST_PLOT. `growth->largest` must
 * not be 0. The scene has its size, so needs no cropping. */
rt_scene *rt_growth_scene(const rt_growth *growth, rt_fonts *fonts, rt_point size);

/* The colour of a comparison's left (0) or right (1) subject. */
rt_ink rt_side_ink(size_t side);

#endif
