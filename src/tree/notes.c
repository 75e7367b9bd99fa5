/* What is said once, under the heading, and not in every box. */
#include "tree/notes.h"

#include "data/links.h"
#include "story/story.h"
#include "tree/data_cards.h"
#include "tree/label/bindings.h"

enum { WIDEST_CONSTANT = 200 };

/* The first box shows all of it, so there is no need to say it again. */
static bool is_whole_in_first_box(const rt_survey *survey, const rt_datum *list)
{
    rt_slice slice;
    return rt_range_slice(&survey->range, rt_survey_frame(survey, 0), &slice) && slice.first == 0 &&
           slice.end >= MIN(rt_sequence_length(list->first), MAX(list->shape.columns, 1));
}

static bool is_constant(const rt_survey *survey, const rt_datum *datum)
{
    return datum->showing == RT_SHOWN_ONCE ||
           (datum->showing == RT_SHOWN_BY_RANGE && !datum->varies && !datum->changes &&
            !is_whole_in_first_box(survey, datum));
}

static bool is_in_every_frame(const rt_survey *survey, const rt_datum *datum)
{
    for (size_t i = 0; i < survey->frames->len; i++)
        if (!rt_datum_at_call(datum, rt_survey_frame(survey, i)))
            return false;
    return true;
}

char *rt_note_constants(const rt_graph *graph, bool drawn)
{
    const rt_survey *survey = graph->survey;
    GString *text = g_string_new(NULL);
    bool everywhere = true;
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        if (!is_constant(survey, datum) || (drawn && rt_datum_has_card(datum)))
            continue;
        everywhere &= is_in_every_frame(survey, datum);
        g_string_append_printf(text, "%s%s = ", text->len > 0 ? ", " : "", datum->name);
        rt_say_in_shape(text, survey, &datum->shape, datum->first, WIDEST_CONSTANT);
    }
    if (text->len == 0)
        return g_string_free(text, TRUE);
    g_string_prepend(text, !graph->has_folds ? "Throughout: "
                           : everywhere      ? "In every box: "
                                             : "In every box that uses them: ");
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static GString *sentence(GString *text)
{
    return g_string_append(text, text->len > 0 ? " " : "");
}

static void say_what_cells_hold(GString *text, const rt_survey *survey, const rt_datum *datum)
{
    rt_say_datum(g_string_append(sentence(text), "In a box: "), survey, datum);
    if (datum->changes && datum->shape.look == RT_AS_GRID)
        g_string_append(text, " at the call");
    else if (datum->changes && datum->shape.look != RT_AS_TREE)
        g_string_append(text, " at the call, and in bold at the return");
    else if (survey->result.look == RT_AS_ARRAY)
        g_string_append(text, ", and in bold the result");
    g_string_append_c(text, '.');
}

static void say_marks(GString *text, const rt_survey *survey, const rt_datum *datum)
{
    const char *index = datum == survey->range.list ? survey->range.pivot : datum->indices[0];
    if (index)
        g_string_append_printf(sentence(text), "Outlined: %s[%s%s%s].", datum->name, index,
                               datum->indices[1] ? "][" : "",
                               datum->indices[1] ? datum->indices[1] : "");
    if (datum->shape.cropped && datum->shape.look == RT_AS_GRID)
        g_string_append_printf(sentence(text), "Of %s, only the top left corner is drawn.",
                               datum->name);
    if (datum->shape.blank) {
        g_string_append(sentence(text), "An empty cell holds ");
        rt_say_value(text, survey->run, datum->shape.blank, RT_VALUE_WIDTH);
        g_string_append_c(text, '.');
    }
}

char *rt_note_cells(const rt_graph *graph, bool drawn, bool with_grids)
{
    const rt_survey *survey = graph->survey;
    bool named = rt_cells_are_named(survey), has_card = false;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < survey->data->len && !graph->trace->plugin; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        if (!rt_datum_is_drawn(datum))
            continue;
        if ((!named && !datum->only_at_top) || datum == survey->range.list)
            say_what_cells_hold(text, survey, datum);
        if (with_grids || datum->shape.look != RT_AS_GRID)
            say_marks(text, survey, datum);
        has_card |= rt_datum_has_card(datum);
        if (rt_datum_has_card(datum) && !drawn && rt_is_node(&datum->shape, datum->first)) {
            rt_say_in_shape(g_string_append(sentence(text), "The whole tree is "), survey,
                            &datum->shape, datum->first, WIDEST_CONSTANT);
            g_string_append_c(text, '.');
        }
    }
    if (has_card && drawn && rt_graph_has_circles(graph))
        g_string_append(sentence(text), "Beside each node of the tree are its frames.");
    return g_string_free(text, text->len == 0);
}

char *rt_note_calls(const rt_graph *graph)
{
    const rt_survey *survey = graph->survey;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < survey->data->len; i++)
        if (rt_survey_datum(survey, i)->showing == RT_SHOWN_ON_REQUEST)
            g_string_append(g_string_append(text, text->len > 0 ? ", " : "Not shown: "),
                            rt_survey_datum(survey, i)->name);
    g_string_append(text, text->len > 0 ? "." : "");
    if (survey->only_tail_calls && !graph->has_folds && !graph->request.unique)
        g_string_append(sentence(text),
                        "Every call is a tail call: its caller has nothing left to do but return.");
    return g_string_free(text, text->len == 0);
}
