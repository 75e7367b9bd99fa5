/* One use of Graphviz, and the differences between its versions. */
#include "graphviz/session.h"

#include <gvc.h>
#include <gvplugin.h>
#include <gvplugin_textlayout.h>

#if RT_GV_SIZE_T
typedef size_t gv_length;
#else
typedef unsigned gv_length;
#endif

#if RT_GV_BOOL
typedef bool gv_bool;
#else
typedef boolean gv_bool;
#endif

struct rt_session {
    Agraph_t *graph;
    GVC_t *context; /* NULL until something is laid out */
    char *rendered;
    bool laid_out;
};

G_LOCK_DEFINE_STATIC(graphviz);

/* All our text is measured and placed before Graphviz sees it. Giving it no size keeps it just
 * where it was put, and saves Graphviz from loading the fonts a second time. */
static gv_bool take_text_as_placed(textspan_t *span, char **font_path)
{
    (void)font_path;
    span->layout = NULL;
    span->free_layout = NULL;
    span->size = (pointf){0, 0};
    span->yoffset_layout = span->yoffset_centerline = 0;
    return true;
}

static GVC_t *new_context(void)
{
    enum { BETTER_THAN_ANY = 100 };
    static gvtextlayout_engine_t engine = {take_text_as_placed};
    static gvplugin_installed_t types[] = {{0, "textlayout", BETTER_THAN_ANY, &engine, NULL}, {0}};
    static gvplugin_api_t apis[] = {{API_textlayout, types}, {0}};
    static gvplugin_library_t library = {"rectree", apis};
    static lt_symlist_t plugins[] = {{"gvplugin_rectree_LTX_library", &library}, {0}};
    return gvContextPlugins(plugins, true);
}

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

static void close_graph(rt_session *session)
{
    g_clear_pointer(&session->rendered, gvFreeRenderData);
    if (session->laid_out)
        gvFreeLayout(session->context, session->graph);
    session->laid_out = false;
    agclose(session->graph);
}

rt_session *rt_session_open(const char *name)
{
    G_LOCK(graphviz);
    rt_session *session = g_new0(rt_session, 1);
    session->graph = open_graph(name);
    return session;
}

void rt_session_renew(rt_session *session, const char *name)
{
    close_graph(session);
    session->graph = open_graph(name);
}

void rt_session_close(rt_session *session)
{
    close_graph(session);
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
        session->context = new_context();
    session->laid_out = gvLayout(session->context, session->graph, engine) == 0;
    agseterr(level);
    return session->laid_out || fail(engine, error);
}

const char *rt_session_render(rt_session *session, const char *format, rt_error *error)
{
    gv_length length = 0;
    agerrlevel_t level = agseterr(AGMAX);
    bool ok =
        gvRenderData(session->context, session->graph, format, &session->rendered, &length) == 0;
    agseterr(level);
    return ok || fail(format, error) ? session->rendered : NULL;
}

void rt_session_write(const rt_session *session, rt_out *out)
{
    agwrite(session->graph, out);
}
