/* One use of Graphviz, and the differences between its versions. */
#include "graphviz/session.h"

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

/* The casts are for Graphviz 2.43, which takes `char *` but changes nothing. */
void rt_session_set(void *object, const char *name, const char *value)
{
    agsafeset(object, (char *)name, (char *)value, "");
}

void rt_session_default(const rt_session *session, int kind, const char *name, const char *value)
{
    agattr(session->graph, kind, (char *)name, (char *)value);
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

char *rt_session_render(rt_session *session, const char *format, rt_error *error)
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
