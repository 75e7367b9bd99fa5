/* A graph as a Mermaid flowchart, for Markdown notes. */
#include "format/graphs.h"

#include "tree/caption.h"
#include "tree/layout/drawing.h"
#include "tree/notes.h"

/* Mermaid's maxEdges and maxTextSize. Only the site that shows a diagram can raise them. */
enum { MOST_EDGES = 500, MOST_CHARACTERS = 50000 };

/* Anything that Mermaid, Markdown or HTML could act on goes as a numbered entity. */
static void put_text(rt_out *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool indents = *at == ' ' && (at == text || at[-1] == ' ');
        if (indents)
            rt_put(out, "#160;");
        else if (g_ascii_ispunct(*at) && !strchr("(),=./", *at))
            rt_putf(out, "#%d;", *at);
        else
            rt_put_char(out, *at);
        if (*at == '$' || (*at == '-' && at - text >= 3 && strncmp(at - 3, ":fa", 3) == 0))
            rt_put(out, "<span></span>"); /* or $$x$$ would be a formula, and fa:fa-car an icon */
    }
}

/* Mermaid reads labels as Markdown even after decoding them, except inside a block of HTML. */
static bool needs_html_block(rt_label_text *label)
{
    for (size_t i = 0; i < label->rows->len; i++)
        if (strpbrk(rt_label_row_text(label, i), "*_`~[\\:@"))
            return true;
    return false;
}

static void put_node(rt_out *out, const rt_graph *graph, const rt_node *node, rt_label content,
                     rt_label_text *label)
{
    g_autoptr(GString) badges = g_string_new(NULL);
    if (node->kind == RT_NODE_FRAME && rt_graph_has_circles(graph))
        g_string_printf(badges, "(%s) ", rt_count_text(node->frame.number).text);
    rt_say_diamonds(badges, graph, node);
    rt_label_make(label, graph, node, content, RT_PLAIN_FORM);
    bool block = badges->len == 0 || needs_html_block(label);
    rt_putf(out, "    %s(\"%s%s", rt_name_of_node(node).text, block ? "<div>" : "",
            g_strchomp(badges->str));
    for (size_t i = 0; i < label->rows->len; i++) {
        rt_put(out, i > 0 || badges->len > 0 ? "<br/>" : "");
        put_text(out, rt_label_row_text(label, i));
    }
    rt_put(out, block ? "</div>\")\n" : "\")\n");
}

/* `defined` holds the names of the classes so far. */
static void put_class(rt_out *out, GHashTable *defined, const char *node, rt_pen pen,
                      rt_theme theme)
{
    char *name = g_strdup_printf("%s%s%s", rt_name_of_ink(pen.fill).text, pen.dash ? "Dashed" : "",
                                 pen.width > 1.2 ? "Bold" : "");
    if (!g_hash_table_contains(defined, name))
        rt_putf(out, "    classDef %s fill:#%06x,stroke:#%06x,color:#%06x%s%s\n", name,
                rt_ink_colour(pen.fill, theme), rt_ink_colour(pen.stroke, theme),
                rt_ink_colour(RT_INK_TEXT, theme), pen.dash ? ",stroke-dasharray:4 3" : "",
                pen.width > 2     ? ",stroke-width:4px"
                : pen.width > 1.2 ? ",stroke-width:2px"
                                  : "");
    rt_putf(out, "    class %s %s\n", node, name);
    g_hash_table_add(defined, name);
}

static void put_edge(rt_out *out, const rt_graph *graph, const rt_edge *edge)
{
    g_autofree char *choice = rt_edge_choice(graph, edge->callee);
    rt_putf(out, "    %s -->", rt_name_of_node(edge->caller).text);
    if (choice) {
        rt_put(out, "|\"<div>");
        put_text(out, choice);
        rt_put(out, "</div>\"|");
    }
    rt_putf(out, " %s\n", rt_name_of_node(edge->callee).text);
}

