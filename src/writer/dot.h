/* Graphs for Graphviz: written as DOT, or with --layout dot laid out and rendered by it. */
#ifndef RT_DOT_H
#define RT_DOT_H

#include "figure/layered.h"
#include "figure/type.h"
#include "graphviz/session.h"
#include "view/graph.h"
#include "view/tour.h"

/* Each builds a graph, in a session that the caller closes. */
rt_session *rt_tree_dot(const rt_graph *graph, const rt_options *options);
rt_session *rt_states_dot(const rt_tour *tour, const rt_options *options, rt_type *type);

/* Writes the graph as "dot", or has Graphviz draw it as "svg", "pdf" or "png". */
bool rt_write_dot(rt_out *out, rt_session *session, const char *format, const rt_options *options,
                  rt_error *error);

/* The rt_layered_layout for our own figures of --unique. */
bool rt_dot_place_in_layers(rt_layered_graph *graph, rt_error *error);

#endif
