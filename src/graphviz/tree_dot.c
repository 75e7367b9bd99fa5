/* A graph as DOT: one node a frame and one edge a call, in calling order. */
#include "graphviz/dot.h"

#include "figure/drawing.h"
#include "view/caption.h"
#include "writer/graphs.h"

typedef struct {
    const rt_session *session;
    const rt_graph *graph;
    const rt_options *options;
    rt_label_text *label;
    GString *html;
} builder;

static rt_dot_colour ink(const builder *b, rt_ink which)
{
    return rt_dot_ink(which, b->options->theme);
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

static Agnode_t *node_of(const builder *b, const rt_node *node)
{
    return agnode(b->session->graph, rt_name_of_node(node).text, true);
}

static void add_node(const builder *b, const rt_node *node)
{
    static const char *const styles[] = {
        [RT_DASHED] = "rounded,filled,dashed", [RT_DOTTED] = "rounded,filled,dotted"};
    Agnode_t *added = node_of(b, node);
    g_string_assign(b->html, "<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\">");
    if (node->kind == RT_NODE_FRAME && !b->graph->request.unique)
        add_badges(b, node);
    add_rows(b, node);
    rt_dot_label(added, g_string_append(b->html, "</table>")->str);

    rt_pen pen = rt_box_pen(node->kind, node->state, rt_node_colour(b->graph, node));
    rt_session_set(added, "fillcolor", ink(b, pen.fill).text);
    if (pen.stroke != RT_INK_TEXT)
        rt_session_set(added, "color", ink(b, pen.stroke).text);
    if (pen.dash)
        rt_session_set(added, "style", styles[pen.dash]);
    if (pen.width > 1.2)
        rt_session_set(added, "penwidth", pen.width > 2 ? "3.5" : "2");
    if (node->kind != RT_NODE_FRAME || node->state)
        rt_session_set(added, "class",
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
    g_autofree char *legend = g_strdup_printf(
        "○ frame, in order of calling; ◆ %s, in order of execution", run->action_word);
    size_t empty = g_string_assign(b->html, "<table border=\"0\">")->len;
    if (*heading)
        add_line(b, "<b>", heading, "</b>");
    if (!RT_GIVEN(b->options, NO_LEGEND) && !b->graph->request.unique)
        add_line(b, "", legend, "");
    if (run->puzzle) {
        rt_pegs pegs = rt_graph_pegs(b->graph);
        g_autofree char *caption = rt_caption_pegs(b->graph),
                        *position = rt_pegs_text(&pegs, run->puzzle);
        g_autofree char *line = g_strconcat(caption, ": ", position, NULL);
        add_line(b, "", line, "");
    }
    if (run->diagnosis)
        add_line(b, "", run->diagnosis, "");
    if (b->html->len > empty)
        rt_dot_label(b->session->graph, g_string_append(b->html, "</table>")->str);
}

static void set_defaults(const builder *b)
{
    rt_dot_colour text = ink(b, RT_INK_TEXT), line = ink(b, RT_INK_LINE),
                  paper = ink(b, RT_INK_PAPER);
    const struct {
        int kind;
        const char *name, *value;
    } defaults[] = {
        {AGRAPH, "bgcolor", RT_GIVEN(b->options, TRANSPARENT) ? "transparent" : paper.text},
        {AGRAPH, "fontcolor", text.text},
        {AGRAPH, "fontname", RT_SANS_FAMILY},
        {AGRAPH, "fontsize", "12"},
        {AGRAPH, "labelloc", "t"},
        {AGRAPH, "nodesep", "0.15"},
        {AGRAPH, "ordering", b->graph->request.unique ? "" : "out"},
        {AGRAPH, "rankdir", RT_GIVEN(b->options, SIDEWAYS) ? "LR" : "TB"},
        {AGNODE, "color", text.text},
        {AGNODE, "fontcolor", text.text},
        {AGNODE, "fontname", RT_SANS_FAMILY},
        {AGNODE, "fontsize", "10"},
        {AGNODE, "shape", "box"},
        {AGNODE, "style", "rounded,filled"},
        {AGEDGE, "arrowsize", "0.6"},
        {AGEDGE, "color", line.text},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(defaults); i++)
        rt_session_default(b->session, defaults[i].kind, defaults[i].name, defaults[i].value);
}

void rt_write_tree_dot(rt_out *out, const rt_graph *graph, const rt_options *options)
{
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
        agedge(session->graph, node_of(&b, edge->caller), node_of(&b, edge->callee), NULL, true);
    }
    rt_session_write(session, out);
}
