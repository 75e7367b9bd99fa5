/* Finds a run's variables, and how each is best shown. */
#include "data/survey.h"

#include "data/links.h"

/* Any further parameters are shown whole, and further outer variables not at all. */
enum { MOST_DATA = 32 };

const rt_datum *rt_survey_find(const rt_survey *survey, const char *name)
{
    for (size_t i = 0; i < survey->data->len; i++)
        if (g_str_equal(rt_survey_datum(survey, i)->name, name))
            return rt_survey_datum(survey, i);
    return NULL;
}

const rt_value *rt_datum_at_call(const rt_datum *datum, const rt_frame *frame)
{
    return frame ? rt_value_behind(rt_frame_value_at_call(frame, datum->name)) : NULL;
}

const rt_value *rt_datum_at_return(const rt_datum *datum, const rt_frame *frame)
{
    rt_variable_role role = datum->is_local ? RT_LOCAL : RT_AFTER;
    const rt_value *value = frame ? rt_frame_variable(frame, role, datum->name) : NULL;
    return value ? rt_value_behind(value) : rt_datum_at_call(datum, frame);
}

const char *rt_datum_source(const rt_datum *datum, const rt_frame *frame)
{
    const rt_site *site = frame->site;
    for (unsigned i = 0; i < site->arity; i++)
        if (g_str_equal(site->names[i], datum->name) &&
            g_strcmp0(site->sources[i], datum->name) != 0)
            return site->sources[i];
    return NULL;
}

static bool is_listed(char *const *names, const char *name)
{
    return names && g_strv_contains((const char *const *)names, name);
}

static size_t width_of(const rt_value *value)
{
    return value->kind == RT_LIST
               ? 0
               : rt_text_width(value->text) + (value->kind == RT_STRING ? strlen("\"\"") : 0);
}

static void meet(rt_survey *survey, const char *name, const rt_value *value, bool is_local)
{
    rt_datum *datum = (rt_datum *)rt_survey_find(survey, name);
    value = rt_value_behind(value);
    if (!datum && survey->data->len < MOST_DATA)
        g_array_append_val(
            survey->data,
            ((rt_datum){
                .name = name, .first = value, .widest = width_of(value), .is_local = is_local}));
    if (!datum || datum->is_local != is_local || value == datum->first)
        return;
    datum->varies = true;
    datum->widest = MAX(datum->widest, width_of(value));
    if (rt_is_null(survey->run, datum->first))
        datum->first = value;
}

static void meet_variables(rt_survey *survey, const rt_frame *frame,
                           const rt_survey_request *request)
{
    for (unsigned i = 0; i < frame->site->arity; i++)
        meet(survey, frame->site->names[i], frame->args[i], false);
    bool with_outer = !request->only_arguments && !rt_plugin_of(survey->run);
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *v = &frame->details->variables[i];
        bool asked_for = is_listed(request->shown, v->name);
        if ((v->role == RT_OUTER && (with_outer || asked_for)) ||
            (v->role == RT_LOCAL && asked_for))
            meet(survey, v->name, v->value, v->role == RT_LOCAL);
        rt_datum *changed =
            v->role == RT_AFTER ? (rt_datum *)rt_survey_find(survey, v->name) : NULL;
        if (changed)
            changed->changes = true;
    }
}

/* Each value that the datum takes, or with no datum each result. None follows its equal. */
static GPtrArray *values_of(const rt_survey *survey, const rt_datum *datum)
{
    GPtrArray *values = g_ptr_array_new();
    const rt_value *last = NULL;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *pair[] = {datum ? rt_datum_at_call(datum, frame) : frame->result,
                                  datum ? rt_datum_at_return(datum, frame) : NULL};
        for (size_t k = 0; k < G_N_ELEMENTS(pair); k++)
            if (pair[k] && pair[k] != last)
                g_ptr_array_add(values, (void *)(last = pair[k]));
    }
    return values;
}

static rt_data_shape shape_of(const rt_survey *survey, const rt_datum *datum)
{
    g_autoptr(GPtrArray) values = values_of(survey, datum);
    return rt_shape_of(survey->run, (const rt_value *const *)values->pdata, values->len);
}

/* A result with many rows, or with strings for rows, is a list of solutions and no grid. */
static rt_data_shape shape_of_results(const rt_survey *survey)
{
    rt_data_shape shape = shape_of(survey, NULL);
    return shape.look == RT_AS_GRID && (shape.has_text_rows || rt_shape_is_large(&shape))
               ? (rt_data_shape){.look = shape.has_text_rows ? RT_AS_ARRAY : RT_AS_TEXT}
               : shape;
}

