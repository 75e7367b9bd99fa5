/* A recorder's values. Equal ones are stored once, which saves memory and makes them comparable. */
#include "trace/recording.h"

#include "base/count.h"
#include "base/text.h"
#include "trace/spelling.h"

#include <math.h>
#include <string.h>

static guint hash_value(gconstpointer key)
{
    const rt_value *value = key;
    const rt_structure *structure = value->structure;
    if (value->kind != RT_LIST && !structure)
        return g_str_hash(value->text) + value->kind;
    rt_items items = rt_items_of(value);
    guint hash = structure ? rt_hash_more(structure->kind + 1, structure->id) : 0;
    for (unsigned i = 0; i < items.count; i++)
        hash = rt_hash_more(hash, (uintptr_t)items.at[i]);
    return hash;
}

static gboolean equal_values(gconstpointer left, gconstpointer right)
{
    const rt_value *a = left, *b = right;
    if (a->kind != RT_LIST && !a->structure)
        return a->kind == b->kind && !b->structure && strcmp(a->text, b->text) == 0;
    rt_items x = rt_items_of(a), y = rt_items_of(b);
    if (!rt_values_correspond(a, b) || x.count != y.count ||
        (x.count > 0 && memcmp(x.at, y.at, x.count * sizeof *x.at) != 0))
        return FALSE;
    for (unsigned i = 0; rt_is_structure(a, RT_RECORD) && i < x.count; i++)
        if (strcmp(a->structure->names[i], b->structure->names[i]) != 0)
            return FALSE;
    return TRUE;
}

GHashTable *rt_value_table_new(void)
{
    return g_hash_table_new(hash_value, equal_values);
}

/* A text such as Node(key=5) may have left out a node's links. */
static bool text_is_partial(const rt_value *value)
{
    return strstr(value->text, RT_LEFT_OUT) ||
           (value->kind == RT_OTHER &&
            (strchr(value->text, '=') || strcmp(value->text, RT_NOT_KNOWN) == 0));
}

static void measure(rt_value *value)
{
    rt_items items = rt_items_of(value);
    uint64_t size = items.count;
    unsigned levels = 0;
    for (unsigned i = 0; i < items.count; i++) {
        size += items.at[i]->size;
        levels = MAX(levels, items.at[i]->levels + 1U);
        value->partial |= items.at[i]->partial;
    }
    value->size = (unsigned)MIN(size, G_MAXUINT);
    value->levels = (unsigned short)MIN(levels, G_MAXUSHORT);
}

static const rt_structure *copy_structure(rt_recorder *recorder, rt_structure structure)
{
    rt_trace *trace = &recorder->recording->trace;
    size_t count = structure.kind == RT_RECORD ? structure.length : 0;
    g_autofree const char **names = g_new(const char *, count);
    for (size_t i = 0; i < count; i++)
        names[i] = rt_trace_text(trace, structure.names[i]);
    structure.names = rt_share(recorder, names, count * sizeof *names);
    structure.type = rt_trace_text(trace, structure.type);
    structure.items = rt_trace_copy(trace, structure.items, structure.length * sizeof(void *));
    return rt_trace_copy(trace, &structure, sizeof structure);
}

/* The stored twin of a value. */
static const rt_value *store(rt_recorder *recorder, rt_value value)
{
    rt_trace *trace = &recorder->recording->trace;
    rt_value *stored = g_hash_table_lookup(recorder->values, &value);
    if (stored)
        return stored;
    measure(&value);
    if (value.structure) {
        value.structure = copy_structure(recorder, *value.structure);
        g_autofree char *summary = rt_summarise(&trace->run, value.structure);
        value.text = rt_trace_copy(trace, summary, strlen(summary) + 1);
    } else if (value.kind == RT_LIST) {
        value.items = rt_trace_copy(trace, value.items, value.length * sizeof(void *));
    } else {
        value.text = rt_trace_copy(trace, value.text, strlen(value.text) + 1);
        value.partial = text_is_partial(&value);
    }
    stored = rt_trace_copy(trace, &value, sizeof value);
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

const rt_value *rt_structured(rt_recorder *recorder, const rt_structure *structure)
{
    rt_structure tidy = *structure;
    bool is_record = tidy.kind == RT_RECORD;
    tidy.type = is_record && tidy.type ? tidy.type : "";
    tidy.id = is_record || tidy.kind == RT_REFERENCE ? tidy.id : 0;
    tidy.length = tidy.kind == RT_REFERENCE ? 0 : tidy.length;
    tidy.length -= tidy.kind == RT_DICTIONARY ? tidy.length % 2 : 0;
    return store(recorder, (rt_value){.kind = RT_OTHER, .structure = &tidy});
}
