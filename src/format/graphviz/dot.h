/* Graphs for Graphviz: written as DOT, or with --layout dot laid out and rendered by it. */
#ifndef RT_FORMAT_GRAPHVIZ_DOT_H
#define RT_FORMAT_GRAPHVIZ_DOT_H

#include "format/graphviz/session.h"
#include "scene/fonts.h"
#include "tree/graph/graph.h"
#include "tree/layout/layered.h"

/* Builds the graph, in a session that the caller closes. */
rt_session *rt_tree_dot(const rt_graph *graph, const rt_options *options);

/* Writes the graph as "dot", or has Graphviz draw it as "svg", "pdf" or "png". */
bool rt_write_dot(rt_out *out, rt_session *session, const char *format, const rt_options *options,
                  rt_error *error);

/* The rt_layered_layout for our own figures of --unique. */
bool rt_dot_place_in_layers(rt_layered_graph *graph, rt_error *error);

#endif
