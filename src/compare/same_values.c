/* Whether values of two runs are equal. They may be of two languages, and recorded only in part. */
#include "compare/results.h"

#include "trace/values.h"

#include <string.h>

static rt_agreement agreement_if(bool same)
{
    return same ? RT_AGREE : RT_DISAGREE;
}

/* 5 is 5.0, but long integers are more exact than a double. */
static bool numbers_are_equal(const char *a, const char *b)
{
    bool both_whole = !strpbrk(a, ".eE") && !strpbrk(b, ".eE");
    return both_whole ? strcmp(a, b) == 0 : g_ascii_strtod(a, NULL) == g_ascii_strtod(b, NULL);
}

static rt_agreement compare_in_order(rt_items a, rt_items b, bool whole)
{
    rt_agreement found = whole ? agreement_if(a.count == b.count) : RT_MAY_AGREE;
    for (unsigned i = 0; i < MIN(a.count, b.count) && found != RT_DISAGREE; i++) {
        if (rt_is_left_out(a.at[i]) || rt_is_left_out(b.at[i]))
            break;
        rt_agreement item = rt_compare_values(a.at[i], b.at[i]);
        found = MAX(found, item);
    }
    return found;
}

/* Of an entry and the other's that is most like it. An entry is `size` items. */
static rt_agreement find_entry(rt_items entry, rt_items among)
{
    rt_agreement best = RT_DISAGREE;
    for (unsigned i = 0; i + entry.count <= among.count && best != RT_AGREE; i += entry.count) {
        rt_agreement this = compare_in_order(entry, (rt_items){among.at + i, entry.count}, true);
        best = MIN(best, this);
    }
    return best;
}

/* Equal sets, and equal dictionaries, may have been filled in different orders. */
static rt_agreement compare_unordered(rt_items a, rt_items b, unsigned entry_size)
{
    rt_agreement found = agreement_if(a.count == b.count);
    for (unsigned i = 0; i + entry_size <= a.count && found != RT_DISAGREE; i += entry_size) {
        rt_agreement entry = find_entry((rt_items){a.at + i, entry_size}, b);
        found = MAX(found, entry);
    }
    return found;
}

static rt_agreement compare_structures(const rt_value *a, const rt_value *b)
{
    rt_structure_kind kind = a->structure->kind;
    rt_items x = rt_items_of(a), y = rt_items_of(b);
    bool whole = !a->partial && !b->partial;
    if (kind == RT_REFERENCE || b->structure->kind == RT_REFERENCE)
        return RT_MAY_AGREE;
    if (kind != b->structure->kind)
        return RT_DISAGREE;
    if (kind == RT_SET || kind == RT_DICTIONARY)
        return whole ? compare_unordered(x, y, kind == RT_SET ? 1 : 2) : RT_MAY_AGREE;
    for (unsigned i = 0; kind == RT_RECORD && i < MAX(x.count, y.count); i++)
        if (x.count != y.count || strcmp(a->structure->names[i], b->structure->names[i]) != 0)
            return RT_MAY_AGREE; /* two programs may keep the same thing in different records */
    return compare_in_order(x, y, whole);
}

/* Such as None, NULL, or an object that is known only by its address. */
static bool is_opaque(const rt_value *value)
{
    return value->kind == RT_OTHER && !value->structure;
}

/* C's truth values are numbers, and an integer of many digits is recorded as its text. */
static const char *as_number(const rt_value *value)
{
    if (value->kind == RT_BOOLEAN)
        return g_ascii_tolower(value->text[0]) == 't' ? "1" : "0";
    bool is_long = is_opaque(value) && !value->text[strspn(value->text, "-0123456789")];
    return value->kind == RT_NUMBER || is_long ? value->text : NULL;
}

rt_agreement rt_compare_values(const rt_value *a, const rt_value *b)
{
    if (!a || !b)
        return a || b ? RT_DISAGREE : RT_NOTHING_TO_COMPARE;
    bool whole = !a->partial && !b->partial;
    if (rt_values_match(a, b))
        return whole ? RT_AGREE : RT_MAY_AGREE;
    if (a->kind == RT_LIST && b->kind == RT_LIST)
        return compare_in_order(rt_items_of(a), rt_items_of(b), whole);
    if (a->structure && b->structure)
        return compare_structures(a, b);
    if (whole && as_number(a) && as_number(b))
        return agreement_if(numbers_are_equal(as_number(a), as_number(b)));
    return !whole || (is_opaque(a) && is_opaque(b)) ? RT_MAY_AGREE : RT_DISAGREE;
}
