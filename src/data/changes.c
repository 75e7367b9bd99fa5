/* Finds the variables that are best shown by what each frame changes in them. */
#include "data/changes.h"

#include "data/survey.h"

static bool is_collection(const rt_value *value)
{
    return value->kind == RT_LIST || rt_is_structure(value, RT_SET);
}

static bool set_grew(const rt_value *before, const rt_value *after, GPtrArray *added)
{
    rt_items new = rt_items_of(after);
    g_auto(rt_key_index) old = rt_key_index_of(before);
    for (unsigned i = 0; added && i < new.count; i++)
        if (!rt_look_up(&old, new.at[i]))
            g_ptr_array_add(added, (void *)new.at[i]);
    return rt_keeps_keys(before, after);
}

bool rt_value_grew(const rt_value *before, const rt_value *after, GPtrArray *added)
{
    if (!is_collection(before) || !rt_values_correspond(before, after))
        return false;
    if (before == after)
        return true;
    if (rt_is_structure(before, RT_SET))
        return set_grew(before, after, added);
    rt_items old = rt_items_of(before), new = rt_items_of(after);
    unsigned kept = 0;
    for (unsigned i = 0; i < new.count; i++) {
        if (kept < old.count && !rt_values_differ(old.at[kept], new.at[i]))
            kept++;
        else if (added)
            g_ptr_array_add(added, (void *)new.at[i]);
    }
    /* A set's new item may push an old one out of sight. In a list, that is a change in place. */
    return kept == old.count || (after->partial && (kept == new.count || after->kind != RT_LIST));
}

/* A list of results grows from each call to the next. A path shrinks again on the way back. */
static bool only_grows(const rt_survey *survey, const rt_datum *datum)
{
    const rt_value *latest = NULL;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *value = rt_datum_at_call(datum, frame);
        if (!value || rt_is_null(survey->run, value))
            continue;
        if (((latest && frame->parent && !rt_value_grew(latest, value, NULL)) ||
             !rt_value_grew(value, rt_datum_at_return(datum, frame), NULL)))
            return false;
        latest = value;
    }
    return true;
}

static void add_new_cells(GHashTable *cells, const rt_value *before, const rt_value *after)
{
    bool are_lists = before->kind == RT_LIST && after->kind == RT_LIST;
    if (before != after && !are_lists)
        g_hash_table_add(cells, (void *)after);
    for (unsigned i = 0; before != after && are_lists && i < MIN(before->length, after->length);
         i++)
        add_new_cells(cells, before->items[i], after->items[i]);
}

/* Each frame that changes a memo leaves its own result there. A maze's frames may do so too, but
 * they all mark it with one value. */
static bool stores_results(const rt_survey *survey, const rt_datum *datum)
{
    g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);
    bool cells_vary = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *before = rt_datum_at_call(datum, frame);
        const rt_value *after = rt_datum_at_return(datum, frame);
        if (!before || before == after)
            continue;
        g_hash_table_remove_all(cells);
        add_new_cells(cells, before, after);
        if (!g_hash_table_contains(cells, frame->result))
            return false;
        cells_vary |= g_hash_table_size(cells) > 1;
    }
    return cells_vary;
}

/* Whether each callee has what its caller has, and not a part of it or another of its kind. */
static bool is_shared(const rt_survey *survey, const rt_datum *datum)
{
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        const rt_value *own = rt_datum_at_call(datum, frame);
        const rt_value *callers = rt_datum_at_call(datum, frame->parent);
        if (own && callers && rt_items_of(callers).count > 0 &&
            (!rt_values_correspond(own, callers) ||
             rt_items_of(own).count < rt_items_of(callers).count))
            return false;
    }
    return true;
}

bool rt_shows_best_by_changes(const rt_survey *survey, const rt_datum *datum)
{
    const rt_value *value = datum->first;
    if (!datum->changes || datum->shape.links || value->kind == RT_STRING ||
        !is_shared(survey, datum))
        return false;
    if (!is_collection(value)) /* a counter, a dictionary, a record */
        return true;
    return rt_shape_is_large(&datum->shape) || only_grows(survey, datum) ||
           stores_results(survey, datum);
}
