/* A graph as DOT: one node a frame and one edge a call, in calling order. */
#include "writer/graphs.h"

#include "figure/drawing.h"
#include "view/caption.h"
#include "writer/dot.h"

typedef struct {
    const rt_session *session;
    const rt_graph *graph;
    const rt_options *options;
    rt_label_text *label;
    GString *html;
} builder;

static rt_ink_name ink(const builder *b, rt_ink which)
{
    return rt_ink_hex(which, b->options->theme);
}

static void add_badges(const builder *b, const rt_node *node)
{
    g_autoptr(GString) diamonds = g_string_new(NULL);
    rt_say_diamonds(diamonds, b->graph, node);
    g_string_append_printf(b->html,
                           "<tr><td align=\"left\"><font color=\"%s\">○%s</font></td>"
                           "<td align=\"right\"><font color=\"%s\"> %s</font></td></tr>",
                           ink(b, RT_INK_FRAME).text, rt_count_text(node->frame.number).text,
                           ink(b, RT_INK_ORDER).text, diamonds->str);
}

static void add_rows(const builder *b, const rt_node *node)
{
    rt_label_make(b->label, b->graph, node, b->options->label, RT_FORM_PLAIN);
    for (size_t i = 0; i < b->label->rows->len; i++) {
        bool code = g_array_index(b->label->rows, rt_row, i).code;
        g_string_append(b->html,
                        code ? "<tr><td colspan=\"2\" align=\"left\">" : "<tr><td colspan=\"2\">");
        rt_dot_escape(b->html, rt_label_row_text(b->label, i));
        g_string_append(b->html, "</td></tr>");
    }
}

static void add_node(const builder *b, const rt_node *node)
{
    static const char *const styles[] = {
        [RT_DASHED] = "rounded,filled,dashed", [RT_DOTTED] = "rounded,filled,dotted"};
    rt_gv_object *added = rt_session_node(b->session, rt_name_of_node(node).text);
    g_string_assign(b->html, "<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\">");
    if (node->kind == RT_NODE_FRAME && !b->graph->request.unique)
        add_badges(b, node);
    add_rows(b, node);
    rt_gv_set_html_label(added, g_string_append(b->html, "</table>")->str);

    rt_pen pen = rt_box_pen(node->kind, node->state, rt_node_colour(b->graph, node));
    rt_gv_set(added, "fillcolor", ink(b, pen.fill).text);
    if (pen.stroke != RT_INK_TEXT)
        rt_gv_set(added, "color", ink(b, pen.stroke).text);
    if (pen.dash)
        rt_gv_set(added, "style", styles[pen.dash]);
    if (pen.width > 1.2)
        rt_gv_set(added, "penwidth", pen.width > 2 ? "3.5" : "2");
    if (node->kind != RT_NODE_FRAME || node->state)
        rt_gv_set(added, "class",
                  node->fold    ? "folded"
                  : node->state ? rt_state_word(node->state)
                                : "ghost");
}

static void add_line(const builder *b, const char *before, const char *text, const char *after)
{
    g_string_append(g_string_append(b->html, "<tr><td>"), before);
    rt_dot_escape(b->html, text);
    g_string_append(g_string_append(b->html, after), "</td></tr>");
}

static void add_heading(const builder *b)
{
    const rt_run *run = &b->graph->trace->run;
    g_autofree char *heading = rt_caption_heading(b->graph, b->options);
    g_autofree char *legend =
        g_strdup_printf("○ " RT_CIRCLES_MEAN "; ◆ %s" RT_DIAMONDS_MEAN, run->action_word);
    size_t empty = g_string_assign(b->html, "<table border=\"0\">")->len;
    if (*heading)
        add_line(b, "<b>", heading, "</b>");
    if (!RT_GIVEN(b->options, NO_LEGEND) && !b->graph->request.unique)
        add_line(b, "", legend, "");
    if (run->puzzle) {
        g_autofree char *position = rt_caption_position(b->graph);
        add_line(b, "", position, "");
    }
    if (run->diagnosis)
        add_line(b, "", run->diagnosis, "");
    if (b->html->len > empty)
        rt_gv_set_html_label(rt_session_graph(b->session),
                             g_string_append(b->html, "</table>")->str);
}

static void set_defaults(const builder *b)
{
    rt_ink_name text = ink(b, RT_INK_TEXT), line = ink(b, RT_INK_LINE),
                paper = ink(b, RT_INK_PAPER);
    const rt_gv_default defaults[] = {
        {RT_GV_GRAPH, "bgcolor", RT_GIVEN(b->options, TRANSPARENT) ? "transparent" : paper.text},
        {RT_GV_GRAPH, "fontcolor", text.text},
        {RT_GV_GRAPH, "fontname", RT_SANS_FAMILY},
        {RT_GV_GRAPH, "fontsize", "12"},
        {RT_GV_GRAPH, "labelloc", "t"},
        {RT_GV_GRAPH, "nodesep", "0.15"},
        {RT_GV_GRAPH, "ordering", b->graph->request.unique ? "" : "out"},
        {RT_GV_GRAPH, "rankdir", RT_GIVEN(b->options, SIDEWAYS) ? "LR" : "TB"},
        {RT_GV_NODES, "color", text.text},
        {RT_GV_NODES, "fontcolor", text.text},
        {RT_GV_NODES, "fontname", RT_SANS_FAMILY},
        {RT_GV_NODES, "fontsize", "10"},
        {RT_GV_NODES, "shape", "box"},
        {RT_GV_NODES, "style", "rounded,filled"},
        {RT_GV_EDGES, "arrowsize", "0.6"},
        {RT_GV_EDGES, "color", line.text},
    };
    rt_session_set_defaults(b->session, defaults, G_N_ELEMENTS(defaults));
}

bool rt_write_tree_dot(rt_out *out, const rt_graph *graph, const rt_options *options,
                       rt_error *error)
{
    (void)error;
    g_autoptr(rt_session) session = rt_session_open("calls");
    g_autoptr(rt_label_text) label = rt_label_new();
    g_autoptr(GString) html = g_string_new(NULL);
    const builder b = {session, graph, options, label, html};
    set_defaults(&b);
    add_heading(&b);
    for (size_t i = 1; i < graph->nodes->len; i++)
        add_node(&b, rt_graph_node(graph, i));
    for (guint i = 0; i < graph->edges->len; i++) {
        const rt_edge *edge = &g_array_index(graph->edges, rt_edge, i);
        rt_session_edge(session, rt_name_of_node(edge->caller).text,
                        rt_name_of_node(edge->callee).text);
    }
    rt_session_write(session, out);
    return true;
}
