/* A comparison as one figure: both trees at one scale, each under its code and counts, and then
 * the findings and the growth plot. */
#ifndef RT_COMPARE_FIGURE_PAIR_H
#define RT_COMPARE_FIGURE_PAIR_H

#include "compare/comparison.h"
#include "scene/scene.h"
#include "tree/layout/layered.h"

typedef struct {
    rt_scene *scene; /* cropped, and not yet scaled */
    rt_count drawn;  /* frames */
    rt_tally folded;
    const char *left_out; /* what the page had no room for, in words; or NULL */
} rt_pair_figure;

/* Fails, saying why, if the page is too small for the options. The caller frees the scene. */
bool rt_draw_pair(const rt_comparison *comparison, const rt_options *options, rt_fonts *fonts,
                  rt_layered_layout place_in_layers, rt_pair_figure *figure, rt_error *error);

#endif
