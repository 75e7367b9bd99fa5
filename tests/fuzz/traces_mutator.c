/* Nearly every change of a byte only spoils a trace's JSON. These changes keep it whole, and so
 * reach what the events mean, and the writers. */
#include "mutator.h"

#include <jansson.h>

enum { LONGEST_STRING = 400, MOST_COPIES = 40 };

static const char *const odd_values[] = {
    "null",
    "true",
    "0",
    "-1",
    "1",
    "2",
    "3",
    "64",
    "65",
    "4294967295",
    "9223372036854775807",
    "1e308",
    "\"\"",
    "\" \"",
    "\"A\"",
    "\"\\n\\t\\u001b[1m\"",
    "\"\\u0301\\u200b\"",
    "\"\\u5de6<&\\\\\"",
    "[]",
    "[[], [1, [2]]]",
    "[3, 2, 1]",
    "{}",
    "{\"text\": \"\"}",
    "{\"\": 1, \"n\": \"n\"}",
};

static json_t *changed_string(const json_t *string)
{
    char bytes[LONGEST_STRING];
    size_t length = MIN(json_string_length(string), sizeof bytes);
    memcpy(bytes, json_string_value(string), length);
    length = LLVMFuzzerMutate((uint8_t *)bytes, length, sizeof bytes);
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    return json_string(valid);
}

static json_t *changed(GRand *chance, json_t *value);

static void change_field(GRand *chance, json_t *object)
{
    void *field = json_object_iter(object);
    for (size_t skipped = any_below(chance, json_object_size(object)); skipped > 0; skipped--)
        field = json_object_iter_next(object, field);
    json_object_iter_set_new(object, field, changed(chance, json_object_iter_value(field)));
    if (any_below(chance, 8) == 0)
        json_object_del(object, json_object_iter_key(field));
}

/* A new reference to the value with a change somewhere inside, or to another. */
static json_t *changed(GRand *chance, json_t *value)
{
    bool inside = any_below(chance, 4) > 0;
    if (inside && json_is_string(value))
        return changed_string(value);
    if (inside && json_object_size(value) > 0) {
        change_field(chance, value);
    } else if (inside && json_array_size(value) > 0) {
        size_t index = any_below(chance, json_array_size(value));
        json_array_set_new(value, index, changed(chance, json_array_get(value, index)));
    } else {
        return json_loads(odd_values[any_below(chance, G_N_ELEMENTS(odd_values))], JSON_DECODE_ANY,
                          NULL);
    }
    return json_incref(value);
}

static void append_changed(GString *text, GRand *chance, const char *line)
{
    json_auto_t *object = json_loads(line, 0, NULL);
    if (json_object_size(object) == 0)
        return;
    change_field(chance, object);
    g_autofree char *dumped = json_dumps(object, JSON_COMPACT);
    g_string_append_printf(text, "%s\n", dumped);
}

/* Changes a value in one line, or puts some copies of any line in its place; perhaps none. */
static GString *change_line(GRand *chance, GStrv lines)
{
    GString *text = g_string_new(NULL);
    size_t count = g_strv_length(lines), chosen = 1 + any_below(chance, count - 1);
    const char *other = lines[1 + any_below(chance, count - 1)];
    size_t copies = any_below(chance, any_below(chance, 8) > 0 ? 3 : MOST_COPIES);
    bool in_value = any_below(chance, 4) > 0;
    for (size_t i = 0; i < count; i++) {
        if (i != chosen)
            g_string_append_printf(text, "%s\n", lines[i]);
        else if (in_value)
            append_changed(text, chance, lines[i]);
        for (; i == chosen && !in_value && copies > 0; copies--)
            g_string_append_printf(text, "%s\n", other);
    }
    return text;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
    g_autofree char *input = g_strchomp(g_strndup((const char *)data, size));
    g_auto(GStrv) lines = g_strsplit(input, "\n", -1);
    if (g_strv_length(lines) < 2 || any_below(chance, 8) == 0)
        return LLVMFuzzerMutate(data, size, room);
    g_autoptr(GString) text = change_line(chance, lines);
    return replace_input(data, room, text);
}
