/* A recorder's values. Equal ones are stored once, which saves memory and makes them comparable. */
#include "trace/recording.h"

#include "base/count.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

static guint hash_value(gconstpointer key)
{
    const rt_value *value = key;
    if (value->kind != RT_LIST)
        return g_str_hash(value->text) + value->kind;
    guint hash = value->length;
    for (unsigned i = 0; i < value->length; i++)
        hash = hash * 1000003 + g_direct_hash(value->items[i]);
    return hash;
}

static gboolean equal_values(gconstpointer left, gconstpointer right)
{
    const rt_value *a = left, *b = right;
    if (a->kind != b->kind || a->length != b->length)
        return FALSE;
    if (a->kind != RT_LIST)
        return strcmp(a->text, b->text) == 0;
    return a->length == 0 || memcmp(a->items, b->items, a->length * sizeof(void *)) == 0;
}

GHashTable *rt_value_table_new(void)
{
    return g_hash_table_new(hash_value, equal_values);
}

/* The stored twin of a value. Its text or items follow it in the same block. */
static const rt_value *store(rt_recorder *recorder, rt_value value)
{
    rt_value *stored = g_hash_table_lookup(recorder->values, &value);
    if (stored)
        return stored;
    size_t size = value.kind == RT_LIST ? value.length * sizeof(void *) : strlen(value.text) + 1;
    stored = rt_trace_own(&recorder->recording->trace, g_malloc(sizeof value + size));
    *stored = value;
    if (size > 0)
        stored->text = memcpy(stored + 1, value.text, size);
    g_hash_table_add(recorder->values, stored);
    return stored;
}

const rt_value *rt_integer(rt_recorder *recorder, long long value)
{
    bool small = value >= 0 && value < RT_SMALL_INTEGERS;
    if (small && recorder->small_integers[value])
        return recorder->small_integers[value];
    char buffer[24] = "";
    rt_count magnitude = value < 0 ? -(rt_count)value : (rt_count)value;
    char *text = rt_count_before(buffer + sizeof buffer - 1, magnitude);
    if (value < 0)
        *--text = '-';
    const rt_value *stored = store(recorder, (rt_value){.kind = RT_NUMBER, .text = text});
    if (small)
        recorder->small_integers[value] = stored;
    return stored;
}

const rt_value *rt_real(rt_recorder *recorder, double value)
{
    /* The fewest digits that read back as the same number. */
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value)
            break;
    if (!isfinite(value))
        return rt_other(recorder, text); /* JSON has no such number */
    if (!strpbrk(text, ".e"))
        g_strlcat(text, ".0", sizeof text);
    return store(recorder, (rt_value){.kind = RT_NUMBER, .text = text});
}

const rt_value *rt_boolean(rt_recorder *recorder, bool value)
{
    return store(recorder, (rt_value){.kind = RT_BOOLEAN, .text = value ? "true" : "false"});
}

const rt_value *rt_string(rt_recorder *recorder, const char *text)
{
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    return store(recorder, (rt_value){.kind = RT_STRING, .text = mended ? mended : text});
}

const rt_value *rt_list(rt_recorder *recorder, const rt_value *const *items, size_t length)
{
    return store(recorder, (rt_value){.kind = RT_LIST, .length = (unsigned)length, .items = items});
}

const rt_value *rt_other(rt_recorder *recorder, const char *text)
{
    g_autofree char *cleaned = rt_text_is_clean(text) ? NULL : rt_text_clean(text);
    return store(recorder, (rt_value){.kind = RT_OTHER, .text = cleaned ? cleaned : text});
}