static unsigned frames_with(const rt_survey *survey, const rt_datum *datum, unsigned enough)
{
    unsigned count = 0;
    for (size_t i = 0; i < survey->frames->len && count < enough; i++)
        count += rt_datum_at_call(datum, rt_survey_frame(survey, i)) != NULL;
    return count;
}

static bool do_sources_vary(const rt_survey *survey, const rt_datum *datum)
{
    const rt_frame *model = NULL;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        if (!frame->parent || frame->parent->site->function != frame->site->function ||
            !rt_datum_at_call(datum, frame))
            continue;
        if (model && g_strcmp0(rt_datum_source(datum, model), rt_datum_source(datum, frame)) != 0)
            return true;
        model = frame;
    }
    return false;
}

static bool is_only_passed_on(const rt_survey *survey, const rt_datum *datum)
{
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *own = rt_datum_at_call(datum, frame);
        if (own && frame->parent && own != rt_datum_at_call(datum, frame->parent))
            return false;
    }
    return !datum->changes && !datum->is_local;
}

static bool decides_an_exit(const rt_frame *frame, const char *name)
{
    const rt_exit *exit = frame->details->exit;
    return exit && ((exit->test && rt_code_has_word(exit->test, name)) ||
                    (exit->formula && rt_code_has_word(exit->formula, name)));
}

/* An `indent` for printing goes up by one a level, and no call ends because of it. */
static bool only_counts_levels(const rt_survey *survey, const rt_datum *datum)
{
    bool counts = false, reaches_leaf = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        int own = 0, callers = 0;
        bool compared = rt_value_integer(rt_datum_at_call(datum, frame), &own) &&
                        rt_value_integer(rt_datum_at_call(datum, frame->parent), &callers);
        if (decides_an_exit(frame, datum->name) || (compared && own != callers + 1))
            return false;
        counts |= compared;
        reaches_leaf |= frame->size.frames == 1 && frame->details->exit;
    }
    return counts && reaches_leaf && !datum->changes && !survey->run->returns_are_actions &&
           !rt_code_indexes(survey, NULL, datum->name);
}

/* The fields that a method uses are outer variables, so the object would only repeat them. */
static bool is_only_self(const rt_survey *survey, const rt_datum *datum)
{
    return datum->is_self && !datum->shape.links &&
           (datum->changes || is_only_passed_on(survey, datum));
}

/* It is the other way round where the object is a node: its picture has its key and its links. */
static bool is_drawn_with_self(const rt_survey *survey, const rt_datum *datum)
{
    const rt_datum *self = rt_survey_datum(survey, 0);
    while (self < datum && !self->is_self)
        self++;
    bool is_drawn = self < datum;
    for (size_t i = 0; is_drawn && i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *node = rt_datum_at_call(self, frame);
        is_drawn =
            !rt_datum_at_call(datum, frame) ||
            (rt_is_node(&self->shape, node) && rt_frame_variable(frame, RT_OUTER, datum->name) &&
             rt_is_key_or_link(&self->shape, node, datum->name));
    }
    return is_drawn;
}

static rt_showing showing_of(const rt_survey *survey, const rt_datum *datum)
{
    if (rt_plugin_of(survey->run))
        return RT_SHOWN_WHOLE;
    if (is_only_self(survey, datum) || is_drawn_with_self(survey, datum))
        return RT_NOT_SHOWN;
    if (!datum->varies && rt_is_left_out(datum->first))
        return RT_SHOWN_ON_REQUEST;
    if (!datum->varies && !datum->changes && frames_with(survey, datum, 2) > 1)
        return RT_SHOWN_ONCE;
    if (survey->data->len > 1 && only_counts_levels(survey, datum))
        return RT_SHOWN_ON_REQUEST;
    return rt_shows_best_by_changes(survey, datum) ? RT_SHOWN_BY_CHANGES : RT_SHOWN_WHOLE;
}

static bool is_named(const rt_survey_request *request, const rt_datum *datum)
{
    return datum &&
           (is_listed(request->shown, datum->name) || is_listed(request->hidden, datum->name));
}

/* To name any of a range's three variables is to ask for them one by one. */
static void take_range(rt_survey *survey, const rt_survey_request *request)
{
    rt_range range = rt_find_range(survey);
    if (!range.list || is_named(request, range.list) || is_named(request, range.low) ||
        is_named(request, range.high))
        return;
    if (range.pivot && is_listed(request->hidden, range.pivot))
        range.pivot = NULL;
    survey->range = range;
    ((rt_datum *)range.list)->showing = RT_SHOWN_BY_RANGE;
    ((rt_datum *)range.high)->showing = RT_SHOWN_AS_BOUND;
    if (range.low)
        ((rt_datum *)range.low)->showing = RT_SHOWN_AS_BOUND;
    for (size_t i = 0; i < survey->data->len; i++) {
        rt_datum *other = rt_survey_datum(survey, i); /* such as merge sort's `temp` */
        if (other != range.list && other->changes && range.list->changes &&
            !is_named(request, other) && other->first->kind == RT_LIST &&
            other->first->length >= rt_sequence_length(range.list->first))
            other->showing = RT_SHOWN_ON_REQUEST;
    }
}

