/* The part of a label that is written out: a frame's plain bindings, and its result. */
#include "base/text.h"
#include "story/story.h"
#include "tree/label/labeller.h"

/* In columns of text. */
enum {
    WIDEST_TIGHT = 16, /* a form that gives a value no more also drops the space after a comma */
    WIDEST_TABLE = 26, /* of names over values */
    WIDEST_CALL = 24,  /* that a full box writes on one line, as f(n=3) */
    WIDEST_SHORT_CALL = 10, /* the same for a narrow box */
    WIDEST_ROW = 18,        /* of several bindings side by side, in a full box */
    SHORTEST_NAME = 5,      /* of a function, where it is cut short */
};

/* What must not be cut off is what differs from a sibling's value, or else from the caller's. */
static const char *value_text(rt_labeller *l, const rt_binding *binding)
{
    const rt_node *sibling = l->node->previous ? l->node->previous : l->node->next;
    const rt_value *other =
        binding->datum && sibling ? rt_datum_at_call(binding->datum, &sibling->frame) : NULL;
    if (binding->datum && (!other || other == binding->value))
        other = rt_datum_at_call(binding->datum, l->node->frame.parent);
    GString *text = g_string_truncate(l->label->scratch, 0);
    rt_say_what_differs(text, l->run, binding->value, other, rt_value_width(l));
    return g_string_chunk_insert(l->label->texts, text->str);
}

static void add_value(rt_labeller *l, const rt_binding *binding)
{
    rt_label_add(l->label, RT_SPAN_PLAIN, value_text(l, binding))->later =
        binding->datum && binding->datum->is_local && !rt_has_returned(l);
}

/* The columns that the bindings take side by side. */
static size_t bindings_width(rt_labeller *l, const rt_binding_list *list, bool stacked)
{
    size_t width = 0;
    for (unsigned i = 0; i < list->count && width <= WIDEST_TABLE; i++) {
        size_t name = rt_text_width(list->at[i].name);
        size_t value = rt_text_width(value_text(l, &list->at[i]));
        if (list->at[i].datum && !l->graph->trace->plugin) /* so that all boxes are set alike */
            value = MAX(value, list->at[i].datum->widest);
        width += stacked ? MAX(name, value) + 1 : name + value + 2;
    }
    return width;
}

/* Names over values, so that an exchange of places shows from one box to the next. */
static void add_table(rt_labeller *l, const rt_binding_list *list)
{
    for (unsigned row = 0; row < 2; row++) {
        rt_start_row(l, row == 0);
        for (unsigned i = 0; i < list->count; i++) {
            const char *name = list->at[i].name, *value = value_text(l, &list->at[i]);
            if (i > 0)
                rt_label_add(l->label, RT_SPAN_PLAIN, " ")->twin = "1";
            if (row == 0)
                rt_label_add(l->label, RT_SPAN_MUTED, name)->twin = value;
            else
                rt_label_add(l->label, RT_SPAN_PLAIN, value)->twin = name;
        }
    }
}

static void add_name(rt_labeller *l, const char *name, const char *equals)
{
    g_string_append(g_string_assign(l->text, rt_clipped(l, name)), equals);
    rt_label_add(l->label, RT_SPAN_MUTED, l->text->str);
}

static void add_stack(rt_labeller *l, const rt_binding_list *list)
{
    for (unsigned i = 0; i < list->count; i++) {
        rt_start_row(l, i == 0);
        add_name(l, list->at[i].name, l->form.wording == RT_IN_SENTENCES ? " = " : "=");
        add_value(l, &list->at[i]);
    }
    if (list->left_out > 0)
        rt_say_row(l, RT_SPAN_MUTED, "and %u more", list->left_out);
}

/* Where values are cut short, a long name keeps just enough to tell it from the other functions'.
 */
static const char *function_name(rt_labeller *l)
{
    const char *name = l->node->frame.site->function->name;
    if (!l->form.cut_short || rt_text_width(name) <= WIDEST_SHORT_CALL)
        return rt_clipped(l, name);
    size_t shared = SHORTEST_NAME;
    for (unsigned i = 0; i < l->run->function_count; i++) {
        const char *other = l->run->functions[i]->name;
        while (strcmp(name, other) != 0 && strncmp(name, other, shared) == 0)
            shared++;
    }
    rt_text_append_clipped(g_string_truncate(l->label->scratch, 0), name, shared + 1);
    return l->label->scratch->str;
}

