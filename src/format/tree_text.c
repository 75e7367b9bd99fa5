/* A graph as an indented list, one line a frame. */
#include "format/graphs.h"

#include "format/documents.h"
#include "story/story.h"
#include "tree/caption.h"
#include "tree/label/bindings.h"
#include "tree/label/label.h"
#include "tree/levels.h"
#include "tree/notes.h"

enum { DEEPEST_BRANCH = 100, WIDEST_ALIGNED = 100, LEVELS_COLUMN = 9 };

typedef struct {
    rt_out *out;
    const rt_graph *graph;
    rt_label content;
    rt_label_text *label;
    GString *head, *rails, *text;
    size_t column; /* at which the diamonds line up */
} lister;

/* What stands under the node's own branch: a rail for each caller that has more calls to come. */
static void find_rails(lister *l, const rt_node *node)
{
    g_string_truncate(l->rails, 0);
    if (l->graph->request.unique)
        return;
    if (node->level > DEEPEST_BRANCH) {
        g_string_printf(l->rails, "… depth %u ", node->level);
        return;
    }
    for (const rt_node *caller = node->parent; caller->level > 1; caller = caller->parent)
        g_string_prepend(l->rails, caller->next ? "│  " : "   ");
}

static bool is_branch(const lister *l, const rt_node *node)
{
    return node->level > 1 && !l->graph->request.unique;
}

static void append_rows(lister *l, GString *text, size_t first)
{
    for (size_t i = first; i < l->label->rows->len; i++) {
        const char *row = rt_label_row_text(l->label, i);
        if (*row)
            g_string_append(g_string_append(text, i == first                         ? ""
                                                  : g_str_has_suffix(text->str, ",") ? " "
                                                                                     : "; "),
                            row);
    }
}

/* The branch, the number, the call, and the choice that made it. */
static void make_head(lister *l, const rt_node *node)
{
    find_rails(l, node);
    g_string_append(g_string_assign(l->head, l->rails->str), !is_branch(l, node) ? ""
                                                             : node->next        ? "├─ "
                                                                                 : "└─ ");
    if (node->kind == RT_NODE_FRAME && rt_graph_has_circles(l->graph))
        g_string_append_printf(l->head, "(%s) ", rt_count_text(node->frame.number).text);
    if (node->fold || (l->content == RT_LABEL_ACTION && rt_node_actions_kept(node) > 0 &&
                       !l->graph->trace->run.returns_are_actions))
        return;
    rt_say_shown_call(l->head, l->graph->survey, &node->frame, true);
    g_autofree char *choice = rt_edge_choice(l->graph, node);
    if (choice)
        g_string_append_printf(l->head, " ← %s", choice);
}

static void put_callees(lister *l, const rt_node *node)
{
    const char *before = "; calls ";
    for (guint i = 0; l->graph->request.unique && i < l->graph->edges->len; i++) {
        const rt_edge *edge = &g_array_index(l->graph->edges, rt_edge, i);
        if (edge->caller != node)
            continue;
        g_autofree char *call = edge->callee->fold
                                    ? g_strdup("into the fold")
                                    : rt_tell_call(l->graph->trace, &edge->callee->frame);
        rt_putf(l->out, "%s%s", before, call);
        before = ", ";
    }
}

static void put_code(lister *l, const rt_node *node)
{
    const char *under = !is_branch(l, node) ? "" : node->next ? "│  " : "   ";
    rt_label_make(l->label, l->graph, node, RT_LABEL_CODE, RT_PLAIN_FORM);
    for (size_t i = 0; i < l->label->rows->len; i++)
        if (g_array_index(l->label->rows, rt_row, i).line)
            rt_putf(l->out, "%s%s%s%s\n", l->rails->str, under,
                    node->first && !l->graph->request.unique ? "│ " : "  ",
                    rt_label_row_text(l->label, i));
}

