/* What can be asked of values, whatever their kind. */
#ifndef RT_TRACE_VALUES_H
#define RT_TRACE_VALUES_H

#include <rectree/trace.h>

#include "trace/marks.h"

#include <glib.h>

/* The items of a list or a structure. Any other value has none. */
typedef struct {
    const rt_value *const *at;
    unsigned count;
} rt_items;

static inline rt_items rt_items_of(const rt_value *value)
{
    return value->kind == RT_LIST ? (rt_items){value->items, value->length}
           : value->structure     ? (rt_items){value->structure->items, value->structure->length}
                                  : (rt_items){NULL, 0};
}

static inline bool rt_is_structure(const rt_value *value, rt_structure_kind kind)
{
    return value->structure && value->structure->kind == kind;
}

bool rt_is_left_out(const rt_value *value);

/* See RT_ADDRESS_TYPE. */
bool rt_is_address(const rt_structure *structure);

/* Whether both are lists, or structures of one kind; and if records, the same record. */
bool rt_values_correspond(const rt_value *a, const rt_value *b);

/* Whether two values of one trace differ in a part that both have recorded. */
bool rt_values_differ(const rt_value *a, const rt_value *b);

/* A dictionary or a set, made ready for many searches. */
typedef struct {
    const rt_value *table;
    GHashTable *entries; /* from each key to its value; a set's items are both */
    bool has_partial_keys;
} rt_key_index;

rt_key_index rt_key_index_of(const rt_value *table);
void rt_key_index_clear(rt_key_index *index);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_key_index, rt_key_index_clear)

/* What a dictionary has for a key, or a set's item that is the key; RT_LEFT_OUT if it may be in a
 * part that is left out; or NULL. */
const rt_value *rt_look_up(const rt_key_index *index, const rt_value *key);

/* Whether a dictionary or a set has lost no key. A hash table may have put them in a new order. */
bool rt_keeps_keys(const rt_value *before, const rt_value *after);

/* Whether values of two traces are recorded alike, but for their records' ids. */
bool rt_values_match(const rt_value *a, const rt_value *b);

/* Whether nothing of them is left out. Values that are recorded alike may otherwise differ. */
bool rt_values_are_whole(const rt_value *const *values, unsigned count);

#endif
