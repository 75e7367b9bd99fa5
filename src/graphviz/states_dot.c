/* The graph of all positions as DOT: one node a position, and one edge for each two that a move
 * joins. The nodes are pinned and the file names its own layout, so plain `dot` keeps the triangle.
 */
#include "graphviz/states_dot.h"

#include "figure/states.h"
#include "graphviz/dot.h"

#include <math.h>

#define POINTS_AN_INCH 72.0

typedef struct {
    const rt_session *session;
    const rt_tour *tour;
    const rt_options *options;
    rt_triangle triangle;
    const rt_trail *trail;
} builder;

static rt_dot_colour ink(const builder *b, rt_ink which)
{
    return rt_dot_ink(which, b->options->theme);
}

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} decimal;

static decimal decimal_of(double value)
{
    decimal d;
    g_ascii_formatd(d.text, sizeof d.text, "%.3f", value);
    return d;
}

/* Named by its pegs' numbers, the largest disk's first, so that any peg names will do: p002. */
static Agnode_t *node_of(const builder *b, unsigned position)
{
    char name[RT_MOST_STATE_DISKS + 2] = "p", *digit = name + 1;
    for (unsigned disk = b->triangle.puzzle->disks; disk > 0; disk--)
        *digit++ = (char)('0' + rt_position_peg(position, disk));
    return agnode(b->session->graph, name, true);
}

static void add_position(const builder *b, unsigned position)
{
    Agnode_t *node = node_of(b, position);
    rt_point at = rt_triangle_point(&b->triangle, position);
    g_autofree char *place = g_strconcat(decimal_of(at.x).text, ",",
                                         decimal_of(b->triangle.origin.y - at.y).text, "!", NULL);
    rt_session_set(node, "pos", place);
    bool dot = b->triangle.form == RT_AS_DOTS;
    if (b->trail->visited[position]) {
        rt_session_set(node, "class", "visited");
        rt_session_set(node, "color", ink(b, RT_INK_ORDER).text);
        rt_session_set(node, "fillcolor", ink(b, dot ? RT_INK_ORDER : RT_INK_TINT + 1).text);
    }
    if (dot || b->triangle.puzzle->disks == 0)
        return;
    g_autoptr(GString) html = g_string_new(NULL);
    rt_dot_escape(html, rt_name_position(b->triangle.puzzle, position).text);
    rt_dot_label(node, html->str);
}

/* An edge of the path points the way that the run went. */
static void add_link(const builder *b, const rt_link *link)
{
    bool forwards = rt_trail_goes(b->trail, link->ends[0], link->ends[1]),
         backwards = rt_trail_goes(b->trail, link->ends[1], link->ends[0]);
    bool turned = backwards && !forwards;
    Agedge_t *edge = agedge(b->session->graph, node_of(b, link->ends[turned]),
                            node_of(b, link->ends[!turned]), NULL, true);
    if (!link->neighbours && b->triangle.puzzle->rule == RT_RULE_STRICT)
        rt_session_set(edge, "style", "dotted");
    if (!forwards && !backwards)
        return;
    rt_session_set(edge, "class", "path");
    rt_session_set(edge, "color", ink(b, RT_INK_ORDER).text);
    rt_session_set(edge, "penwidth", decimal_of(rt_path_pen(&b->triangle).width).text);
    if (b->triangle.form != RT_AS_DOTS)
        rt_session_set(edge, "dir", forwards && backwards ? "both" : "forward");
}

static void add_heading(const builder *b)
{
    const rt_tour *tour = b->tour;
    bool with_key = !RT_GIVEN(b->options, NO_LEGEND) && tour->key;
    const char *lines[] = {tour->title, *tour->title ? tour->summary : NULL,
                           with_key ? "Thick lines are this run's moves." : NULL,
                           with_key && b->triangle.form != RT_AS_DOTS ? tour->key : NULL,
                           tour->run->diagnosis};
    g_autoptr(GString) html = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i] && *lines[i])
            rt_dot_escape(g_string_append(html, html->len > 0 ? "<br/>" : ""), lines[i]);
    if (html->len > 0)
        rt_dot_label(b->session->graph, html->str);
}

static void set_defaults(const builder *b)
{
    const rt_triangle *t = &b->triangle;
    bool dots = t->form == RT_AS_DOTS;
    rt_dot_colour text = ink(b, RT_INK_TEXT), line = ink(b, RT_INK_LINE),
                  paper = ink(b, RT_INK_PAPER);
    decimal width = decimal_of((dots ? MIN(t->step / 3, 5) : t->node.x) / POINTS_AN_INCH),
            height = dots ? width : decimal_of(RT_LINE_HEIGHT * 1.2 / POINTS_AN_INCH),
            pen = decimal_of(rt_link_pen(t, true).width);
    const struct {
        int kind;
        const char *name, *value;
    } defaults[] = {
        {AGRAPH, "layout", "neato"},
        {AGRAPH, "inputscale", "72"},
        {AGRAPH, "labelloc", "t"},
        {AGRAPH, "fontname", RT_SANS_FAMILY},
        {AGRAPH, "fontsize", "12"},
        {AGRAPH, "fontcolor", text.text},
        {AGRAPH, "bgcolor", RT_GIVEN(b->options, TRANSPARENT) ? "transparent" : paper.text},
        {AGNODE, "shape", dots ? "point" : "box"},
        {AGNODE, "label", ""},
        {AGNODE, "width", width.text},
        {AGNODE, "height", height.text},
        {AGNODE, "margin", "0"},
        {AGNODE, "style", "rounded,filled"},
        {AGNODE, "color", line.text},
        {AGNODE, "fillcolor", dots ? line.text : paper.text},
        {AGNODE, "fontname", RT_MONO_FAMILY},
        {AGNODE, "fontsize", "10"},
        {AGNODE, "fontcolor", text.text},
        {AGEDGE, "dir", "none"},
        {AGEDGE, "arrowsize", "0.5"},
        {AGEDGE, "penwidth", pen.text},
        {AGEDGE, "color", line.text},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(defaults); i++)
        rt_session_default(b->session, defaults[i].kind, defaults[i].name, defaults[i].value);
}

void rt_write_states_dot(rt_out *out, const rt_tour *tour, const rt_options *options, rt_type *type)
{
    const rt_puzzle *puzzle = tour->run->puzzle;
    const rt_trail trail = rt_trail_of(tour->path);
    g_autoptr(GArray) links = rt_position_links(puzzle->disks);
    g_autoptr(rt_session) session = rt_session_open("positions");
    const builder b = {session, tour, options,
                       rt_triangle_for(puzzle, type, (rt_point){INFINITY, INFINITY}), &trail};
    set_defaults(&b);
    add_heading(&b);
    for (unsigned position = 0; position < rt_position_count(puzzle->disks); position++)
        add_position(&b, position);
    for (guint i = 0; i < links->len; i++)
        add_link(&b, &g_array_index(links, rt_link, i));
    rt_session_write(session, out);
}
