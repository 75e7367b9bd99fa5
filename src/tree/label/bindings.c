/* The variables that a frame's box shows, and their spelling in plain text. */
#include "tree/label/bindings.h"

#include "base/text.h"
#include "data/diagram.h"
#include "story/story.h"

enum { LONGEST_COMPARED = 2000, KEPT_BEFORE_DIFFERENCE = 3 };

bool rt_datum_is_drawn(const rt_datum *datum)
{
    return datum && (datum->showing == RT_SHOWN_BY_RANGE ||
                     (datum->showing == RT_SHOWN_WHOLE && datum->shape.look != RT_AS_TEXT));
}

bool rt_cells_are_named(const rt_survey *survey)
{
    unsigned rows = rt_plugin_of(survey->run) != NULL; /* a puzzle's figure has no notes */
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        if (rt_datum_is_drawn(datum))
            rows += 1U + (datum->changes && survey->result.look != RT_AS_TEXT);
    }
    return rows > 1;
}

/* A frame that lacks the survey's range shows its three variables as they are. */
static unsigned kind_of(const rt_survey *survey, const rt_frame *frame, const rt_binding *binding)
{
    const rt_datum *datum = binding->datum;
    if (!datum)
        return binding->is_parameter ? RT_WRITTEN : 0;
    if (datum->only_at_top && datum->showing == RT_SHOWN_WHOLE && frame->parent)
        return 0;
    if (datum->showing == RT_SHOWN_AS_BOUND)
        return rt_range_slice(&survey->range, frame, &(rt_slice){0}) ? 0 : RT_WRITTEN;
    return rt_datum_is_drawn(datum) ? RT_DRAWN : datum->showing == RT_SHOWN_WHOLE ? RT_WRITTEN : 0;
}

static void add(rt_binding_list *list, rt_binding binding)
{
    if (list->count < RT_MOST_BINDINGS)
        list->at[list->count++] = binding;
    else
        list->left_out++;
}

rt_binding_list rt_bindings_shown(const rt_survey *survey, const rt_frame *frame, unsigned kinds)
{
    rt_binding_list list = {.count = 0};
    for (unsigned i = 0; i < frame->site->arity; i++) {
        const char *name = frame->site->names[i];
        rt_binding binding = {name, rt_value_behind(frame->args[i]), rt_survey_find(survey, name),
                              true};
        if (kind_of(survey, frame, &binding) & kinds)
            add(&list, binding);
    }
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *v = &frame->details->variables[i];
        rt_binding binding = {v->name, rt_value_behind(v->value), rt_survey_find(survey, v->name),
                              false};
        if (binding.datum && v->role == (binding.datum->is_local ? RT_LOCAL : RT_OUTER) &&
            kind_of(survey, frame, &binding) & kinds)
            add(&list, binding);
    }
    return list;
}

static bool has_range(const rt_survey *survey, const rt_datum *datum, const rt_frame *frame,
                      rt_slice *slice)
{
    return datum && datum == survey->range.list && rt_range_slice(&survey->range, frame, slice);
}

void rt_say_shown_name(GString *text, const rt_survey *survey, const rt_binding *binding,
                       const rt_frame *frame)
{
    rt_text_append_clipped(text, binding->name, RT_VALUE_WIDTH);
    if (has_range(survey, binding->datum, frame, &(rt_slice){0})) {
        rt_say_bounds(g_string_append_c(text, '['), &survey->range, frame);
        g_string_append_c(text, ']');
    }
}

static void say_slice(GString *text, const rt_run *run, const rt_value *value, rt_slice slice,
                      size_t width)
{
    unsigned length = rt_sequence_length(value);
    unsigned first = MIN(slice.first, length), end = MIN(slice.end, length);
    g_autofree char *part =
        value->kind == RT_STRING ? g_utf8_substring(value->text, first, end) : NULL;
    if (part)
        rt_say_value(text, run, &(rt_value){RT_STRING, .text = part}, width);
    else if (value->kind == RT_LIST)
        rt_say_value(text, run, &(rt_value){RT_LIST, end - first, .items = value->items + first},
                     width);
    else
        rt_say_value(text, run, value, width);
}

