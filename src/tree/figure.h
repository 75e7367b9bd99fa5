/* A tree with what goes round it: a heading, a legend and its puzzle's position. */
#ifndef RT_TREE_FIGURE_H
#define RT_TREE_FIGURE_H

#include "tree/layout/drawing.h"

#define RT_MARGIN 4.0
#define RT_HEADING_SIZE 13.5

typedef struct {
    const char *title;  /* NULL for the first call, "" for no heading */
    const char *remark; /* beside it; NULL for the totals */
    bool legend, brief_legend, position, levels;
    rt_point room; /* see rt_page_room */
} rt_surroundings;

/* All that the options ask for. */
rt_surroundings rt_surroundings_for(const rt_options *options);

/* The whole figure, cropped. The caller frees it. */
rt_scene *rt_tree_figure(const rt_drawing *drawing, const rt_surroundings *around);

/* The puzzle's position after that event, over a caption, as a cropped scene. The caller frees it.
 */
rt_scene *rt_position_card(rt_fonts *fonts, const rt_trace *trace, rt_count index,
                           const char *caption);

/* A bold title and a quiet remark, on one line if that fits the width. Returns the height. */
double rt_draw_heading(rt_scene *scene, rt_point at, double width, const char *title,
                       const char *remark);

/* What went wrong in the run, if anything. Returns the height. */
double rt_draw_diagnosis(rt_scene *scene, double y, double width, const rt_run *run);

#endif