static void add_sequence(rt_labeller *l, const rt_binding_list *list, bool named, bool called)
{
    bool tight = rt_form_width(l->form) <= WIDEST_TIGHT;
    bool bracketed = rt_form_is_one_line(l->form) && l->form.bindings == RT_BINDINGS_VALUES &&
                     l->label->rows->len > 0; /* to part them from the move */
    rt_start_row(l, false);
    if (called)
        rt_label_add(l->label, RT_SPAN_STRONG, function_name(l));
    if (called || bracketed)
        rt_label_add(l->label, RT_SPAN_PLAIN, "(");
    for (unsigned i = 0; i < list->count; i++) {
        if (i > 0)
            rt_label_add(l->label, RT_SPAN_PLAIN, tight ? "," : named && !called ? " " : ", ");
        if (named)
            add_name(l, list->at[i].name, "=");
        add_value(l, &list->at[i]);
    }
    if (list->left_out > 0)
        rt_label_add(l->label, RT_SPAN_PLAIN, ", …");
    if (called || bracketed)
        rt_label_add(l->label, RT_SPAN_PLAIN, ")");
}

static void add_written(rt_labeller *l, const rt_binding_list *list)
{
    bool full = l->form.bindings == RT_BINDINGS_TABLE && list->count > 1;
    if (!rt_form_stacks_bindings(l->form))
        add_sequence(l, list, rt_form_names_values(l->form, l->graph), false);
    else if (full && l->graph->trace->plugin && bindings_width(l, list, true) <= WIDEST_TABLE)
        add_table(l, list);
    else if (full && bindings_width(l, list, false) <= WIDEST_ROW)
        add_sequence(l, list, true, false);
    else
        add_stack(l, list);
}

/* As f(3, "a"). That would be untrue unless the bindings are just the parameters. */
static bool reads_as_call(rt_labeller *l, const rt_binding_list *list, bool needs_name)
{
    const rt_site *site = l->node->frame.site;
    if (list->count + list->left_out != site->arity ||
        (list->count > 0 && !list->at[list->count - 1].is_parameter))
        return false;
    if (needs_name && !rt_form_stacks_bindings(l->form))
        return true;
    size_t widest = l->form.wording == RT_IN_SENTENCES ? WIDEST_CALL : WIDEST_SHORT_CALL;
    return !l->graph->trace->plugin && l->form.bindings != RT_BINDINGS_NONE &&
           (needs_name || list->count > 0) &&
           rt_text_width(site->function->name) + bindings_width(l, list, false) <= widest;
}

void rt_label_bindings(rt_labeller *l, bool headed)
{
    const rt_frame *frame = &l->node->frame;
    rt_binding_list written = rt_bindings_shown(l->graph->survey, frame, RT_WRITTEN);
    rt_binding_list drawn = rt_bindings_shown(l->graph->survey, frame, RT_DRAWN);
    bool needs_name = l->run->function_count > 1 || written.count + drawn.count == 0;
    if (rt_form_is_plain(l->form)) {
        rt_start_row(l, false);
        rt_say_shown_call(l->text, l->graph->survey, frame, !headed || needs_name);
        rt_label_add(l->label, RT_SPAN_PLAIN, l->text->str);
        return;
    }
    if (reads_as_call(l, &written, needs_name)) {
        add_sequence(l, &written,
                     l->form.bindings == RT_BINDINGS_TABLE ||
                         (written.count > 1 && !rt_form_stacks_bindings(l->form) &&
                          rt_form_names_values(l->form, l->graph)),
                     true);
    } else {
        if (needs_name || (!headed && l->graph->trace->plugin && rt_form_is_wordy(l->form)))
            rt_say_row(l, headed ? RT_SPAN_MUTED : RT_SPAN_STRONG, "%s", function_name(l));
        if (written.count > 0)
            add_written(l, &written);
    }
    for (unsigned i = 0; i < drawn.count; i++)
        rt_label_cells(l, &drawn.at[i]);
}

void rt_label_result(rt_labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    if (!frame->result || l->node->varies)
        return;
    size_t first = l->label->spans->len;
    bool raised = frame->ending == RT_RAISED;
    if (raised || !rt_label_result_cells(l)) {
        rt_start_row(l, false);
        rt_label_add(l->label, RT_SPAN_MUTED,
                     raised                      ? "raises "
                     : rt_form_is_wordy(l->form) ? "returns "
                                                 : "→ ");
        rt_say_in_shape(l->text, l->graph->survey, &l->graph->survey->result, frame->result,
                        rt_value_width(l));
        rt_label_add(l->label, raised ? RT_SPAN_FAULT : RT_SPAN_STRONG, l->text->str);
    }
    rt_keep_back(l, first, rt_frame_end(frame));
}
