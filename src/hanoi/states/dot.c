/* The graph of all positions as DOT: one node a position, and one edge for each two that a move
 * joins. The nodes are pinned and the file names its own layout, so plain `dot` keeps the triangle.
 */
#include "hanoi/states/dot.h"

#include "format/dot/label.h"
#include "hanoi/states/triangle.h"

#include <math.h>

typedef struct {
    const rt_session *session;
    const rt_states_path *states;
    const rt_options *options;
    rt_triangle triangle;
    const rt_trail *trail;
} builder;

static rt_ink_name ink(const builder *b, rt_ink which)
{
    return rt_ink_hex(which, b->options->theme);
}

/* Named by its pegs' numbers, the largest disk's first, so that any peg names will do: p002. */
static rt_position_name node_name(const builder *b, unsigned position)
{
    rt_position_name name = {"p"};
    char *digit = name.text + 1;
    for (unsigned disk = b->triangle.puzzle->disks; disk > 0; disk--)
        *digit++ = (char)('0' + rt_position_peg(position, disk));
    return name;
}

static void add_position(const builder *b, unsigned position)
{
    rt_gv_object *node = rt_session_node(b->session, node_name(b, position).text);
    rt_point at = rt_triangle_point(&b->triangle, position);
    g_autofree char *place =
        g_strconcat(rt_gv_number_of(at.x).text, ",",
                    rt_gv_number_of(b->triangle.origin.y - at.y).text, "!", NULL);
    rt_gv_set(node, "pos", place);
    bool dot = b->triangle.form == RT_AS_DOTS;
    if (b->trail->visited[position]) {
        rt_gv_set(node, "class", "visited");
        rt_gv_set(node, "color", ink(b, RT_INK_ORDER).text);
        rt_gv_set(node, "fillcolor", ink(b, dot ? RT_INK_ORDER : RT_INK_TINT + 1).text);
    }
    if (dot || b->triangle.puzzle->disks == 0)
        return;
    g_autoptr(GString) html = g_string_new(NULL);
    rt_dot_escape(html, rt_name_position(b->triangle.puzzle, position).text);
    rt_gv_set_html_label(node, html->str);
}

/* An edge of the path points the way that the run went. */
static void add_link(const builder *b, const rt_link *link)
{
    bool forwards = rt_trail_goes(b->trail, link->ends[0], link->ends[1]),
         backwards = rt_trail_goes(b->trail, link->ends[1], link->ends[0]);
    bool turned = backwards && !forwards;
    rt_gv_object *edge = rt_session_edge(b->session, node_name(b, link->ends[turned]).text,
                                         node_name(b, link->ends[!turned]).text);
    if (!link->neighbours && b->triangle.puzzle->rule == RT_RULE_STRICT)
        rt_gv_set(edge, "style", "dotted");
    if (!forwards && !backwards)
        return;
    rt_gv_set(edge, "class", "path");
    rt_gv_set(edge, "color", ink(b, RT_INK_ORDER).text);
    rt_gv_set(edge, "penwidth", rt_gv_number_of(rt_path_pen(&b->triangle).width).text);
    if (b->triangle.form != RT_AS_DOTS)
        rt_gv_set(edge, "dir", forwards && backwards ? "both" : "forward");
}

static void add_heading(const builder *b)
{
    const rt_states_path *states = b->states;
    bool with_key = !RT_GIVEN(b->options, NO_LEGEND) && states->key;
    rt_theme theme = b->options->theme;
    g_autoptr(GString) html = g_string_new("<table border=\"0\">");
    size_t empty = html->len;
    rt_dot_title(html, states->title);
    rt_dot_paragraph(html, *states->title ? states->summary : NULL, RT_INK_TEXT, theme);
    rt_dot_paragraph(html, states->run->diagnosis, RT_INK_FAULT, theme);
    if (with_key)
        rt_dot_paragraph(html, "Thick lines are this run's moves.", RT_INK_MUTED, theme);
    if (with_key && b->triangle.form != RT_AS_DOTS)
        rt_dot_paragraph(html, states->key, RT_INK_MUTED, theme);
    if (html->len > empty)
        rt_gv_set_html_label(rt_session_graph(b->session), g_string_append(html, "</table>")->str);
}

static void set_defaults(const builder *b)
{
    const rt_triangle *t = &b->triangle;
    bool dots = t->form == RT_AS_DOTS;
    rt_ink_name text = ink(b, RT_INK_TEXT), line = ink(b, RT_INK_LINE),
                paper = ink(b, RT_INK_PAPER);
    rt_gv_number width = rt_gv_number_of((dots ? MIN(t->step / 3, 5) : t->node.x) / RT_INCH),
                 height = dots ? width : rt_gv_number_of(RT_LINE_HEIGHT * 1.2 / RT_INCH),
                 pen = rt_gv_number_of(rt_link_pen(t, true).width);
    const rt_gv_default defaults[] = {
        {RT_GV_GRAPH, "layout", "neato"},
        {RT_GV_GRAPH, "inputscale", "72"},
        {RT_GV_GRAPH, "labelloc", "t"},
        {RT_GV_GRAPH, "fontname", RT_SANS_FAMILY},
        {RT_GV_GRAPH, "fontsize", "10"},
        {RT_GV_GRAPH, "margin", "0"}, /* or a PDF would have one */
        {RT_GV_GRAPH, "fontcolor", text.text},
        {RT_GV_GRAPH, "bgcolor", RT_GIVEN(b->options, TRANSPARENT) ? "transparent" : paper.text},
        {RT_GV_NODES, "shape", dots ? "point" : "box"},
        {RT_GV_NODES, "label", ""},
        {RT_GV_NODES, "width", width.text},
        {RT_GV_NODES, "height", height.text},
        {RT_GV_NODES, "margin", "0"},
        {RT_GV_NODES, "style", "rounded,filled"},
        {RT_GV_NODES, "color", line.text},
        {RT_GV_NODES, "fillcolor", dots ? line.text : paper.text},
        {RT_GV_NODES, "fontname", RT_MONO_FAMILY},
        {RT_GV_NODES, "fontsize", "10"},
        {RT_GV_NODES, "fontcolor", text.text},
        {RT_GV_EDGES, "dir", "none"},
        {RT_GV_EDGES, "arrowsize", "0.5"},
        {RT_GV_EDGES, "penwidth", pen.text},
        {RT_GV_EDGES, "color", line.text},
    };
    rt_session_set_defaults(b->session, defaults, G_N_ELEMENTS(defaults));
}

rt_session *rt_states_dot(const rt_states_path *states, const rt_options *options, rt_fonts *fonts)
{
    const rt_puzzle *puzzle = states->run->puzzle;
    const rt_trail trail = rt_trail_of(states->path);
    g_autoptr(GArray) links = rt_position_links(puzzle->disks);
    rt_session *session = rt_session_open("positions");
    const builder b = {session, states, options,
                       rt_triangle_for(puzzle, fonts, (rt_point){INFINITY, INFINITY}), &trail};
    set_defaults(&b);
    add_heading(&b);
    for (unsigned position = 0; position < rt_position_count(puzzle->disks); position++)
        add_position(&b, position);
    for (guint i = 0; i < links->len; i++)
        add_link(&b, &g_array_index(links, rt_link, i));
    return session;
}
