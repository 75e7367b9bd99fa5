/* A graph as DOT: one node a frame and one edge a call, in calling order. */
#include "format/graphviz/dot.h"

#include "format/dot/label.h"
#include "format/graphs.h"
#include "tree/caption.h"
#include "tree/layout/drawing.h"
#include "tree/notes.h"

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

static void add(const builder *b, const char *html)
{
    g_string_append(b->html, html);
}

static void add_badges(const builder *b, const rt_node *node)
{
    add(b, "<tr><td>" RT_DOT_TABLE "<tr><td>");
    if (rt_graph_has_circles(b->graph))
        rt_dot_circle(b->html, node->frame.number, b->options->theme);
    size_t diamonds = rt_graph_has_diamonds(b->graph) ? rt_node_actions_kept(node) : 0;
    for (size_t i = 0; i < MIN(diamonds, RT_MOST_DIAMONDS); i++) {
        const rt_node_action *action = rt_node_action_at(node, i);
        add(b, "</td><td>");
        rt_dot_diamond(b->html, action->order, rt_graph_has_reached(b->graph, action->index),
                       b->options->theme);
    }
    add(b, diamonds > RT_MOST_DIAMONDS ? "</td><td>…" : "");
    add(b, "</td></tr></table></td></tr>");
}

static void set_label(const builder *b, rt_gv_object *added, const rt_node *node)
{
    /* Code is not coloured here, so its values need the spaces that the plain form has. */
    rt_label content = b->options->label;
    rt_label_make(b->label, b->graph, node, content,
                  content == RT_LABEL_CODE ? RT_PLAIN_FORM : RT_FULL_FORM);
    g_string_printf(b->html,
                    "<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\" color=\"%s\">",
                    ink(b, RT_INK_FAINT).text);
    if (node->kind == RT_NODE_FRAME &&
        (rt_graph_has_circles(b->graph) || rt_graph_has_diamonds(b->graph)))
        add_badges(b, node);
    rt_dot_rows(b->html, b->label, b->options->theme);
    add(b, "</table>");
    rt_gv_set_html_label(added, b->html->str);
}

static void set_outline(const builder *b, rt_gv_object *added, const rt_node *node)
{
    static const char *const styles[] = {
        [RT_DASHED] = "rounded,filled,dashed", [RT_DOTTED] = "rounded,filled,dotted"};
    rt_pen pen = rt_node_pen(b->graph, node);
    rt_gv_set(added, "fillcolor", ink(b, pen.fill).text);
    rt_gv_set(added, "color", ink(b, pen.stroke).text);
    rt_gv_set(added, "penwidth", rt_gv_number_of(pen.width).text);
    if (pen.dash)
        rt_gv_set(added, "style", styles[pen.dash]);
}

static void add_node(const builder *b, const rt_node *node)
{
    rt_gv_object *added = rt_session_node(b->session, rt_name_of_node(node).text);
    g_autofree char *id = rt_node_id(node), *classes = rt_node_classes(node);
    set_label(b, added, node);
    set_outline(b, added, node);
    rt_gv_set(added, "class", classes);
    if (id)
        rt_gv_set(added, "id", id);
}

/* Follows an entry's symbol, and ends its row. */
static void add_explanation(const builder *b, const char *code, const char *words)
{
    add(b, "</td><td align=\"left\" cellpadding=\"4\">");
    rt_dot_text(b->html, code, RT_INK_TEXT, b->options->theme);
    add(b, *code ? "&#160;&#160;" : "");
    rt_dot_text(b->html, words, RT_INK_MUTED, b->options->theme);
    add(b, "</td></tr>");
}

static void add_meaning(const builder *b, const rt_legend_entry *meaning)
{
    g_string_append_printf(
        b->html,
        "<tr><td><table fixedsize=\"true\" width=\"20\" height=\"12\" border=\"%d\" "
        "cellborder=\"0\" style=\"%s\" color=\"%s\" bgcolor=\"%s\"><tr><td></td></tr></table>",
        1 + meaning->paint.heavy, meaning->paint.dashed ? "dashed" : "solid",
        ink(b, RT_INK_TEXT).text, ink(b, meaning->paint.fill).text);
    add_explanation(b, meaning->code, meaning->words);
}

static void add_legend(const builder *b)
{
    g_autofree char *diamonds =
        g_strconcat(b->graph->trace->run.action_word, RT_DIAMONDS_MEAN, NULL);
    add(b, "<td>" RT_DOT_TABLE);
    if (rt_graph_has_circles(b->graph)) {
        rt_dot_circle(g_string_append(b->html, "<tr><td>"), 1, b->options->theme);
        add_explanation(b, "", RT_CIRCLES_MEAN);
    }
    if (rt_graph_has_diamonds(b->graph)) {
        rt_dot_diamond(g_string_append(b->html, "<tr><td>"), 1, true, b->options->theme);
        add_explanation(b, "", diamonds);
    }
    for (guint i = 0; i < b->graph->meanings->len; i++)
        add_meaning(b, &g_array_index(b->graph->meanings, rt_legend_entry, i));
    add(b, "</table></td>");
}

