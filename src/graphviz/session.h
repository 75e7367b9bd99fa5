/* One use of Graphviz. It is not thread-safe, so sessions take turns. */
#ifndef RT_SESSION_H
#define RT_SESSION_H

#include "base/out.h"

#include <gvc.h>

typedef struct {
    Agraph_t *graph;
    GVC_t *context; /* NULL until something is laid out */
    char *rendered;
    bool laid_out;
} rt_session;

/* Opens an empty directed graph. */
rt_session *rt_session_open(const char *name);
void rt_session_renew(rt_session *session, const char *name); /* with another empty graph */
void rt_session_close(rt_session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_session, rt_session_close)

/* Sets an attribute of a graph, node or edge; or its default for all of a `kind`. */
void rt_session_set(void *object, const char *name, const char *value);
void rt_session_default(const rt_session *session, int kind, const char *name, const char *value);

bool rt_session_lay_out(rt_session *session, const char *engine, rt_error *error);

/* The text belongs to the session. */
char *rt_session_render(rt_session *session, const char *format, rt_error *error);

/* Writes the graph as DOT. */
void rt_session_write(const rt_session *session, rt_out *out);

#endif
