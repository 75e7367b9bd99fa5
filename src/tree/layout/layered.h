/* A graph that is no tree, as --unique makes, is laid out in layers by a function that the verb
 * supplies. This is all that the function knows of it. */
#ifndef RT_TREE_LAYOUT_LAYERED_H
#define RT_TREE_LAYOUT_LAYERED_H

#include <rectree/base.h>

#include "base/geometry.h"

#include <glib.h>

typedef struct {
    size_t from, to; /* boxes */
} rt_arrow;

typedef struct {
    rt_rect *boxes; /* they come with their sizes, and are given their places */
    const rt_arrow *arrows;
    size_t box_count, arrow_count;
    bool sideways;
    double layer_gap, box_gap;
    GPtrArray *routes; /* gets a GArray of rt_point for each arrow: a curve, and then its tip */
} rt_layered_graph;

typedef bool (*rt_layered_layout)(rt_layered_graph *graph, rt_error *error);

#endif
