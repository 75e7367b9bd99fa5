/* Values and variables in JSON, as a saved trace spells them. See docs/trace-format.md. */
#include "format/json.h"

#include "trace/format.h"
#include "trace/values.h"

/* A part of a large value with fewer items is shorter than a line of its own would be. */
enum { SMALLEST_SHARED = 8 };

typedef struct {
    rt_out *out;
    rt_json_shared *shared;
    bool inside; /* a structure, whose text sums up its parts too */
} writer;

static void put_value(writer w, const char *before, const rt_value *value);

static void put_array(writer w, rt_items items)
{
    rt_put_char(w.out, '[');
    for (unsigned i = 0; i < items.count; i++)
        put_value(w, i > 0 ? ", " : "", items.at[i]);
    rt_put_char(w.out, ']');
}

static void put_pairs(writer w, const rt_structure *dictionary)
{
    rt_put_char(w.out, '[');
    for (unsigned i = 0; i < dictionary->length; i += 2) {
        rt_put(w.out, i > 0 ? ", " : "");
        put_array(w, (rt_items){dictionary->items + i, 2});
    }
    rt_put_char(w.out, ']');
}

static void put_record(writer w, const rt_structure *record)
{
    rt_json_string(w.out, "", record->type);
    if (record->id)
        rt_json_count(w.out, ", \"id\": ", record->id);
    rt_put(w.out, ", \"fields\": {");
    for (unsigned i = 0; i < record->length; i++) {
        rt_json_string(w.out, i > 0 ? ", " : "", record->names[i]);
        put_value(w, ": ", record->items[i]);
    }
    rt_put_char(w.out, '}');
}

static void put_structure(writer w, const rt_value *value)
{
    const rt_structure *structure = value->structure;
    if (!w.inside)
        rt_json_string(w.out, "{\"text\": ", value->text);
    rt_json_string(w.out, w.inside ? "{" : ", ", rt_structure_words[structure->kind]);
    rt_put(w.out, ": ");
    w.inside = true;
    if (structure->kind == RT_RECORD)
        put_record(w, structure);
    else if (structure->kind == RT_REFERENCE)
        rt_put_count(w.out, structure->id);
    else if (structure->kind == RT_DICTIONARY)
        put_pairs(w, structure);
    else
        put_array(w, rt_items_of(value));
    rt_put_char(w.out, '}');
}

static void put_value(writer w, const char *before, const rt_value *value)
{
    void *number = w.shared && value->size > 0 ? g_hash_table_lookup(w.shared, value) : NULL;
    rt_put(w.out, before);
    if (number) {
        rt_json_count(w.out, "{\"shared\": ", GPOINTER_TO_UINT(number));
        rt_put_char(w.out, '}');
    } else if (value->kind == RT_LIST) {
        put_array(w, rt_items_of(value));
    } else if (value->structure) {
        put_structure(w, value);
    } else if (value->kind == RT_OTHER ||
               (value->kind == RT_NUMBER && rt_is_long_integer(value->text))) {
        rt_json_string(w.out, "{\"text\": ", value->text);
        rt_put_char(w.out, '}');
    } else if (value->kind == RT_STRING) {
        rt_json_string(w.out, "", value->text);
    } else {
        rt_put(w.out, value->text);
    }
}

void rt_json_value(rt_out *out, const char *before, const rt_value *value)
{
    put_value((writer){.out = out}, before, value);
}

static void share_with_parts(rt_out *out, const rt_value *value, rt_json_shared *shared)
{
    if (value->size < SMALLEST_SHARED || value->size > RT_LARGEST_SHARED ||
        value->levels > RT_DEEPEST_SHARED || g_hash_table_contains(shared, value))
        return;
    rt_items items = rt_items_of(value);
    for (unsigned i = 0; i < items.count; i++)
        share_with_parts(out, items.at[i], shared);
    guint number = g_hash_table_size(shared) + 1;
    rt_json_count(out, "{\"event\": \"value\", \"number\": ", number);
    put_value((writer){out, shared, true}, ", \"value\": ", value);
    rt_put(out, "}\n");
    g_hash_table_insert(shared, (void *)value, GUINT_TO_POINTER(number));
}

void rt_json_share(rt_out *out, const rt_value *value, rt_json_shared *shared)
{
    if (value && rt_is_large(value))
        share_with_parts(out, value, shared);
}

void rt_json_arguments(rt_out *out, const rt_frame *frame, rt_json_shared *shared)
{
    rt_put(out, ", \"args\": {");
    for (unsigned i = 0; i < frame->site->arity; i++) {
        rt_json_string(out, i > 0 ? ", " : "", frame->site->names[i]);
        put_value((writer){out, shared, false}, ": ", frame->args[i]);
    }
    rt_put_char(out, '}');
}

void rt_json_variables(rt_out *out, const rt_frame *frame, rt_variable_role role,
                       rt_json_shared *shared)
{
    bool any = false;
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *variable = &frame->details->variables[i];
        if (variable->role != role)
            continue;
        if (!any)
            rt_json_string(out, ", ", rt_role_words[role]);
        rt_json_string(out, any ? ", " : ": {", variable->name);
        put_value((writer){out, shared, false}, ": ", variable->value);
        any = true;
    }
    if (any)
        rt_put_char(out, '}');
}

void rt_json_result(rt_out *out, const rt_frame *frame, rt_json_shared *shared)
{
    if (frame->ending == RT_RAISED)
        rt_json_string(out, ", \"exception\": ", frame->result->text);
    else if (frame->result)
        put_value((writer){out, shared, false}, ", \"value\": ", frame->result);
    if (frame->details->cached)
        rt_put(out, ", \"cached\": true");
    if (frame->details->yielded)
        rt_put(out, ", \"yielded\": true");
}
