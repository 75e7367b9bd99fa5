/* One use of Graphviz, and the differences between its versions. */
#include "graphviz/session.h"

#include <gvc.h>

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

static bool fail(const char *plugin, rt_error *error)
{
    return rt_fail(error,
                   "Graphviz could not run \"%s\"; install its plugins (the package graphviz), "
                   "then run dot -c",
                   plugin);
}

bool rt_session_lay_out(rt_session *session, const char *engine, rt_error *error)
{
    agerrlevel_t level = agseterr(AGMAX); /* or Graphviz would print */
    if (!session->context)
        session->context = gvContext();
    session->laid_out = gvLayout(session->context, session->graph, engine) == 0;
    agseterr(level);
    return session->laid_out || fail(engine, error);
}

void rt_session_write(const rt_session *session, rt_out *out)
{
    agwrite(session->graph, out);
}