static bool is_flag(const rt_value *value)
{
    return value->kind == RT_BOOLEAN ||
           (value->kind == RT_NUMBER &&
            (g_str_equal(value->text, "0") || g_str_equal(value->text, "1")));
}

static bool holds_only_flags(const rt_survey *survey, const rt_datum *datum)
{
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_value *list = rt_datum_at_call(datum, rt_survey_frame(survey, i));
        for (unsigned k = 0; list && list->kind == RT_LIST && k < list->length; k++)
            if (!is_flag(list->items[k]) && !rt_is_left_out(list->items[k]))
                return false;
    }
    return datum->shape.look == RT_AS_ARRAY;
}

/* Beside a board or a path, two lists of flags or more only say which columns and diagonals it
 * uses. */
static void set_flags_aside(const rt_survey *survey, const rt_survey_request *request)
{
    g_autoptr(GPtrArray) flags = g_ptr_array_new();
    bool has_other = false;
    for (size_t i = 0; i < survey->data->len; i++) {
        rt_datum *datum = rt_survey_datum(survey, i);
        if (datum->showing != RT_SHOWN_WHOLE || datum->shape.look == RT_AS_TEXT || !datum->varies)
            continue;
        if (holds_only_flags(survey, datum) && !is_named(request, datum))
            g_ptr_array_add(flags, datum);
        else
            has_other = true;
    }
    for (guint i = 0; has_other && flags->len > 1 && i < flags->len; i++)
        ((rt_datum *)flags->pdata[i])->showing = RT_SHOWN_ON_REQUEST;
}

/* A list that grows is no mere collection where it is all that tells the calls apart. */
static void keep_one_whole(const rt_survey *survey)
{
    rt_datum *list = NULL;
    for (size_t i = survey->data->len; i-- > 0;) {
        rt_datum *datum = rt_survey_datum(survey, i);
        if (datum->showing == RT_SHOWN_WHOLE || datum->showing == RT_SHOWN_BY_RANGE)
            return;
        if (datum->showing == RT_SHOWN_BY_CHANGES && !rt_shape_is_large(&datum->shape))
            list = datum;
    }
    if (list)
        list->showing = RT_SHOWN_WHOLE;
}

static bool has_only_tail_calls(const rt_survey *survey)
{
    unsigned calls = 0;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        if (frame->parent && !frame->details->tail)
            return false;
        calls += frame->parent != NULL;
    }
    return calls > 0;
}

rt_survey *rt_survey_new(const rt_run *run, GPtrArray *frames, const rt_survey_request *request)
{
    rt_survey *survey = g_new(rt_survey, 1);
    *survey = (rt_survey){run, frames, .data = g_array_new(FALSE, FALSE, sizeof(rt_datum))};
    for (size_t i = 0; i < frames->len; i++)
        meet_variables(survey, rt_survey_frame(survey, i), request);
    for (size_t i = 0; i < survey->data->len; i++) {
        rt_datum *datum = rt_survey_datum(survey, i);
        datum->is_self = g_str_equal(datum->name, "self") || g_str_equal(datum->name, "this");
        datum->shape = shape_of(survey, datum);
        rt_find_indices(survey, datum);
        datum->showing = is_listed(request->hidden, datum->name)  ? RT_NOT_SHOWN
                         : is_listed(request->shown, datum->name) ? RT_SHOWN_WHOLE
                                                                  : showing_of(survey, datum);
        datum->sources_vary = do_sources_vary(survey, datum);
        datum->only_at_top = !rt_plugin_of(run) && !is_named(request, datum) && datum->varies &&
                             survey->data->len > 1 && is_only_passed_on(survey, datum);
    }
    survey->result = shape_of_results(survey);
    if (!rt_plugin_of(run)) {
        take_range(survey, request);
        set_flags_aside(survey, request);
        keep_one_whole(survey);
        survey->only_tail_calls = has_only_tail_calls(survey);
    }
    return survey;
}

void rt_survey_free(rt_survey *survey)
{
    if (!survey)
        return;
    g_ptr_array_unref(survey->frames);
    g_array_unref(survey->data);
    g_free(survey);
}