static void put_node(lister *l, const rt_node *node)
{
    static const char *const states[] = {"", "  [finished]", "  [waiting]", "  [RUNNING]",
                                         "  [not called yet]"};
    const char *style = node->state == RT_RUNNING                                     ? "1"
                        : node->kind != RT_NODE_FRAME || node->state == RT_NOT_CALLED ? "2"
                                                                                      : NULL;
    make_head(l, node);
    rt_put_styled(l->out, style, l->head->str);

    rt_say_diamonds(g_string_truncate(l->text, 0), l->graph, node);
    size_t diamonds = l->text->len, width = rt_text_width(l->head->str);
    rt_label_make(l->label, l->graph, node,
                  l->content == RT_LABEL_CALL ? RT_LABEL_CALL : RT_LABEL_ACTION, RT_PLAIN_FORM);
    g_string_append(l->text, node->fold                    ? "folded: "
                             : node->kind == RT_NODE_GHOST ? "ghost "
                             : diamonds                    ? " "
                                                           : "");
    append_rows(l, l->text, l->label->begins_with_call);
    g_string_truncate(l->text, strlen(g_strchomp(l->text->str)));
    if (node->paint.mark &&
        (!node->paint.tells_end || !l->graph->has_moment || node->state == RT_FINISHED))
        g_string_append_printf(l->text, "%s[%c]", l->text->len > 0 ? "  " : "", node->paint.mark);
    if (!node->fold && l->text->len > 0)
        rt_put_repeated(l->out, " ",
                        MAX(l->column, width) - width + (l->content == RT_LABEL_ACTION ? 0U : 2U));
    g_autofree char *orders = g_strndup(l->text->str, diamonds);
    if (diamonds)
        rt_put_styled(l->out, "1;34", orders);
    rt_put_styled(l->out, rt_node_has_failed(l->graph, node) ? "1;31" : style,
                  l->text->str + diamonds);
    put_callees(l, node);
    rt_putf(l->out, "%s\n", states[node->state]);
    if (l->content == RT_LABEL_CODE && !node->fold)
        put_code(l, node);
}

static void put_ending(rt_document *document, const rt_graph *graph)
{
    const rt_run *run = &graph->trace->run;
    if (run->diagnosis)
        rt_document_paragraph(document, "%s", run->diagnosis);
    if (!graph->trace->plugin)
        return;
    g_autofree char *position = rt_caption_position(graph);
    rt_putf(document->out, "\n%s\n", position);
}

static void put_line(rt_out *out, char *text)
{
    if (text)
        rt_putf(out, "%s\n", text);
    g_free(text);
}

/* Text has no colours, so a letter stands for each. */
static void put_legend(rt_out *out, const rt_graph *graph)
{
    bool circles = rt_graph_has_circles(graph), diamonds = rt_graph_has_diamonds(graph);
    put_line(out, rt_note_calls(graph));
    rt_put(out, !circles   ? ""
                : diamonds ? "(1) " RT_CIRCLES_MEAN "   "
                           : "(1) " RT_CIRCLES_MEAN "\n");
    if (diamonds)
        rt_putf(out, "◆1 %s" RT_DIAMONDS_MEAN "\n", graph->trace->run.action_word);
    for (guint i = 0; i < graph->meanings->len; i++) {
        const rt_legend_entry *m = &g_array_index(graph->meanings, rt_legend_entry, i);
        if (m->paint.mark)
            rt_putf(out, "[%c] %s%s%s\n", m->paint.mark, m->code, *m->code && *m->words ? "  " : "",
                    m->words);
    }
}

static void put_levels(rt_out *out, const rt_graph *graph)
{
    g_autoptr(GArray) rows = rt_level_rows(graph);
    g_autoptr(GString) line = g_string_new(NULL);
    rt_put(out, "\n");
    for (guint i = 0; i < rows->len; i++) {
        const rt_level_row *row = &g_array_index(rows, rt_level_row, i);
        g_string_printf(line, "%-6s",
                        i == 0                               ? "level"
                        : row->level == 0                    ? "sum"
                        : row->level > graph->request.levels ? "deeper"
                                                             : rt_count_text(row->level).text);
        for (size_t column = 0; column < RT_LEVEL_COLUMNS; column++) {
            int padding = LEVELS_COLUMN - (int)rt_text_width(row->cells[column].text);
            g_string_append_printf(line, "%*s%s", MAX(padding, 1), "", row->cells[column].text);
        }
        rt_putf(out, "%s\n", g_strchomp(line->str));
    }
    put_line(out, rt_note_size(graph));
}

bool rt_write_tree_text(rt_out *out, const rt_graph *graph, const rt_options *options,
                        rt_error *error)
{
    (void)error;
    g_autoptr(rt_label_text) label = rt_label_new();
    g_autoptr(GString) head = g_string_new(NULL), rails = g_string_new(NULL),
                       text = g_string_new(NULL);
    lister l = {out, graph, options->label, label, head, rails, text, 0};
    rt_document document = rt_document_begin(&rt_text_document, out, false);
    g_autofree char *heading = rt_caption_heading(graph, options);
    if (*heading)
        rt_document_heading(&document, 1, heading);
    put_line(out, rt_note_constants(graph, false));
    if (!RT_GIVEN(options, NO_LEGEND))
        put_legend(out, graph);
    rt_put(out, *heading ? "\n" : "");

    for (size_t i = 1; i < graph->nodes->len && options->label != RT_LABEL_ACTION; i++) {
        make_head(&l, rt_graph_node(graph, i));
        l.column = MAX(l.column, MIN(rt_text_width(head->str), WIDEST_ALIGNED));
    }
    for (size_t i = 1; i < graph->nodes->len && !out->failed; i++)
        put_node(&l, rt_graph_node(graph, i));
    if (RT_GIVEN(options, LEVELS))
        put_levels(out, graph);
    put_ending(&document, graph);
    return true;
}
