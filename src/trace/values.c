/* Comparing values. */
#include "trace/values.h"

#include <string.h>

bool rt_is_left_out(const rt_value *value)
{
    return value->kind == RT_OTHER && !value->structure && strcmp(value->text, RT_LEFT_OUT) == 0;
}

bool rt_is_address(const rt_structure *structure)
{
    return structure->kind == RT_RECORD && structure->length == 1 &&
           strcmp(structure->type, RT_ADDRESS_TYPE) == 0;
}

bool rt_values_correspond(const rt_value *a, const rt_value *b)
{
    const rt_structure *x = a->structure, *y = b->structure;
    if (!x || !y)
        return a->kind == RT_LIST && b->kind == RT_LIST;
    return x->kind == y->kind && x->id == y->id && strcmp(x->type, y->type) == 0;
}

static unsigned id_of(const rt_value *value)
{
    return value->structure ? value->structure->id : 0;
}

static bool is_cut_short(rt_items items)
{
    return items.count > 0 && rt_is_left_out(items.at[items.count - 1]);
}

bool rt_values_differ(const rt_value *a, const rt_value *b)
{
    if (a == b || (!a->partial && !b->partial))
        return a != b;
    if (rt_is_left_out(a) || rt_is_left_out(b))
        return false;
    if (!rt_values_correspond(a, b)) /* one may be a reference to the other */
        return !id_of(a) || id_of(a) != id_of(b);
    rt_items x = rt_items_of(a), y = rt_items_of(b);
    for (unsigned i = 0; i < MIN(x.count, y.count); i++)
        if (rt_values_differ(x.at[i], y.at[i]))
            return true;
    return x.count != y.count && !is_cut_short(x.count < y.count ? x : y);
}

static unsigned entry_size(const rt_value *table)
{
    return rt_is_structure(table, RT_DICTIONARY) ? 2 : 1;
}

rt_key_index rt_key_index_of(const rt_value *table)
{
    rt_key_index index = {table, .entries = g_hash_table_new(NULL, NULL)};
    rt_items items = rt_items_of(table);
    unsigned size = entry_size(table);
    for (unsigned i = 0; i + size <= items.count; i += size) {
        g_hash_table_insert(index.entries, (void *)items.at[i], (void *)items.at[i + size - 1]);
        index.has_partial_keys |= items.at[i]->partial && !rt_is_left_out(items.at[i]);
    }
    return index;
}

void rt_key_index_clear(rt_key_index *index)
{
    g_hash_table_unref(index->entries);
}

/* Equal values are one pointer. Only a key that is recorded in part must be compared with each. */
const rt_value *rt_look_up(const rt_key_index *index, const rt_value *key)
{
    const rt_value *found = g_hash_table_lookup(index->entries, key);
    rt_items items = rt_items_of(index->table);
    unsigned size = entry_size(index->table);
    bool must_search = key->partial || index->has_partial_keys;
    for (unsigned i = 0; must_search && !found && i + size <= items.count; i += size)
        if (!rt_is_left_out(items.at[i]) && !rt_values_differ(items.at[i], key))
            found = items.at[i + size - 1];
    return !found && is_cut_short(items) ? items.at[items.count - 1] : found;
}

bool rt_keeps_keys(const rt_value *before, const rt_value *after)
{
    g_auto(rt_key_index) kept = rt_key_index_of(after);
    rt_items items = rt_items_of(before);
    for (unsigned key = 0; key < items.count; key += entry_size(before))
        if (!rt_look_up(&kept, items.at[key]))
            return false;
    return true;
}

bool rt_values_match(const rt_value *a, const rt_value *b)
{
    rt_items x = rt_items_of(a), y = rt_items_of(b);
    if (a->kind != b->kind || (a->kind != RT_LIST && strcmp(a->text, b->text) != 0))
        return false;
    if (a->kind != RT_LIST && !(a->structure && b->structure))
        return true; /* a saved trace may have only the text */
    bool same = x.count == y.count;
    for (unsigned i = 0; same && i < x.count; i++)
        same = rt_values_match(x.at[i], y.at[i]);
    return same;
}

bool rt_values_are_whole(const rt_value *const *values, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        if (values[i]->partial)
            return false;
    return true;
}
