/* The key to a tree. */
#ifndef RT_TREE_LEGEND_H
#define RT_TREE_LEGEND_H

#include "tree/layout/drawing.h"

/* Explains just what the drawing shows; if brief, without counts, and without what a reader can
 * guess. The scene's top left corner is the origin. */
rt_scene *rt_legend(const rt_drawing *drawing, bool brief);

#endif
