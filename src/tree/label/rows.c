/* The rows and spans of a label, as a container. */
#include "tree/label/labeller.h"

#include "base/text.h"
#include "story/story.h"
#include "tree/label/source.h"

rt_label_text *rt_label_new(void)
{
    rt_label_text *label = g_new(rt_label_text, 1);
    label->spans = g_array_new(FALSE, FALSE, sizeof(rt_span));
    label->rows = g_array_new(FALSE, FALSE, sizeof(rt_row));
    label->texts = g_string_chunk_new(1000);
    label->scratch = g_string_new(NULL);
    label->bodies = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rt_body_free);
    return label;
}

void rt_label_free(rt_label_text *label)
{
    g_array_unref(label->spans);
    g_array_unref(label->rows);
    g_string_chunk_free(label->texts);
    g_string_free(label->scratch, TRUE);
    g_hash_table_unref(label->bodies);
    g_free(label);
}

rt_row *rt_label_add_row(rt_label_text *label)
{
    rt_row row = {.first = label->spans->len};
    g_array_append_val(label->rows, row);
    return rt_label_last_row(label);
}

rt_row *rt_label_last_row(const rt_label_text *label)
{
    return &g_array_index(label->rows, rt_row, label->rows->len - 1);
}

rt_span *rt_label_add(rt_label_text *label, rt_span_kind kind, const char *text)
{
    rt_span span = {.kind = kind, .text = g_string_chunk_insert(label->texts, text)};
    g_array_append_val(label->spans, span);
    rt_label_last_row(label)->count++;
    return &g_array_index(label->spans, rt_span, label->spans->len - 1);
}

const char *rt_label_value(rt_label_text *label, const rt_run *run, const rt_value *value,
                           size_t width)
{
    rt_say_value(g_string_truncate(label->scratch, 0), run, value, width);
    return g_string_chunk_insert(label->texts, label->scratch->str);
}

const char *rt_label_row_text(rt_label_text *label, size_t index)
{
    const rt_row *row = &g_array_index(label->rows, rt_row, index);
    GString *text = g_string_truncate(label->scratch, 0);
    for (unsigned i = 0; !row->header && i < (unsigned)(2 * row->indent) + 2 * row->code; i++)
        g_string_append_c(text, ' ');
    for (size_t i = row->first; i < row->first + row->count; i++) {
        const rt_span *span = &g_array_index(label->spans, rt_span, i);
        g_string_append(text, span->later ? "" : span->text);
    }
    return text->str;
}

const char *rt_clipped(rt_labeller *l, const char *text)
{
    rt_text_append_clipped(g_string_truncate(l->label->scratch, 0), text, rt_form_width(l->form));
    return l->label->scratch->str;
}

size_t rt_value_width(const rt_labeller *l)
{
    return l->graph->trace->plugin || l->form.cut_short ? rt_form_width(l->form) : RT_VALUE_WIDTH;
}

const char *rt_clipped_value(rt_labeller *l, const char *text)
{
    rt_text_append_clipped(g_string_truncate(l->label->scratch, 0), text, rt_value_width(l));
    return l->label->scratch->str;
}

bool rt_has_returned(const rt_labeller *l)
{
    return rt_graph_has_reached(l->graph, rt_frame_end(&l->node->frame));
}

void rt_keep_back(rt_labeller *l, size_t first, rt_count event)
{
    for (size_t i = first; i < l->label->spans->len; i++)
        g_array_index(l->label->spans, rt_span, i).later = !rt_graph_has_reached(l->graph, event);
}

void rt_start_row(rt_labeller *l, bool ruled)
{
    bool first = l->label->rows->len == 0;
    if (rt_form_is_one_line(l->form) && !first)
        rt_label_add(l->label, RT_SPAN_PLAIN, "  ");
    else
        rt_label_add_row(l->label)->ruled = ruled && !first && rt_form_stacks_bindings(l->form);
    g_string_truncate(l->text, 0);
}

void rt_say_row(rt_labeller *l, rt_span_kind kind, const char *format, ...)
{
    rt_start_row(l, false);
    va_list args;
    va_start(args, format);
    g_string_vprintf(l->text, format, args);
    va_end(args);
    rt_label_add(l->label, kind, l->text->str);
}
