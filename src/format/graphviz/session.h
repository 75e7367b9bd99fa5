/* One use of Graphviz: build a graph, and then lay it out, render it or write it as DOT.
 * Graphviz is not thread-safe, so sessions take turns. No other folder sees its headers. */
#ifndef RT_FORMAT_GRAPHVIZ_SESSION_H
#define RT_FORMAT_GRAPHVIZ_SESSION_H

#include "base/geometry.h"
#include "base/out.h"

typedef struct rt_session rt_session;

/* Opens an empty directed graph. */
rt_session *rt_session_open(const char *name);
void rt_session_close(rt_session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_session, rt_session_close)

/* The graph, a node or an edge. It belongs to the session. */
typedef struct rt_gv_object rt_gv_object;

rt_gv_object *rt_session_graph(const rt_session *session);
rt_gv_object *rt_session_node(const rt_session *session, const char *name); /* made if need be */
rt_gv_object *rt_session_edge(const rt_session *session, const char *tail, const char *head);

void rt_gv_set(rt_gv_object *object, const char *name, const char *value);
void rt_gv_set_html_label(rt_gv_object *object, const char *html);

/* A number as an attribute's value, whatever the locale. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} rt_gv_number;
rt_gv_number rt_gv_number_of(double value);

typedef struct {
    enum { RT_GV_GRAPH, RT_GV_NODES, RT_GV_EDGES } of;
    const char *name, *value;
} rt_gv_default;
void rt_session_set_defaults(const rt_session *session, const rt_gv_default *defaults,
                             size_t count);

/* With the engine that the graph's attribute `layout` names, or else with dot. */
bool rt_session_lay_out(rt_session *session, rt_error *error);

/* After layout. A route is rt_points: a curve, and then its arrow's tip. The caller frees it. */
rt_point rt_gv_centre(rt_gv_object *node);
GArray *rt_gv_route(rt_gv_object *edge);

/* After layout: the picture's size in points, and the picture as "svg", "pdf" or "png". */
rt_point rt_session_size(const rt_session *session);
bool rt_session_render(const rt_session *session, const char *format, rt_out *out, rt_error *error);

/* Writes the graph as DOT. */
void rt_session_write(const rt_session *session, rt_out *out);

#endif
