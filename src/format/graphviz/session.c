/* One use of Graphviz, and the differences between its versions. */
#include "format/graphviz/session.h"

#include <gvc.h>

#if RT_GV_SIZE_T
typedef size_t gv_length;
#else
typedef unsigned gv_length;
#endif

struct rt_session {
    Agraph_t *graph;
    GVC_t *context; /* NULL until something is laid out */
    bool laid_out;
};

G_LOCK_DEFINE_STATIC(graphviz);

static int put_text(void *out, const char *text)
{
    rt_put(out, text);
    return 0;
}

static int flush_nothing(void *out)
{
    (void)out;
    return 0;
}

static Agraph_t *open_graph(const char *name)
{
    static Agiodisc_t output = {.putstr = put_text, .flush = flush_nothing};
    static Agdisc_t discipline;
    discipline = AgDefaultDisc;
    discipline.io = &output;
    return agopen((char *)name, Agdirected, &discipline);
}

rt_session *rt_session_open(const char *name)
{
    G_LOCK(graphviz);
    rt_session *session = g_new0(rt_session, 1);
    session->graph = open_graph(name);
    return session;
}

void rt_session_close(rt_session *session)
{
    if (session->laid_out)
        gvFreeLayout(session->context, session->graph);
    agclose(session->graph);
    if (session->context)
        gvFreeContext(session->context);
    g_free(session);
    G_UNLOCK(graphviz);
}

rt_gv_object *rt_session_graph(const rt_session *session)
{
    return (rt_gv_object *)session->graph;
}

rt_gv_object *rt_session_node(const rt_session *session, const char *name)
{
    return (rt_gv_object *)agnode(session->graph, (char *)name, true);
}

rt_gv_object *rt_session_edge(const rt_session *session, const char *tail, const char *head)
{
    Agnode_t *from = (Agnode_t *)rt_session_node(session, tail);
    Agnode_t *to = (Agnode_t *)rt_session_node(session, head);
    return (rt_gv_object *)agedge(session->graph, from, to, NULL, true);
}

void rt_session_set_defaults(const rt_session *session, const rt_gv_default *defaults, size_t count)
{
    static const int kinds[] = {
        [RT_GV_GRAPH] = AGRAPH, [RT_GV_NODES] = AGNODE, [RT_GV_EDGES] = AGEDGE};
    for (const rt_gv_default *d = defaults; d < defaults + count; d++)
        agattr(session->graph, kinds[d->of], (char *)d->name, (char *)d->value);
}

/* Debian 12 has all plugins in one package, and later systems have one for each. */
static bool lacks_plugin(const char *task, const char *name, const char *package, rt_error *error)
{
    return rt_fail(error,
                   "Graphviz has no plugin for the %s \"%s\"; install the package graphviz, and "
                   "libgvplugin-%s* if your system has it",
                   task, name, package);
}

bool rt_session_lay_out(rt_session *session, rt_error *error)
{
    const char *named = agget(session->graph, "layout"), *engine = named ? named : "dot";
    agerrlevel_t level = agseterr(AGMAX); /* or Graphviz would print */
    if (!session->context)
        session->context = gvContext();
    session->laid_out = gvLayout(session->context, session->graph, engine) == 0;
    agseterr(level);
    g_autofree char *package = g_strconcat(engine, "-layout", NULL);
    return session->laid_out || lacks_plugin("layout", engine, package, error);
}

rt_point rt_session_size(const rt_session *session)
{
    const double pad = 4; /* that Graphviz leaves on each side */
    boxf bounds = GD_bb(session->graph);
    return (rt_point){bounds.UR.x - bounds.LL.x + 2 * pad, bounds.UR.y - bounds.LL.y + 2 * pad};
}

/* Graphviz may exit() when a write fails, so it renders to memory. */
bool rt_session_render(const rt_session *session, const char *format, rt_out *out, rt_error *error)
{
    char *bytes = NULL;
    gv_length length = 0;
    agerrlevel_t level = agseterr(AGMAX);
    bool ok = gvRenderData(session->context, session->graph, format, &bytes, &length) == 0;
    agseterr(level);
    if (ok)
        rt_put_bytes(out, bytes, length);
    gvFreeRenderData(bytes);
    return ok ||
           lacks_plugin("format", format, strcmp(format, "svg") == 0 ? "core" : "pango", error);
}

void rt_session_write(const rt_session *session, rt_out *out)
{
    agwrite(session->graph, out);
}
