/* What a node's box says: which parts it has in each form, and the words for its actions. */
#include "story/story.h"
#include "tree/label/blanks.h"
#include "tree/label/labeller.h"

#include <string.h>

/* Printed lines are padded to one width, so that a board or a triangle keeps its shape. */
static void add_texts(rt_labeller *l)
{
    size_t count = rt_actions_shown(l);
    bool printed = strcmp(l->run->action_word, RT_PRINTED_LINE) == 0 && !rt_form_is_plain(l->form);
    size_t widest = 0;
    for (size_t i = 0; printed && i < count; i++)
        widest =
            MAX(widest, rt_text_width(rt_clipped(l, rt_node_action_at(l->node, i)->what.text)));
    for (size_t i = 0; i < count; i++) {
        rt_start_row(l, printed && i == 0);
        g_string_assign(l->text, rt_clipped(l, rt_node_action_at(l->node, i)->what.text));
        for (size_t width = rt_text_width(l->text->str); width < widest; width++)
            g_string_append_c(l->text, ' ');
        rt_span *span =
            rt_label_add(l->label, printed ? RT_SPAN_OUTPUT : RT_SPAN_PLAIN, l->text->str);
        span->later = !rt_graph_has_reached(l->graph, rt_node_action_at(l->node, i)->index);
    }
    rt_label_actions_left_out(l);
}

size_t rt_actions_shown(const rt_labeller *l)
{
    enum { IN_A_FULL_BOX = 12, IN_A_NARROW_BOX = 3, ON_ONE_LINE = 1 };
    size_t most = rt_form_is_wordy(l->form)          ? IN_A_FULL_BOX
                  : rt_form_stacks_bindings(l->form) ? IN_A_NARROW_BOX
                                                     : ON_ONE_LINE;
    return MIN(rt_node_actions_kept(l->node), most);
}

void rt_label_actions_left_out(rt_labeller *l)
{
    rt_count left_out = l->node->action_count - rt_actions_shown(l);
    if (left_out > 0)
        rt_say_row(l, RT_SPAN_MUTED, "and %s more", rt_count_grouped(left_out).text);
}

/* In a narrow box the line gets a row of its own, or it would be what is cut off. */
static void add_fault(rt_labeller *l, const char *fault)
{
    const char *place = strcmp(rt_clipped(l, fault), fault) != 0 ? rt_fault_place(fault) : NULL;
    g_autofree char *what = g_strndup(fault, place ? (size_t)(place - fault) : strlen(fault));
    rt_say_row(l, RT_SPAN_FAULT, "%s", rt_clipped(l, what));
    if (place)
        rt_say_row(l, RT_SPAN_FAULT, "%s", rt_clipped(l, place + 1));
}

static void add_troubles(rt_labeller *l)
{
    const rt_node *node = l->node;
    bool wordy = rt_form_is_wordy(l->form);
    size_t first = l->label->spans->len;
    if (node->illegal && rt_form_is_plain(l->form))
        rt_say_row(l, RT_SPAN_FAULT, "illegal move: %s", node->illegal);
    else if (node->illegal)
        rt_say_row(l, RT_SPAN_FAULT, wordy ? "illegal move" : "illegal");
    rt_keep_back(l, first, node->illegal_at);
    first = l->label->spans->len;
    if (node->frame.fault)
        add_fault(l, node->frame.fault);
    else if (node->frame.ending == RT_OPEN)
        rt_say_row(l, RT_SPAN_MUTED, "never returned");
    rt_keep_back(l, first, rt_frame_end(&node->frame));
}

static void add_frame(rt_labeller *l, rt_label content)
{
    const rt_node *node = l->node;
    const rt_plugin *plugin = l->graph->trace->plugin;
    bool only_one = l->form.bindings == RT_BINDINGS_NONE;
    bool acts = rt_node_actions_kept(node) > 0 && !l->run->returns_are_actions && !node->varies &&
                content != RT_LABEL_CALL;
    acts = acts && !l->form.without_output;
    bool binds = !acts || (content != RT_LABEL_ACTION && !only_one);
    l->label->begins_with_call = binds && !(acts && plugin);
    /* A move heads its box, in place of the function's name. */
    if (acts && plugin)
        plugin->label_moves(l);
    if (binds)
        rt_label_bindings(l, acts && plugin);
    if (acts && !plugin)
        add_texts(l);
    if (content != RT_LABEL_CALL)
        rt_label_changes(l);
    if (content != RT_LABEL_CALL || l->run->returns_are_actions)
        rt_label_result(l);
}

void rt_label_make(rt_label_text *label, const rt_graph *graph, const rt_node *node,
                   rt_label content, rt_form form)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_labeller l = {label, graph, &graph->trace->run, node, form, text};
    g_array_set_size(label->spans, 0);
    g_array_set_size(label->rows, 0);
    g_string_chunk_clear(label->texts);
    label->begins_with_call = false;
    if (graph->blanks) {
        rt_label_blanks(label, graph, node, form);
        return;
    }
    if (node->fold) {
        rt_label_fold(&l);
        return;
    }
    if (content == RT_LABEL_CODE && rt_label_code(label, graph, node, form)) {
        l.form = rt_form_is_plain(form) ? form : RT_FULL_FORM;
        rt_label_result(&l);
    } else {
        add_frame(&l, content);
    }
    add_troubles(&l);
    if (node->runs == 1)
        rt_say_row(&l, RT_SPAN_MUTED, "runs once");
    else if (node->runs)
        rt_say_row(&l, RT_SPAN_STRONG, "runs %s times", rt_count_grouped(node->runs).text);
}

const char *rt_label_summary(rt_label_text *label, const rt_graph *graph, const rt_node *node)
{
    g_autoptr(GString) summary = g_string_new(node->fold           ? "Folded"
                                              : node->frame.number ? "Frame "
                                                                   : "Ghost");
    if (node->kind == RT_NODE_FRAME)
        g_string_append(summary, rt_count_text(node->frame.number).text);
    rt_label_make(label, graph, node, RT_LABEL_FULL, RT_PLAIN_FORM);
    for (size_t i = 0; i < label->rows->len; i++) {
        const char *row = rt_label_row_text(label, i);
        if (*row)
            g_string_append(g_string_append(summary, i == 0                                ? ": "
                                                     : g_str_has_suffix(summary->str, ",") ? " "
                                                                                           : "; "),
                            row);
    }
    return g_string_assign(label->scratch, summary->str)->str;
}
