/* The part of a label that holds values: a frame's bindings, and its result. */
#include "tree/label/labeller.h"

/* In columns of text. */
enum {
    WIDEST_TIGHT = 16, /* a form that gives a value no more also drops the space after a comma */
    WIDEST_TABLE = 26, /* of names over values */
    WIDEST_CALL = 24,  /* that a full box writes on one line, as f(n=3) */
    WIDEST_SHORT_CALL = 10, /* the same for a narrow box */
    WIDEST_CELL = 8,
};

enum { MOST_CELLS = 16, MOST_BINDINGS = 12 };

static bool is_flat_list(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && i < MIN(value->length, MOST_CELLS); i++)
        if (value->items[i]->kind == RT_LIST)
            return false;
    return value->kind == RT_LIST && value->length > 0;
}

static bool has_cells(const rt_labeller *l, const rt_value *value)
{
    return !rt_form_is_plain(l->form) && is_flat_list(value);
}

static void add_value(rt_labeller *l, const rt_value *value, rt_span_kind kind)
{
    if (!has_cells(l, value)) {
        rt_label_add(l->label, kind,
                     rt_label_value(l->label, l->run, value, rt_form_width(l->form)));
        return;
    }
    for (unsigned i = 0; i < MIN(value->length, MOST_CELLS); i++) {
        bool cut = i + 1 == MOST_CELLS && value->length > MOST_CELLS;
        rt_label_add(l->label, kind == RT_SPAN_PLAIN ? RT_SPAN_CELL : RT_SPAN_RESULT_CELL,
                     cut ? "…" : rt_label_value(l->label, l->run, value->items[i], WIDEST_CELL));
    }
}

/* The columns that the bindings take side by side; lists count as too many. */
static size_t bindings_width(rt_labeller *l, bool stacked)
{
    const rt_frame *frame = &l->node->frame;
    size_t width = 0;
    for (unsigned i = 0; i < frame->site->arity && width <= WIDEST_TABLE; i++) {
        size_t name = rt_text_width(frame->site->names[i]);
        size_t value =
            rt_text_width(rt_label_value(l->label, l->run, frame->args[i], rt_form_width(l->form)));
        width += has_cells(l, frame->args[i]) ? WIDEST_TABLE + 1
                 : stacked                    ? MAX(name, value) + 1
                                              : name + value + 2;
    }
    return width;
}

/* Names over values, so that an exchange of places shows from one box to the next. */
static void add_table(rt_labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    for (unsigned row = 0; row < 2; row++) {
        rt_start_row(l, row == 0);
        for (unsigned i = 0; i < frame->site->arity; i++) {
            const char *name = frame->site->names[i];
            const char *value =
                rt_label_value(l->label, l->run, frame->args[i], rt_form_width(l->form));
            if (i > 0)
                rt_label_add(l->label, RT_SPAN_PLAIN, " ")->twin = "1";
            if (row == 0)
                rt_label_add(l->label, RT_SPAN_MUTED, name)->twin = value;
            else
                rt_label_add(l->label, RT_SPAN_PLAIN, value)->twin = name;
        }
    }
}

static void add_stack(rt_labeller *l)
{
    const rt_site *site = l->node->frame.site;
    for (unsigned i = 0; i < MIN(site->arity, MOST_BINDINGS); i++) {
        rt_start_row(l, i == 0);
        g_string_printf(l->text, l->form.wording == RT_IN_SENTENCES ? "%s = " : "%s=",
                        rt_clipped(l, site->names[i]));
        if (site->arity > 1 || l->form.wording == RT_IN_SENTENCES)
            rt_label_add(l->label, RT_SPAN_MUTED, l->text->str);
        add_value(l, l->node->frame.args[i], RT_SPAN_PLAIN);
    }
    if (site->arity > MOST_BINDINGS)
        rt_say_row(l, RT_SPAN_MUTED, "and %u more", site->arity - MOST_BINDINGS);
}

