/* The texts and values in a log. */
#include "program/cursor.h"

#include "base/count.h"
#include "trace/format.h"
#include "trace/recording.h"
#include "trace/spelling.h"

#include <string.h>

enum {
    FIELD_WIDTH = 1000,
    DEEPEST_VALUE = 2 * RT_MOST_LEVELS + 1, /* each level may be kept, which takes one more */
    /* Once the trace's values and frames take so many bytes, only short values are whole. */
    ROOM_FOR_VALUES = 256 << 20,
    SHORT_VALUE = 8,
};

void rt_cursor_clear(rt_cursor *cursor)
{
    g_string_free(cursor->text, TRUE);
    g_free(cursor->slots);
}

const char *rt_cursor_text(rt_cursor *cursor)
{
    size_t length = rt_cursor_word(cursor), words = (length + 3) / 4;
    g_string_truncate(cursor->text, 0);
    cursor->ended |= words > cursor->size - cursor->at;
    if (!cursor->ended) {
        g_string_append_len(cursor->text, (const char *)&cursor->words[cursor->at], (gssize)length);
        cursor->at += (uint32_t)words;
    }
    return cursor->text->str;
}

static rt_wide read_wide(rt_cursor *cursor)
{
    rt_wide number;
    number.words[0] = rt_cursor_word(cursor);
    number.words[1] = rt_cursor_word(cursor);
    return number;
}

/* The double with the fewest digits that is still this float: 0.1, not 0.10000000149. */
static double as_written(double single)
{
    static const char *const formats[] = {"%.6g", "%.7g", "%.8g", "%.9g"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        double real = g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], single), NULL);
        if ((float)real == (float)single)
            return real;
    }
    return single;
}

/* Every call of a Hanoi solver passes three, so they are kept at hand. */
static const rt_value *character(rt_cursor *cursor, rt_recorder *recorder, uint8_t code)
{
    if (!cursor->characters[code])
        cursor->characters[code] = rt_string(recorder, (const char[]){(char)code, '\0'});
    return cursor->characters[code];
}

static const rt_value *read_value(rt_cursor *cursor, rt_recorder *recorder, unsigned depth);

static const rt_value *read_item(rt_cursor *cursor, rt_recorder *recorder, unsigned depth)
{
    const rt_value *item = read_value(cursor, recorder, depth + 1);
    cursor->ended |= !item || item->levels > RT_MOST_LEVELS || item->size > RT_LARGEST_SHARED;
    return cursor->ended ? rt_other(recorder, RT_LEFT_OUT) : item;
}

/* A list, or with a model a structure like it, of these items. */
static const rt_value *of_items(rt_cursor *cursor, rt_recorder *recorder, const rt_structure *model,
                                const rt_value *const *items, unsigned count)
{
    bool fits = count <= SHORT_VALUE || rt_recorder_bytes(recorder) < ROOM_FOR_VALUES;
    cursor->out_of_room |= !fits;
    if (cursor->ended || !fits)
        return rt_other(recorder, RT_LEFT_OUT);
    if (!model)
        return rt_list(recorder, items, count);
    rt_structure structure = *model;
    structure.items = items;
    structure.length = count;
    return rt_structured(recorder, &structure);
}

static const rt_value *read_items(rt_cursor *cursor, rt_recorder *recorder,
                                  const rt_structure *model, uint32_t count, unsigned depth)
{
    const rt_value *items[RT_MOST_ITEMS];
    cursor->ended |= count > RT_MOST_ITEMS;
    for (unsigned i = 0; i < count && !cursor->ended; i++)
        items[i] = read_item(cursor, recorder, depth);
    return of_items(cursor, recorder, model, items, count);
}

static const rt_value *read_record(rt_cursor *cursor, rt_recorder *recorder, uint32_t count,
                                   unsigned depth)
{
    uint32_t id = rt_cursor_word(cursor);
    const rt_value *heading = read_item(cursor, recorder, depth);
    g_auto(GStrv) names =
        g_strsplit(heading->kind == RT_STRING ? heading->text : "", RT_FIELD_SEPARATOR, -1);
    cursor->ended |= count > 0 && g_strv_length(names) != count + 1;
    rt_structure model = {RT_RECORD, .type = names[0], .names = (const char **)names + 1, .id = id};
    return read_items(cursor, recorder, &model, count, depth);
}

static const rt_value **slot_at(rt_cursor *cursor, uint32_t slot)
{
    if (!cursor->slots)
        cursor->slots = g_new0(const rt_value *, RT_SLOTS);
    cursor->ended |= slot >= RT_SLOTS;
    return &cursor->slots[slot % RT_SLOTS];
}

static const rt_value *kept_in(rt_cursor *cursor, rt_recorder *recorder, uint32_t slot)
{
    const rt_value *kept = *slot_at(cursor, slot);
    cursor->ended |= !kept;
    return kept ? kept : rt_other(recorder, RT_LEFT_OUT);
}

