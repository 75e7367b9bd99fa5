/* Short words for frames and calls, which several panels share. */
#include "terminal/panels.h"

#include "data/diagram.h"
#include "story/story.h"

enum { NAMED_DIGITS = 9 };

frame_name name_of(const rt_frame *frame)
{
    frame_name name;
    g_snprintf(name.text, sizeof name.text, "the %s", rt_idle_word(frame));
    if (frame->number)
        g_snprintf(name.text, sizeof name.text, "frame %s",
                   count_within(frame->number, NAMED_DIGITS).text);
    return name;
}

static bool is_in_data_panel(const moment *m, const rt_datum *datum)
{
    for (unsigned i = 0; i < m->overview->data.count; i++)
        if (m->overview->data.data[i] == datum)
            return true;
    return false;
}

bool is_shown(const moment *m, const char *name, const rt_value *value)
{
    const rt_datum *datum = rt_survey_find(m->survey, name);
    return rt_stack_shows(m->survey, name, value) &&
           !(datum && datum->shape.look == RT_AS_GRID && is_in_data_panel(m, datum));
}

static bool has_range(const moment *m, const rt_frame *frame)
{
    return m->survey->range.list && rt_range_slice(&m->survey->range, frame, &(rt_slice){0});
}

static void add_binding(rt_binding_list *list, const moment *m, const rt_frame *frame,
                        rt_binding binding)
{
    bool is_bound = binding.datum && binding.datum->showing == RT_SHOWN_AS_BOUND;
    if (!is_shown(m, binding.name, binding.value) || (is_bound && has_range(m, frame)))
        return;
    if (list->count < RT_MOST_BINDINGS)
        list->at[list->count++] = binding;
    else
        list->left_out++;
}

rt_binding_list bindings_of(const moment *m, const rt_frame *frame)
{
    rt_binding_list list = {.count = 0};
    for (unsigned i = 0; i < frame->site->arity; i++) {
        const char *name = frame->site->names[i];
        add_binding(&list, m, frame,
                    (rt_binding){name, rt_value_behind(frame->args[i]),
                                 rt_survey_find(m->survey, name), true});
    }
    rt_binding_list boxed = rt_bindings_shown(m->survey, frame, RT_WRITTEN | RT_DRAWN);
    for (unsigned i = 0; i < boxed.count; i++)
        if (!boxed.at[i].is_parameter)
            add_binding(&list, m, frame, boxed.at[i]);
    return list;
}

static bool is_range(const moment *m, const rt_frame *frame, const rt_binding *binding)
{
    return binding->datum == m->survey->range.list && has_range(m, frame);
}

/* In brief a chain or a tree is its first node, since the data panel has the rest. */
static void say_value(GString *text, const moment *m, const rt_data_shape *shape,
                      const rt_value *value, detail d)
{
    if (d == IN_BRIEF && rt_look_of(shape, value) > RT_AS_GRID) {
        g_autoptr(rt_diagram) nodes = rt_diagram_new(m->survey, &(rt_sight){shape, .value = value});
        g_string_append(text, rt_diagram_cell(nodes, 0)->text);
        g_string_append(text, nodes->cells->len > 1 ? "…" : "");
    } else {
        rt_say_in_shape(text, m->survey, shape, value, RT_VALUE_WIDTH);
    }
}

char *tell_value(const moment *m, const rt_frame *frame, const rt_binding *binding, detail d)
{
    if (m->plugin || !binding->datum)
        return rt_tell_value(m->place->trace, binding->value);
    GString *text = g_string_new(NULL);
    if (!is_range(m, frame, binding)) {
        say_value(text, m, &binding->datum->shape, binding->value, d);
        return g_string_free(text, FALSE);
    }
    rt_say_shown_name(text, m->survey, binding, frame);
    if (d == IN_FULL)
        rt_say_shown_value(g_string_append_c(text, '='), m->survey, binding->datum, binding->value,
                           frame);
    return g_string_free(text, FALSE);
}

/* The places tell which is which only if they are the arguments. A node would pass for its key. */
static bool need_names(const rt_binding_list *list, const rt_frame *frame)
{
    for (const rt_binding *b = list->at; b < list->at + list->count; b++)
        if (!b->is_parameter || (b->datum && b->datum->shape.links))
            return true;
    return list->count + list->left_out != frame->site->arity;
}

char *tell_call(const moment *m, const rt_frame *frame, call_style how)
{
    rt_binding_list list = bindings_of(m, frame);
    bool named =
        how.names == ALL_NAMES || (how.names == NAMES_IF_NEEDED && need_names(&list, frame));
    g_autoptr(GString) text = g_string_new(NULL);
    for (const rt_binding *b = list.at; b < list.at + list.count; b++) {
        g_autofree char *value = tell_value(m, frame, b, how.detail);
        g_string_append(text, b > list.at ? ", " : "");
        if (named && !is_range(m, frame, b))
            g_string_append_printf(text, "%s=", b->name);
        g_string_append(text, value);
    }
    g_string_append(text, list.left_out > 0 ? ", …" : "");
    if (how.nameless && list.count > 0)
        return g_strdup(text->str);
    bool hides_all = list.count == 0 && frame->site->arity > 0;
    return g_strdup_printf("%s(%s)", frame->site->function->name, hides_all ? "…" : text->str);
}

char *tell_result(const moment *m, const rt_frame *frame)
{
    if (!frame->result || frame->ending == RT_RAISED)
        return rt_tell_result(m->place->trace, frame);
    GString *text = g_string_new("→ ");
    say_value(text, m, &m->survey->result, frame->result, IN_FULL);
    return g_string_free(text, FALSE);
}

char *tell_constants(const moment *m)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < m->survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(m->survey, i);
        if (datum->showing == RT_SHOWN_ONCE && !is_in_data_panel(m, datum))
            rt_say_variable(text, m->run, datum->name, "=", datum->first);
    }
    const char *opening = m->overview->graph->has_folds ? "Unless shown: " : "Throughout: ";
    return text->len > 0 ? g_strconcat(opening, text->str, NULL) : NULL;
}
