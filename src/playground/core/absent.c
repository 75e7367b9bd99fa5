/* What a browser lacks: a terminal, Graphviz and a writer of GIFs. Each refuses. */
#include "format/cairo/gif.h"
#include "format/graphviz/dot.h"
#include "terminal/terminal.h"

#include <errno.h>
#include <sys/types.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool lacks(const char *what, rt_error *error)
{
    return rt_fail(error, "the playground has no %s; the installed command does this", what);
}

bool terminal_is_there(rt_error *error)
{
    return lacks("terminal", error);
}

rt_status terminal_step(const rt_trace *trace, const rt_options *options, bool colour,
                        rt_error *error)
{
    lacks("terminal", error);
    return RT_REFUSED;
}

/* Its caller then writes the bytes in the usual way. */
ssize_t vmsplice(int fd, const void *parts, size_t count, unsigned flags)
{
    errno = ENOSYS;
    return -1;
}

rt_gif *rt_gif_open(rt_out *out, const rt_scene *model, const rt_options *options, rt_error *error)
{
    lacks("writer of GIFs", error);
    return NULL;
}

void rt_gif_add(rt_gif *gif, const rt_scene *scene, unsigned delay)
{
}

bool rt_gif_close(rt_gif *gif, rt_error *error)
{
    return false;
}

/* A graph for Graphviz is built as usual, into nothing; writing it or laying it out refuses. */
struct rt_session {
    char unused;
};

rt_session *rt_session_open(const char *name)
{
    return g_new0(rt_session, 1);
}

void rt_session_close(rt_session *session)
{
    g_free(session);
}

rt_gv_object *rt_session_graph(const rt_session *session)
{
    return NULL;
}

rt_gv_object *rt_session_node(const rt_session *session, const char *name)
{
    return NULL;
}

rt_gv_object *rt_session_edge(const rt_session *session, const char *tail, const char *head)
{
    return NULL;
}

void rt_session_set_defaults(const rt_session *session, const rt_gv_default *defaults, size_t count)
{
}

void rt_gv_set(rt_gv_object *object, const char *name, const char *value)
{
}

void rt_gv_set_html_label(rt_gv_object *object, const char *html)
{
}

rt_gv_number rt_gv_number_of(double value)
{
    return (rt_gv_number){""};
}

bool rt_write_dot(rt_out *out, rt_session *session, const char *format, const rt_options *options,
                  rt_error *error)
{
    return lacks("Graphviz", error);
}

bool rt_dot_place_in_layers(rt_layered_graph *graph, rt_error *error)
{
    return lacks("Graphviz, which lays out --unique", error);
}
// NOLINTEND(misc-unused-parameters)
