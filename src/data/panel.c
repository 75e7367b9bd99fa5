/* Chooses what a stepper's panel shows. */
#include "data/panel.h"

#include "data/links.h"

typedef enum { RANGED, CHANGING, COLLECTED, INDEXED, NOT_WORTH_IT } rank;

static rank rank_of(const rt_datum *datum)
{
    const rt_value *value = datum->first;
    bool has_cells = datum->shape.look != RT_AS_TEXT || value->kind == RT_LIST ||
                     rt_is_structure(value, RT_SET) || rt_is_structure(value, RT_DICTIONARY);
    if (datum->showing == RT_SHOWN_BY_RANGE)
        return RANGED;
    if (datum->showing >= RT_SHOWN_ON_REQUEST || datum->is_local)
        return NOT_WORTH_IT;
    if (has_cells && (datum->varies || datum->changes))
        return datum->showing == RT_SHOWN_BY_CHANGES ? COLLECTED : CHANGING;
    return datum->indices[0] || datum->shape.look > RT_AS_ARRAY ? INDEXED : NOT_WORTH_IT;
}

GPtrArray *rt_panel_data(const rt_survey *survey)
{
    GPtrArray *data = g_ptr_array_new();
    for (rank each = RANGED; each < NOT_WORTH_IT; each++)
        for (size_t i = 0; i < survey->data->len && data->len < RT_MOST_IN_PANEL; i++)
            if (rank_of(rt_survey_datum(survey, i)) == each)
                g_ptr_array_add(data, rt_survey_datum(survey, i));
    return data;
}

static bool holds_node(const rt_value *value, const void *identity)
{
    rt_items items = rt_items_of(value);
    bool found = rt_node_identity(value) == identity;
    for (unsigned i = 0; i < items.count && !found; i++)
        found = holds_node(items.at[i], identity);
    return found;
}

/* The outermost frame's chain or tree, if this frame's is a part of it. */
static const rt_value *whole_structure(const rt_datum *datum, const rt_frame *frame)
{
    const rt_value *own = rt_datum_at_call(datum, frame), *whole = own;
    for (; rt_datum_at_call(datum, frame); frame = frame->parent)
        whole = rt_datum_at_call(datum, frame);
    return rt_is_node(&datum->shape, own) && !holds_node(whole, rt_node_identity(own)) ? own
                                                                                       : whole;
}

const rt_value *rt_panel_value(const rt_datum *datum, const rt_event *event)
{
    if (event->kind == RT_ACTION)
        return NULL;
    if (datum->shape.links && !datum->changes)
        return whole_structure(datum, event->frame);
    return (event->kind == RT_CALL ? rt_datum_at_call : rt_datum_at_return)(datum, event->frame);
}

rt_diagram *rt_panel_diagram(const rt_survey *survey, const rt_datum *datum, const rt_value *value,
                             const rt_value *earlier, const rt_frame *running)
{
    return rt_diagram_new(
        survey, &(rt_sight){&datum->shape, value, earlier, datum, running, .whole = true});
}

/* The survey of a large run has not seen every frame, so a constant is checked. */
bool rt_stack_shows(const rt_survey *survey, const char *name, const rt_value *value)
{
    const rt_datum *datum = rt_survey_find(survey, name);
    if (!datum)
        return true;
    value = rt_value_behind(value);
    if (datum->showing == RT_SHOWN_ONCE)
        return value != datum->first;
    if (datum->showing == RT_SHOWN_BY_CHANGES || datum->showing == RT_SHOWN_ON_REQUEST)
        return value->kind != RT_LIST && !value->structure;
    return datum->showing != RT_NOT_SHOWN;
}