static void put_remark(rt_out *out, const char *name, const char *text)
{
    rt_putf(out, "    %s[\"<div>", name);
    put_text(out, text);
    rt_put(out, "</div>\"]\n");
}

/* The constants and the key are boxes that no edge reaches. A puzzle's colours need no key, since
 * each box names its piece. */
static void put_remarks(rt_out *out, const rt_graph *graph, GHashTable *classes,
                        const rt_options *options)
{
    rt_theme theme = options->theme;
    g_autofree char *constants = rt_note_constants(graph, false);
    if (constants) {
        put_remark(out, "constants", constants);
        put_class(out, classes, "constants", rt_box_pen(RT_NODE_FRAME, RT_TIMELESS, RT_NO_PAINT),
                  theme);
    }
    for (guint i = 0; i < graph->meanings->len && !RT_GIVEN(options, NO_LEGEND); i++) {
        const rt_legend_entry *m = &g_array_index(graph->meanings, rt_legend_entry, i);
        g_autofree char *name = g_strdup_printf("key%u", i + 1);
        g_autofree char *text =
            g_strconcat(m->code, *m->code && *m->words ? " " : "", m->words, NULL);
        if (!m->paint.mark)
            continue;
        put_remark(out, name, text);
        put_class(out, classes, name, rt_box_pen(RT_NODE_FRAME, RT_TIMELESS, m->paint), theme);
    }
}

/* The title is a YAML string, and Mermaid looks for tags and directives even there. */
static void put_title(rt_out *out, const char *title)
{
    rt_put(out, "---\ntitle: \"");
    for (const char *at = title; *at; at++) {
        if (strchr("\"\\<>%{}`", *at))
            rt_putf(out, "\\x%02x", *at);
        else
            rt_put_char(out, *at);
    }
    rt_put(out, "\"\n---\n");
}

static void put_flowchart(rt_out *out, const rt_graph *graph, const rt_options *options)
{
    g_autoptr(rt_label_text) label = rt_label_new();
    g_autofree char *heading = rt_caption_heading(graph, options);
    if (*heading)
        put_title(out, heading);
    rt_putf(out, "flowchart %s\n", RT_GIVEN(options, SIDEWAYS) ? "LR" : "TD");
    for (size_t i = 1; i < graph->nodes->len; i++)
        put_node(out, graph, rt_graph_node(graph, i), options->label, label);
    for (guint i = 0; i < graph->edges->len; i++)
        put_edge(out, graph, &g_array_index(graph->edges, rt_edge, i));
    g_autoptr(GHashTable) classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        put_class(out, classes, rt_name_of_node(node).text,
                  rt_box_pen(node->kind, node->state, node->paint), options->theme);
    }
    put_remarks(out, graph, classes, options);
}

/* As JavaScript counts, in UTF-16. */
static size_t length_of(const char *text)
{
    long length = 0;
    g_free(g_utf8_to_utf16(text, -1, NULL, &length, NULL));
    return (size_t)length;
}

static bool refuse(rt_out *out, size_t count, size_t most, const char *things, rt_error *error)
{
    out->exceeded = "Mermaid";
    return rt_fail(error,
                   "this flowchart has %s %s, and Mermaid reads up to %s; write DOT or SVG instead",
                   rt_count_grouped(count).text, things, rt_count_grouped(most).text);
}

bool rt_write_tree_mermaid(rt_out *out, const rt_graph *graph, const rt_options *options,
                           rt_error *error)
{
    if (graph->edges->len > MOST_EDGES)
        return refuse(out, graph->edges->len, MOST_EDGES, "edges", error);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree rt_out *draft = rt_out_to_string(text);
    put_flowchart(draft, graph, options);
    rt_out_flush(draft);
    size_t length = length_of(text->str);
    if (length > MOST_CHARACTERS)
        return refuse(out, length, MOST_CHARACTERS, "characters", error);
    rt_put(out, text->str);
    return true;
}