static void add_edge(const builder *b, const rt_edge *edge)
{
    rt_gv_object *added = rt_session_edge(b->session, rt_name_of_node(edge->caller).text,
                                          rt_name_of_node(edge->callee).text);
    g_autofree char *choice = rt_edge_choice(b->graph, edge->callee);
    if (!choice)
        return;
    rt_dot_text(g_string_assign(b->html, "&#160;"), choice, RT_INK_ORDER, b->options->theme);
    rt_gv_set_html_label(added, b->html->str);
    rt_gv_set(added, "fontname", RT_SANS_FAMILY);
    rt_gv_set(added, "fontsize", "10");
}

static void add_position(const builder *b)
{
    const rt_trace *trace = b->graph->trace;
    g_autofree char *position = rt_caption_position(b->graph);
    rt_position last = rt_position_at(trace, rt_graph_last_event(b->graph));
    add(b, "<td>" RT_DOT_TABLE);
    trace->plugin->draw_in_dot(b->html, &trace->run, &last, b->options->theme);
    rt_dot_paragraph(b->html, position, RT_INK_MUTED, b->options->theme);
    add(b, "</table></td>");
}

static void add_legend_and_position(const builder *b)
{
    bool has_position = b->graph->trace->plugin;
    bool legend = !RT_GIVEN(b->options, NO_LEGEND) &&
                  (rt_graph_has_circles(b->graph) || rt_graph_has_diamonds(b->graph) ||
                   b->graph->meanings->len > 0);
    if (!legend && !has_position)
        return;
    add(b, "<tr><td><table border=\"0\" cellpadding=\"6\" cellspacing=\"0\"><tr>");
    if (legend)
        add_legend(b);
    if (has_position)
        add_position(b);
    add(b, "</tr></table></td></tr>");
}

static void add_heading(const builder *b)
{
    const rt_run *run = &b->graph->trace->run;
    g_autofree char *heading = rt_caption_heading(b->graph, b->options);
    size_t empty = g_string_assign(b->html, "<table border=\"0\">")->len;
    rt_dot_title(b->html, heading);
    rt_dot_paragraph(b->html, run->diagnosis, RT_INK_FAULT, b->options->theme);
    g_autofree char *constants = rt_note_constants(b->graph, false);
    g_autofree char *cells =
        RT_GIVEN(b->options, NO_LEGEND) ? NULL : rt_note_cells(b->graph, false, true);
    g_autofree char *calls = RT_GIVEN(b->options, NO_LEGEND) ? NULL : rt_note_calls(b->graph);
    rt_dot_paragraph(b->html, constants, RT_INK_TEXT, b->options->theme);
    rt_dot_paragraph(b->html, cells, RT_INK_MUTED, b->options->theme);
    rt_dot_paragraph(b->html, calls, RT_INK_MUTED, b->options->theme);
    add_legend_and_position(b);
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
        {RT_GV_GRAPH, "fontsize", "10"},
        {RT_GV_GRAPH, "labelloc", "t"},
        {RT_GV_GRAPH, "margin", "0"}, /* or a PDF would have one */
        {RT_GV_GRAPH, "nodesep", "0.15"},
        {RT_GV_GRAPH, "ordering", b->graph->request.unique ? "" : "out"},
        {RT_GV_GRAPH, "ranksep", "0.35"},
        {RT_GV_GRAPH, "rankdir", RT_GIVEN(b->options, SIDEWAYS) ? "LR" : "TB"},
        {RT_GV_NODES, "fontcolor", text.text},
        {RT_GV_NODES, "fontname", RT_SANS_FAMILY},
        {RT_GV_NODES, "fontsize", "10"},
        {RT_GV_NODES, "margin", "0.1,0.07"},
        {RT_GV_NODES, "shape", "box"},
        {RT_GV_NODES, "style", "rounded,filled"},
        {RT_GV_EDGES, "arrowsize", "0.6"},
        {RT_GV_EDGES, "color", line.text},
    };
    rt_session_set_defaults(b->session, defaults, G_N_ELEMENTS(defaults));
}

rt_session *rt_tree_dot(const rt_graph *graph, const rt_options *options)
{
    rt_session *session = rt_session_open("calls");
    g_autoptr(rt_label_text) label = rt_label_new();
    g_autoptr(GString) html = g_string_new(NULL);
    const builder b = {session, graph, options, label, html};
    set_defaults(&b);
    add_heading(&b);
    for (size_t i = 1; i < graph->nodes->len; i++)
        add_node(&b, rt_graph_node(graph, i));
    for (guint i = 0; i < graph->edges->len; i++)
        add_edge(&b, &g_array_index(graph->edges, rt_edge, i));
    return session;
}
