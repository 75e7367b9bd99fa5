/* The values in a saved trace. */
#include "saved/saved.h"

#include "trace/format.h"
#include "trace/values.h"

static void add_items(rt_saved_reader *reader, GPtrArray *items, const json_t *array)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        g_ptr_array_add(items, (void *)rt_saved_value(reader, json_array_get(array, i)));
}

static bool are_pairs(const json_t *array)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_array_size(json_array_get(array, i)) != 2)
            return false;
    return json_is_array(array);
}

static json_t *part_of(const json_t *object, rt_structure_kind kind)
{
    return json_object_get(object, rt_structure_words[kind]);
}

/* NULL if the object is not spelt as a structure. */
static const rt_value *read_structure(rt_saved_reader *reader, const json_t *object)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    json_t *fields = json_object_get(object, "fields");
    rt_structure s = {.type = json_string_value(part_of(object, RT_RECORD)),
                      .id = rt_saved_number(json_object_get(object, "id"))};
    if (s.type && json_is_object(fields)) {
        s.kind = RT_RECORD;
        for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at)) {
            g_ptr_array_add(names, (void *)json_object_iter_key(at));
            g_ptr_array_add(items, (void *)rt_saved_value(reader, json_object_iter_value(at)));
        }
    } else if (json_is_number(part_of(object, RT_REFERENCE))) {
        s.kind = RT_REFERENCE;
        s.id = rt_saved_number(part_of(object, RT_REFERENCE));
    } else if (are_pairs(part_of(object, RT_DICTIONARY))) {
        s.kind = RT_DICTIONARY;
        for (size_t i = 0; i < json_array_size(part_of(object, s.kind)); i++)
            add_items(reader, items, json_array_get(part_of(object, s.kind), i));
    } else {
        s.kind = part_of(object, RT_SET) ? RT_SET : RT_TUPLE;
        if (!json_is_array(part_of(object, s.kind)))
            return NULL;
        add_items(reader, items, part_of(object, s.kind));
    }
    s.items = (const rt_value *const *)items->pdata;
    s.length = items->len;
    s.names = (const char *const *)names->pdata;
    return rt_structured(reader->recorder, &s);
}

static const rt_value *look_up(rt_saved_reader *reader, const json_t *number)
{
    const rt_value *value =
        g_hash_table_lookup(reader->shared, GUINT_TO_POINTER(rt_saved_number(number)));
    reader->lacks_shared |= !value;
    return value ? value : rt_other(reader->recorder, RT_LEFT_OUT);
}

static const rt_value *read_object(rt_saved_reader *reader, const json_t *object)
{
    if (reader->shared && json_object_get(object, "shared"))
        return look_up(reader, json_object_get(object, "shared"));
    const rt_value *structure = read_structure(reader, object);
    if (structure)
        return structure;
    const char *shown = json_string_value(json_object_get(object, "text"));
    if (shown && rt_is_long_integer(shown))
        return rt_integer(reader->recorder, g_ascii_strtoll(shown, NULL, 10));
    g_autofree char *text = shown ? NULL : json_dumps(object, JSON_ENCODE_ANY | JSON_SORT_KEYS);
    return rt_other(reader->recorder, shown ? shown : text);
}

const rt_value *rt_saved_value(rt_saved_reader *reader, const json_t *json)
{
    rt_recorder *recorder = reader->recorder;
    if (json_is_integer(json))
        return rt_integer(recorder, json_integer_value(json));
    if (json_is_real(json))
        return rt_real(recorder, json_real_value(json));
    if (json_is_boolean(json))
        return rt_boolean(recorder, json_is_true(json));
    if (json_is_string(json))
        return rt_string(recorder, json_string_value(json));
    if (!json_is_array(json))
        return read_object(reader, json);
    g_autoptr(GPtrArray) items = g_ptr_array_sized_new((guint)json_array_size(json));
    add_items(reader, items, json);
    return rt_list(recorder, (const rt_value *const *)items->pdata, items->len);
}

bool rt_saved_take_value(rt_saved_reader *reader, json_t *event)
{
    unsigned number = rt_saved_number(json_object_get(event, "number"));
    if (!reader->shared)
        return rt_saved_fail(reader, "a shared value needs a header with \"version\": 2");
    if (!number || !json_object_get(event, "value"))
        return rt_saved_fail(reader, "a shared value needs a \"number\" from 1, and a \"value\"");
    const rt_value *value = rt_saved_value(reader, json_object_get(event, "value"));
    if (value->size > RT_LARGEST_SHARED || value->levels > RT_DEEPEST_SHARED)
        return rt_saved_fail(reader, "this value passes the limit of a million items or 256 "
                                     "levels; record a part of it");
    g_hash_table_insert(reader->shared, GUINT_TO_POINTER(number), (void *)value);
    return true;
}

unsigned rt_saved_number(const json_t *json)
{
    double number = json_number_value(json);
    return number > 0 && number <= G_MAXINT && number == (unsigned)number ? (unsigned)number : 0;
}
