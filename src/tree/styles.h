/* The styles in which a tree is tried on a page, from the richest to the barest. */
#ifndef RT_TREE_STYLES_H
#define RT_TREE_STYLES_H

#include "tree/layout/drawing.h"

/* The rt_tree_styles that suit the graph and keep to the options. The caller frees the array. */
GArray *rt_styles_to_try(const rt_graph *graph, const rt_options *options);

#endif