static size_t common_length(const char *a, const char *b)
{
    size_t length = 0;
    for (; *a && g_utf8_get_char(a) == g_utf8_get_char(b); length++) {
        a = g_utf8_next_char(a);
        b = g_utf8_next_char(b);
    }
    return length;
}

void rt_say_what_differs(GString *text, const rt_run *run, const rt_value *value,
                         const rt_value *other, size_t width)
{
    size_t start = text->len;
    rt_say_value(text, run, value, width);
    if (!other || other == value || !strstr(text->str + start, RT_LEFT_OUT))
        return;
    g_autoptr(GString) own = g_string_new(NULL), others = g_string_new(NULL);
    rt_say_value(own, run, value, LONGEST_COMPARED);
    rt_say_value(others, run, other, LONGEST_COMPARED);
    size_t same = common_length(own->str, others->str);
    if (same < MAX(width / 2, KEPT_BEFORE_DIFFERENCE) || g_string_equal(own, others))
        return;
    g_string_append(g_string_truncate(text, start), RT_LEFT_OUT);
    long last_start = g_utf8_strlen(own->str, -1) - (long)width + 1;
    long from = MAX(MIN((long)same - KEPT_BEFORE_DIFFERENCE, last_start), 0);
    rt_text_append_clipped(text, g_utf8_offset_to_pointer(own->str, from), width - 1);
}

void rt_say_in_shape(GString *text, const rt_survey *survey, const rt_data_shape *shape,
                     const rt_value *value, size_t width)
{
    rt_look look = rt_look_of(shape, value);
    bool is_cropped = look == RT_AS_ARRAY && shape->cropped;
    if (look <= RT_AS_ARRAY && !is_cropped) {
        rt_say_value(text, survey->run, value, width);
        return;
    }
    g_autoptr(rt_diagram) diagram = rt_diagram_new(survey, &(rt_sight){shape, .value = value});
    g_autoptr(GString) whole = g_string_new(NULL);
    rt_say_diagram(whole, diagram);
    /* A grid's rows are of no use unless they are all there. */
    rt_text_append_clipped(text, whole->str, look == RT_AS_GRID ? 4 * width : width);
}

void rt_say_shown_value(GString *text, const rt_survey *survey, const rt_datum *datum,
                        const rt_value *value, const rt_frame *frame)
{
    rt_slice slice;
    if (has_range(survey, datum, frame, &slice))
        say_slice(text, survey->run, value, slice, RT_VALUE_WIDTH);
    else if (datum && (datum->shape.look > RT_AS_ARRAY || datum->shape.cropped))
        rt_say_in_shape(text, survey, &datum->shape, value, RT_VALUE_WIDTH);
    else
        rt_say_what_differs(text, survey->run, value,
                            datum ? rt_datum_at_call(datum, frame->parent) : NULL, RT_VALUE_WIDTH);
}

static void say_bindings(GString *text, const rt_survey *survey, const rt_frame *frame,
                         const rt_binding_list *list, bool parameters)
{
    const char *gap = parameters ? "" : " ";
    for (const rt_binding *b = list->at; b < list->at + list->count; b++) {
        if (b->is_parameter != parameters)
            continue;
        rt_say_shown_name(g_string_append(text, gap), survey, b, frame);
        rt_say_shown_value(g_string_append_c(text, '='), survey, b->datum, b->value, frame);
        gap = ", ";
    }
}

void rt_say_shown_call(GString *text, const rt_survey *survey, const rt_frame *frame, bool named)
{
    rt_binding_list list = rt_bindings_shown(survey, frame, RT_WRITTEN | RT_DRAWN);
    if (named) {
        rt_text_append_clipped(text, frame->site->function->name, RT_VALUE_WIDTH);
        g_string_append_c(text, '(');
    }
    say_bindings(text, survey, frame, &list, true);
    g_string_append(g_string_append(text, list.left_out > 0 ? ", …" : ""), named ? ")" : "");
    say_bindings(text, survey, frame, &list, false);
}
