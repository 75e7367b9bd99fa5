/* The size of a call's problem, as in a recurrence. */
#include "data/size.h"

#include "data/links.h"

static int count_nodes(const rt_data_shape *shape, const rt_value *value)
{
    if (!rt_is_node(shape, value))
        return 0;
    g_autoptr(GPtrArray) children = rt_node_children(shape, value);
    int count = 1;
    for (guint i = 0; i < children->len; i++)
        count += count_nodes(shape, children->pdata[i]);
    return count;
}

bool rt_frame_size(const rt_survey *survey, const rt_datum *datum, const rt_frame *frame, int *size)
{
    const rt_value *value = datum ? rt_datum_at_call(datum, frame) : NULL;
    rt_slice slice = {0};
    if (value && datum == survey->range.list) {
        bool known = rt_range_slice(&survey->range, frame, &slice);
        *size = (int)(slice.end - slice.first);
        return known;
    }
    if (!value || value->partial)
        return false;
    *size = datum->shape.links ? count_nodes(&datum->shape, value) : (int)rt_sequence_length(value);
    return datum->shape.links || rt_is_sequence(value) || rt_value_integer(value, size);
}

static bool shrinks(const rt_survey *survey, const rt_datum *datum)
{
    bool shrank = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        int own = 0, callers = 0;
        if (!rt_frame_size(survey, datum, frame, &own) ||
            !rt_frame_size(survey, datum, frame->parent, &callers))
            continue;
        if (own > callers)
            return false;
        shrank |= own < callers;
    }
    return shrank;
}

const rt_datum *rt_size_datum(const rt_survey *survey)
{
    for (size_t i = 0; i < survey->data->len && !survey->range.list; i++)
        if (rt_survey_datum(survey, i)->showing < RT_SHOWN_ON_REQUEST &&
            shrinks(survey, rt_survey_datum(survey, i)))
            return rt_survey_datum(survey, i);
    return survey->range.list;
}

void rt_say_size(GString *text, const rt_survey *survey, const rt_datum *datum)
{
    g_string_append(text, datum->shape.links             ? "the nodes of "
                          : rt_is_sequence(datum->first) ? "the length of "
                                                         : "");
    rt_say_datum(text, survey, datum);
}
