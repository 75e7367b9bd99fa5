/* Chooses what a worksheet's boxes hold. What is the same in every frame would only be copied, and
 * a grid or a memo is too much to write out in each box, so those are left out. */
#include "tree/label/blank_values.h"

#include "base/language.h"
#include "base/text.h"
#include "data/diagram.h"
#include "story/story.h"

enum { LONGEST_NUMBER = 12 };

bool rt_datum_is_asked(const rt_datum *datum)
{
    return datum->showing == RT_SHOWN_AS_BOUND ||
           (datum->showing == RT_SHOWN_WHOLE && datum->shape.look != RT_AS_GRID);
}

static void add(rt_asked_values *entries, const char *name, const rt_value *value,
                const rt_datum *datum)
{
    if (entries->count < RT_MOST_ASKED)
        entries->at[entries->count++] = (rt_asked_value){name, value, datum ? &datum->shape : NULL};
    else
        entries->has_more = true;
}

rt_asked_values rt_values_asked(const rt_asking *asking, const rt_frame *frame)
{
    rt_asked_values entries = {.count = 0};
    for (unsigned i = 0; i < frame->site->arity; i++) {
        const rt_datum *datum = rt_survey_find(asking->survey, frame->site->names[i]);
        if (!datum || rt_datum_is_asked(datum))
            add(&entries, frame->site->names[i], frame->args[i], datum);
    }
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *v = &frame->details->variables[i];
        const rt_datum *datum =
            v->role == RT_OUTER ? rt_survey_find(asking->survey, v->name) : NULL;
        if ((datum && rt_datum_is_asked(datum)) || (v->role == RT_TURN && asking->turns))
            add(&entries, v->name, v->value, datum);
    }
    return entries;
}

static bool look_alike(const rt_asking *asking, const rt_frame *a, const rt_frame *b)
{
    rt_asked_values ours = rt_values_asked(asking, a), theirs = rt_values_asked(asking, b);
    bool alike = a->site->function == b->site->function && ours.count == theirs.count;
    for (unsigned i = 0; alike && i < ours.count; i++)
        alike = ours.at[i].value == theirs.at[i].value;
    return alike;
}

static bool has_turn(const rt_frame *frame)
{
    for (unsigned i = 0; i < frame->details->variable_count; i++)
        if (frame->details->variables[i].role == RT_TURN)
            return true;
    return false;
}

static const rt_datum *first_changed(const rt_survey *survey)
{
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        if (datum->changes && (rt_datum_is_asked(datum) || datum == survey->range.list))
            return datum;
    }
    return NULL;
}

rt_asking rt_asking_for(const rt_graph *whole)
{
    rt_asking asking = {.survey = whole->survey};
    for (size_t i = 1; i < whole->nodes->len; i++) {
        const rt_node *node = rt_graph_node(whole, i);
        asking.results |= node->frame.ending == RT_RETURNED && node->frame.result;
        asking.turns |= node->previous && !whole->trace->plugin && has_turn(&node->frame) &&
                        look_alike(&asking, &node->previous->frame, &node->frame);
    }
    asking.changed = asking.results || whole->trace->plugin ? NULL : first_changed(whole->survey);
    return asking;
}

rt_asked_value rt_outcome_of(const rt_asking *asking, const rt_frame *frame, rt_value *part)
{
    const rt_datum *changed = asking->changed;
    if (frame->ending != RT_RETURNED)
        return (rt_asked_value){0};
    if (!changed)
        return (rt_asked_value){NULL, frame->result, &asking->survey->result};
    const rt_value *value = rt_datum_at_return(changed, frame);
    rt_slice slice;
    if (value && value->kind == RT_LIST && changed == asking->survey->range.list &&
        rt_range_slice(&asking->survey->range, frame, &slice)) {
        unsigned end = MIN(slice.end, value->length), first = MIN(slice.first, end);
        *part = (rt_value){RT_LIST, end - first, .items = value->items + first};
        value = part;
    }
    return (rt_asked_value){changed->name, value, &changed->shape};
}

static bool is_row_of_numbers(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && i < MIN(value->length, RT_VALUE_WIDTH); i++)
        if (value->items[i]->kind != RT_NUMBER)
            return false;
    return value->kind == RT_LIST && value->length > 0;
}

static bool is_linked(const rt_asked_value *entry)
{
    return entry->shape && rt_look_of(entry->shape, entry->value) >= RT_AS_CHAIN;
}

static void say_nodes(GString *text, const rt_asking *asking, const rt_asked_value *entry)
{
    g_autoptr(rt_diagram) diagram =
        rt_diagram_new(asking->survey, &(rt_sight){entry->shape, .value = entry->value});
    if (diagram->look == RT_AS_TREE)
        g_string_append(text, rt_diagram_cell(diagram, 0)->text);
    else
        rt_say_diagram(text, diagram);
}

void rt_say_by_hand(GString *text, const rt_asking *asking, const rt_asked_value *entry,
                    size_t width)
{
    const rt_value *value = entry->value;
    g_autoptr(GString) whole = g_string_new(NULL);
    if (is_linked(entry))
        say_nodes(whole, asking, entry);
    else if (!is_row_of_numbers(value))
        rt_say_value(whole, asking->survey->run, value, width);
    else
        for (unsigned i = 0; i < value->length && whole->len <= width; i++)
            g_string_append(g_string_append(whole, i > 0 ? "," : ""), value->items[i]->text);
    rt_text_append_clipped(text, whole->str, width);
}

static bool can_be_worked_out(const rt_run *run, const rt_value *value)
{
    rt_items items = rt_items_of(value);
    for (unsigned i = 0; i < MIN(items.count, RT_LONGEST_ANSWER); i++)
        if (!can_be_worked_out(run, items.at[i]))
            return false;
    if (value->kind == RT_OTHER)
        return value->structure ? value->structure->kind != RT_REFERENCE
                                : g_str_equal(value->text, rt_syntax_of(run->language)->null_word);
    return value->kind != RT_NUMBER || strlen(value->text) <= LONGEST_NUMBER;
}

char *rt_answer_for(const rt_asking *asking, const rt_asked_value *entry)
{
    if (!entry->value)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    rt_say_by_hand(text, asking, entry, RT_VALUE_WIDTH);
    bool fair = rt_text_width(text->str) <= RT_LONGEST_ANSWER && !strstr(text->str, RT_LEFT_OUT) &&
                (is_linked(entry) || can_be_worked_out(asking->survey->run, entry->value));
    return fair ? g_strdup(text->str) : NULL;
}