static const rt_value *read_change(rt_cursor *cursor, rt_recorder *recorder, uint32_t slot,
                                   unsigned depth)
{
    const rt_value *before = kept_in(cursor, recorder, slot), *items[RT_MOST_ITEMS];
    rt_items old = rt_items_of(before);
    uint32_t count = rt_cursor_word(cursor), changes = rt_cursor_word(cursor);
    cursor->ended |= count > RT_MOST_ITEMS;
    cursor->ended |= rt_is_structure(before, RT_RECORD) && count != old.count;
    const rt_value *unseen = count > old.count ? rt_other(recorder, RT_LEFT_OUT) : NULL;
    for (unsigned i = 0; i < count && !cursor->ended; i++)
        items[i] = i < old.count ? old.at[i] : unseen;
    for (; changes > 0 && !cursor->ended; changes--) {
        uint32_t index = rt_cursor_word(cursor);
        cursor->ended |= index >= count;
        items[index % RT_MOST_ITEMS] = read_item(cursor, recorder, depth);
    }
    if (before->kind != RT_LIST && !before->structure)
        return before; /* there was no room for it */
    return of_items(cursor, recorder, before->structure, items, count);
}

static const rt_value *keep(rt_cursor *cursor, uint32_t slot, const rt_value *value)
{
    return *slot_at(cursor, slot) = value;
}

static const rt_value *read_pattern(rt_cursor *cursor, rt_recorder *recorder, unsigned depth)
{
    g_autofree char *pattern = g_strdup(rt_cursor_text(cursor));
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = pattern; *at; at++) {
        if (*at == '%')
            rt_say_value(text, rt_recorder_run(recorder), read_item(cursor, recorder, depth),
                         FIELD_WIDTH);
        else
            g_string_append_c(text, *at);
    }
    return rt_other(recorder, text->str);
}

static const rt_value *read_value(rt_cursor *cursor, rt_recorder *recorder, unsigned depth)
{
    cursor->ended |= depth > DEEPEST_VALUE;
    uint32_t word = rt_cursor_word(cursor), number = word >> RT_TAG_BITS;
    switch ((uint8_t)word) {
    case RT_TAG_SMALL:
        return rt_integer(recorder, number);
    case RT_TAG_SIGNED:
        return rt_integer(recorder, read_wide(cursor).whole);
    case RT_TAG_UNSIGNED:
        return rt_other(recorder, rt_count_text(read_wide(cursor).natural).text);
    case RT_TAG_REAL: {
        double real = read_wide(cursor).real;
        return rt_real(recorder, number ? as_written(real) : real);
    }
    case RT_TAG_BOOLEAN:
        return rt_boolean(recorder, number != 0);
    case RT_TAG_STRING:
        return rt_string(recorder, rt_cursor_text(cursor));
    case RT_TAG_OTHER:
        return rt_other(recorder, rt_cursor_text(cursor));
    case RT_TAG_CHARACTER:
        return character(cursor, recorder, (uint8_t)number);
    case RT_TAG_LIST:
        return read_items(cursor, recorder, NULL, number, depth);
    case RT_TAG_TUPLE:
        return read_items(cursor, recorder, &(rt_structure){.kind = RT_TUPLE}, number, depth);
    case RT_TAG_SET:
        return read_items(cursor, recorder, &(rt_structure){.kind = RT_SET}, number, depth);
    case RT_TAG_DICTIONARY:
        return read_items(cursor, recorder, &(rt_structure){.kind = RT_DICTIONARY}, number, depth);
    case RT_TAG_RECORD:
        return read_record(cursor, recorder, number, depth);
    case RT_TAG_REFERENCE:
        return rt_structured(recorder, &(rt_structure){RT_REFERENCE, .id = number});
    case RT_TAG_KEEP:
        return keep(cursor, number, read_item(cursor, recorder, depth));
    case RT_TAG_KEPT:
        return kept_in(cursor, recorder, number);
    case RT_TAG_CHANGE:
        return keep(cursor, number, read_change(cursor, recorder, number, depth));
    case RT_TAG_UNSET:
        return NULL;
    case RT_TAG_PATTERN:
        return read_pattern(cursor, recorder, depth);
    default:
        cursor->ended = true;
        return rt_other(recorder, RT_LEFT_OUT);
    }
}

static void skip_value(rt_cursor *cursor, unsigned depth)
{
    cursor->ended |= depth > DEEPEST_VALUE;
    uint32_t word = rt_cursor_word(cursor), inside = 0;
    rt_tag tag = (uint8_t)word;
    if (tag == RT_TAG_SIGNED || tag == RT_TAG_UNSIGNED || tag == RT_TAG_REAL) {
        read_wide(cursor);
    } else if (tag == RT_TAG_STRING || tag == RT_TAG_OTHER || tag == RT_TAG_PATTERN) {
        const char *text = rt_cursor_text(cursor);
        for (; tag == RT_TAG_PATTERN && *text; text++)
            inside += *text == '%';
    } else if (tag >= RT_TAG_LIST && tag <= RT_TAG_DICTIONARY) {
        inside = word >> RT_TAG_BITS;
    } else if (tag == RT_TAG_RECORD) {
        rt_cursor_word(cursor);
        inside = 1 + (word >> RT_TAG_BITS);
    } else if (tag == RT_TAG_KEEP) {
        inside = 1;
    } else if (tag == RT_TAG_CHANGE) {
        rt_cursor_word(cursor);
        inside = rt_cursor_word(cursor);
    }
    for (; inside > 0 && !cursor->ended; inside--) {
        if (tag == RT_TAG_CHANGE)
            rt_cursor_word(cursor);
        skip_value(cursor, depth + 1);
    }
}

const rt_value *rt_cursor_value(rt_cursor *cursor, rt_recorder *recorder)
{
    if (recorder)
        return read_value(cursor, recorder, 0);
    skip_value(cursor, 0);
    return NULL;
}
