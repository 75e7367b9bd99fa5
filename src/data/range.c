/* Finds the integers that say which part of a list a call works on. */
#include "data/survey.h"

#include <string.h>

/* A bound that is given as null is filled in by the function, as in `if hi is None: hi = n`. */
static const rt_value *bound_of(const rt_datum *bound, const rt_frame *frame)
{
    static const rt_value zero = {RT_NUMBER, .text = "0"};
    if (!bound)
        return &zero;
    const rt_value *given = rt_datum_at_call(bound, frame);
    return given && given->kind == RT_OTHER ? rt_frame_variable(frame, RT_LOCAL, bound->name)
                                            : given;
}

/* That of the first frame that has it, or 0. */
static int first_bound(const rt_survey *survey, const rt_datum *bound)
{
    int value = 0;
    for (size_t i = 0; i < survey->frames->len; i++)
        if (rt_value_integer(bound_of(bound, rt_survey_frame(survey, i)), &value))
            break;
    return value;
}

bool rt_range_slice(const rt_range *range, const rt_frame *frame, rt_slice *part)
{
    const rt_value *list = range->list ? rt_datum_at_call(range->list, frame) : NULL;
    int low = 0, high = 0;
    if (!list || !rt_value_integer(bound_of(range->low, frame), &low) ||
        !rt_value_integer(bound_of(range->high, frame), &high))
        return false;
    /* The ends of an empty range may have crossed, as i + 1 and j - 1 do. */
    int end = high + range->includes_high;
    *part = (rt_slice){(unsigned)low, (unsigned)MAX(low, end)};
    return low >= 0 && end >= low - 1 && part->end <= rt_sequence_length(list) + (end <= low);
}

void rt_say_bounds(GString *text, const rt_range *range, const rt_frame *frame)
{
    g_string_append_printf(text, "%s%s%s", bound_of(range->low, frame)->text,
                           range->includes_high ? ".." : ":", bound_of(range->high, frame)->text);
}

void rt_say_datum(GString *text, const rt_survey *survey, const rt_datum *datum)
{
    const rt_range *range = &survey->range;
    g_string_append(text, datum->name);
    if (datum == range->list)
        g_string_append_printf(text, "[%s%s%s]", range->low ? range->low->name : "0",
                               range->includes_high ? ".." : ":", range->high->name);
}

static bool is_within(rt_slice inner, rt_slice outer)
{
    return inner.first == inner.end || (inner.first >= outer.first && inner.end <= outer.end);
}

static bool is_same(rt_slice a, rt_slice b)
{
    return a.first == b.first && a.end == b.end && a.first < a.end;
}

/* The latest callee of each frame, as the frames are gone through. */
static const rt_frame *elder_sibling(GHashTable *latest, const rt_frame *frame)
{
    const rt_frame *elder = frame->parent ? g_hash_table_lookup(latest, frame->parent) : NULL;
    g_hash_table_insert(latest, (void *)frame->parent, (void *)frame);
    return elder;
}

/* Callees work within their caller's part of the same list, and each on a part of its own. The
 * calls that permute a[i..n] all have one part, and differ in what lies before it. An empty part
 * makes no calls. */
static bool nests(const rt_survey *survey, const rt_range *range)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
    bool narrows = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        rt_slice own, callers, elders;
        if (!rt_datum_at_call(range->low, frame) || !rt_datum_at_call(range->high, frame))
            continue;
        if (!rt_range_slice(range, frame, &own) ||
            (rt_range_slice(range, elder_sibling(latest, frame), &elders) && is_same(own, elders)))
            return false;
        if (!rt_range_slice(range, frame->parent, &callers))
            continue;
        if (callers.first == callers.end || !is_within(own, callers) ||
            rt_sequence_length(rt_datum_at_call(range->list, frame)) !=
                rt_sequence_length(rt_datum_at_call(range->list, frame->parent)))
            return false;
        narrows |= !is_same(own, callers);
    }
    return narrows;
}

/* The end is left out if one part begins where the last one ends, or if the first call's is the
 * list's length. */
static bool includes_high(const rt_survey *survey, const rt_range *range)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
    const rt_value *list = NULL;
    bool adjoin = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i), *elder = elder_sibling(latest, frame);
        list = list ? list : rt_datum_at_call(range->list, frame);
        if (!elder || !rt_datum_at_call(range->high, elder))
            continue;
        adjoin = rt_datum_at_call(range->high, elder) == rt_datum_at_call(range->low, frame);
        if (!adjoin)
            break;
    }
    list = list ? list : range->list->first;
    return !adjoin && first_bound(survey, range->high) != (int)rt_sequence_length(list);
}

