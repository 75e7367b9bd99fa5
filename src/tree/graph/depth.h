/* The one search for how many levels of a tree fit: a page, a count of frames, a format's limit. */
#ifndef RT_TREE_GRAPH_DEPTH_H
#define RT_TREE_GRAPH_DEPTH_H

#include "tree/graph/graph.h"

typedef enum {
    RT_TOO_LARGE,
    RT_FITS,
    RT_FITS_WHOLE, /* the tree has no more levels to try */
} rt_fit;

/* The most levels, up to `most`, that fit; 0 if not even one does. The last try that fits is the
 * one that is returned, so `try` may keep what it has made. */
unsigned rt_deepest_fit(unsigned most, rt_fit (*try)(unsigned levels, void *data), void *data);

/* The most of the request's levels that stay within so many frames. */
unsigned rt_levels_within(const rt_trace *trace, const rt_graph_request *request, size_t frames);

#endif