static void add_sequence(rt_labeller *l, bool named, bool called)
{
    const rt_site *site = l->node->frame.site;
    bool tight = rt_form_width(l->form) <= WIDEST_TIGHT;
    bool bracketed = rt_form_is_one_line(l->form) && l->form.bindings == RT_BINDINGS_VALUES &&
                     l->label->rows->len > 0; /* to part them from the move */
    rt_start_row(l, false);
    if (bracketed && !called)
        rt_label_add(l->label, RT_SPAN_PLAIN, "(");
    if (called) {
        rt_label_add(l->label, rt_form_is_plain(l->form) ? RT_SPAN_PLAIN : RT_SPAN_STRONG,
                     rt_clipped(l, site->function->name));
        rt_label_add(l->label, RT_SPAN_PLAIN, "(");
    }
    for (unsigned i = 0; i < MIN(site->arity, MOST_BINDINGS); i++) {
        if (i > 0)
            rt_label_add(l->label, RT_SPAN_PLAIN,
                         tight                                            ? ","
                         : named && !called && !rt_form_is_plain(l->form) ? " "
                                                                          : ", ");
        g_string_printf(l->text, "%s=", rt_clipped(l, site->names[i]));
        if (named)
            rt_label_add(l->label, RT_SPAN_MUTED, l->text->str);
        add_value(l, l->node->frame.args[i], RT_SPAN_PLAIN);
    }
    if (site->arity > MOST_BINDINGS)
        rt_label_add(l->label, RT_SPAN_PLAIN, ", …");
    if (called || bracketed)
        rt_label_add(l->label, RT_SPAN_PLAIN, ")");
}

void rt_label_bindings(rt_labeller *l, bool headed)
{
    const rt_site *site = l->node->frame.site;
    size_t name = rt_text_width(site->function->name);
    bool needs_name = l->run->function_count > 1 || site->arity == 0;
    bool short_call = !rt_plugin_of(l->run) &&
                      name + bindings_width(l, false) <=
                          (l->form.wording == RT_IN_SENTENCES ? WIDEST_CALL : WIDEST_SHORT_CALL);
    if (rt_form_is_plain(l->form)) {
        add_sequence(l, true, !headed || needs_name);
    } else if (!rt_form_stacks_bindings(l->form) || short_call) {
        bool named = l->form.bindings == RT_BINDINGS_TABLE ||
                     (!rt_form_stacks_bindings(l->form) && site->arity > 1 &&
                      rt_form_names_values(l->form, l->graph));
        add_sequence(l, named, needs_name || (short_call && l->form.bindings != RT_BINDINGS_NONE));
    } else {
        if (needs_name || (!headed && l->form.wording == RT_IN_SENTENCES))
            rt_say_row(l, headed ? RT_SPAN_MUTED : RT_SPAN_STRONG, "%s",
                       rt_clipped(l, site->function->name));
        if (l->form.bindings == RT_BINDINGS_TABLE && site->arity > 1 &&
            bindings_width(l, true) <= WIDEST_TABLE)
            add_table(l);
        else
            add_stack(l);
    }
}

void rt_label_result(rt_labeller *l)
{
    const rt_frame *frame = &l->node->frame;
    if (!frame->result || l->node->varies)
        return;
    size_t first = l->label->spans->len;
    bool raised = frame->ending == RT_RAISED, wordy = rt_form_is_wordy(l->form);
    bool echoes = frame->size.frames == 1 && frame->site->arity == 1 &&
                  frame->result == frame->args[0] && has_cells(l, frame->result);
    if (echoes && !wordy)
        return;
    rt_start_row(l, has_cells(l, frame->result));
    if (wordy || !has_cells(l, frame->result) || rt_form_is_one_line(l->form))
        rt_label_add(l->label, RT_SPAN_MUTED, raised ? "raises " : wordy ? "returns " : "→ ");
    add_value(l, frame->result, raised ? RT_SPAN_FAULT : RT_SPAN_STRONG);
    for (size_t i = first; i < l->label->spans->len; i++)
        g_array_index(l->label->spans, rt_span, i).later =
            !rt_graph_has_reached(l->graph, rt_frame_end(frame));
}
