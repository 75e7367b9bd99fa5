/* A frame's bindings as data, for the stack and for where its values came from. */
#include "page/parts.h"

#include "data/panel.h"
#include "story/origins.h"
#include "story/story.h"
#include "tree/label/bindings.h"

/* A parameter's place among those that are shown, or -1. */
static int place_of(const rt_survey *survey, const rt_frame *frame, int parameter)
{
    int place = -1;
    bool shown = false;
    for (int i = 0; i <= parameter; i++) {
        shown = rt_stack_shows(survey, frame->site->names[i], frame->args[i]);
        place += shown;
    }
    return shown && place < RT_MOST_BINDINGS ? place : -1;
}

static json_t *binding_data(const rt_survey *survey, const char *name, const rt_value *value,
                            unsigned hue)
{
    const rt_datum *datum = rt_survey_find(survey, name);
    GString *text = g_string_new(NULL);
    if (datum && datum->shape.look != RT_AS_TREE && !rt_plugin_of(survey->run))
        rt_say_in_shape(text, survey, &datum->shape, value, RT_VALUE_WIDTH);
    else
        rt_say_value(text, survey->run, value, RT_VALUE_WIDTH);
    return json_pack("{so so si}", "name", rt_data_phrase(name), "value",
                     rt_data_take(g_string_free(text, FALSE)), "hue", hue + 1);
}

static json_t *argument_data(const rt_graph *graph, const rt_frame *frame, unsigned i, unsigned hue)
{
    json_t *data = binding_data(graph->survey, frame->site->names[i], frame->args[i], hue);
    g_autofree char *source = rt_takes_default(&graph->trace->run, frame, i)
                                  ? g_strdup("(default)")
                                  : rt_tell_source(frame, i);
    int origin = place_of(graph->survey, frame->parent, rt_frame_origin(frame, i).parameter);
    if (source)
        json_object_set_new(data, "source", rt_data_phrase(source));
    if (origin >= 0)
        json_object_set_new(data, "origin", json_integer(origin));
    if (rt_argument_is_name(graph->trace, frame, i))
        json_object_set_new(data, "isName", json_true());
    return data;
}

static void add_outer_variables(json_t *data, const rt_survey *survey, const rt_frame *frame)
{
    rt_binding_list list = rt_bindings_shown(survey, frame, RT_WRITTEN | RT_DRAWN);
    for (const rt_binding *b = list.at; b < list.at + list.count; b++) {
        if (b->is_parameter || b->datum->is_local || json_array_size(data) == RT_MOST_BINDINGS)
            continue;
        json_t *binding =
            binding_data(survey, b->name, b->value, (unsigned)json_array_size(data) % RT_HUES);
        json_object_set_new(binding, "source", json_string("(outer)"));
        json_array_append_new(data, binding);
    }
}

json_t *rt_bindings_data(const rt_graph *graph, const rt_frame *frame, const rt_node *node)
{
    json_t *data = json_array();
    for (unsigned i = 0; i < frame->site->arity && json_array_size(data) < RT_MOST_BINDINGS; i++) {
        unsigned hue = node && i < RT_HUED_ARGS ? node->hues[i] : i % RT_HUES;
        if (rt_stack_shows(graph->survey, frame->site->names[i], frame->args[i]))
            json_array_append_new(data, argument_data(graph, frame, i, hue));
    }
    add_outer_variables(data, graph->survey, frame);
    return data;
}