static bool is_in_bounds_of_call(const rt_range *range, const rt_site *site, const char *name)
{
    for (unsigned i = 0; i < site->arity; i++)
        if ((g_str_equal(site->names[i], range->low->name) ||
             g_str_equal(site->names[i], range->high->name)) &&
            site->sources[i] && rt_code_has_word(site->sources[i], name))
            return true;
    return false;
}

/* Whether the local is the place of a cell that no callee gets. */
static bool is_left_behind(const rt_survey *survey, const rt_range *range, const char *local)
{
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        rt_slice part;
        int at = 0;
        if (frame->parent && rt_range_slice(range, frame, &part) &&
            rt_value_integer(rt_frame_variable(frame->parent, RT_LOCAL, local), &at) &&
            at >= (int)part.first && at < (int)part.end)
            return false;
    }
    return true;
}

/* It is a local from which the first callee's bounds are worked out, and whose cell is looked at or
 * left behind. Merge sort's mid is neither. */
static const char *pivot_of(const rt_survey *survey, const rt_range *range)
{
    const rt_frame *callee = NULL;
    for (size_t i = 0; i < survey->frames->len && !callee; i++)
        if (rt_datum_at_call(range->low, rt_survey_frame(survey, i)->parent))
            callee = rt_survey_frame(survey, i);
    if (!callee)
        return NULL;
    const rt_details *details = callee->parent->details;
    for (unsigned i = 0; i < details->variable_count; i++) {
        const rt_variable *v = &details->variables[i];
        if (v->role == RT_LOCAL && !rt_survey_find(survey, v->name) &&
            rt_value_integer(v->value, &(int){0}) &&
            is_in_bounds_of_call(range, callee->site, v->name) &&
            (rt_code_indexes(survey, range->list->name, v->name) ||
             is_left_behind(survey, range, v->name)))
            return v->name;
    }
    return NULL;
}

static bool may_be_bound(const rt_datum *datum)
{
    return !datum->is_local && !datum->changes && rt_value_integer(datum->first, &(int){0});
}

/* An end that never moves must be the list's own, unless the list has room to spare. */
static bool has_plausible_ends(const rt_survey *survey, const rt_range *range)
{
    int low = first_bound(survey, range->low), high = first_bound(survey, range->high);
    int length = (int)rt_sequence_length(range->list->first);
    return (range->low->varies || low == 0) &&
           (range->high->varies || high >= length - 1 || range->list->shape.cropped);
}

static bool find_bounds(const rt_survey *survey, rt_range *range)
{
    for (size_t low = 0; low < survey->data->len; low++) {
        for (size_t high = low + 1; high < survey->data->len; high++) {
            range->low = rt_survey_datum(survey, low);
            range->high = rt_survey_datum(survey, high);
            if (!may_be_bound(range->low) || !may_be_bound(range->high) ||
                !has_plausible_ends(survey, range))
                continue;
            range->includes_high = includes_high(survey, range);
            if (nests(survey, range))
                return true;
        }
    }
    return false;
}

/* In f(a + n / 2, n - n / 2) a call gets all the rest of an array, and its part is the first n. */
static bool is_count(const rt_survey *survey, const rt_range *range)
{
    bool moves_on = false, stops_short = false;
    for (size_t i = 0; i < survey->frames->len; i++) {
        const rt_frame *frame = rt_survey_frame(survey, i);
        rt_slice own, callers;
        if (!rt_range_slice(range, frame, &own))
            return false;
        unsigned length = rt_sequence_length(rt_datum_at_call(range->list, frame));
        if (!rt_range_slice(range, frame->parent, &callers))
            continue;
        unsigned whole = rt_sequence_length(rt_datum_at_call(range->list, frame->parent));
        if (length > whole || whole - length + own.end > callers.end)
            return false;
        moves_on |= length < whole;
        stops_short |= own.end < length;
    }
    return moves_on && stops_short;
}

static bool find_count(const rt_survey *survey, rt_range *range)
{
    for (size_t i = 0; i < survey->data->len; i++) {
        *range = (rt_range){range->list, .high = rt_survey_datum(survey, i)};
        if (may_be_bound(range->high) && is_count(survey, range))
            return true;
    }
    return false;
}

rt_range rt_find_range(const rt_survey *survey)
{
    for (size_t i = 0; i < survey->data->len; i++) {
        rt_range range = {.list = rt_survey_datum(survey, i)};
        if (range.list->is_local ||
            (range.list->shape.look != RT_AS_ARRAY && range.list->first->kind != RT_STRING))
            continue;
        if (find_bounds(survey, &range)) {
            range.pivot = pivot_of(survey, &range);
            return range;
        }
        if (find_count(survey, &range))
            return range;
    }
    return (rt_range){0};
}
