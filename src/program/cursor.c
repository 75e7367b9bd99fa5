/* The texts and values in a log. */
#include "program/cursor.h"

#include "base/count.h"
#include "trace/spelling.h"

#include <string.h>

/* Each is more than a tracer writes, and only guards against a damaged log. */
enum { DEEPEST_VALUE = 16, LONGEST_LIST = 256, FIELD_WIDTH = 1000 };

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

static const rt_value *read_list(rt_cursor *cursor, rt_recorder *recorder, uint32_t length,
                                 unsigned depth)
{
    const rt_value *items[LONGEST_LIST];
    cursor->ended |= length > LONGEST_LIST;
    size_t count = 0;
    while (count < length && !cursor->ended)
        items[count++] = read_value(cursor, recorder, depth + 1);
    return rt_list(recorder, items, count);
}

static const rt_value *read_pattern(rt_cursor *cursor, rt_recorder *recorder, unsigned depth)
{
    g_autofree char *pattern = g_strdup(rt_cursor_text(cursor));
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = pattern; *at; at++) {
        if (*at == '%')
            rt_say_value(text, rt_recorder_run(recorder), read_value(cursor, recorder, depth + 1),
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
        return read_list(cursor, recorder, number, depth);
    case RT_TAG_PATTERN:
        return read_pattern(cursor, recorder, depth);
    default:
        cursor->ended = true;
        return rt_other(recorder, RT_UNSEEN);
    }
}

const rt_value *rt_cursor_value(rt_cursor *cursor, rt_recorder *recorder)
{
    return read_value(cursor, recorder, 0);
}

void rt_cursor_skip_value(rt_cursor *cursor)
{
    for (size_t pending = 1; pending > 0 && !cursor->ended; pending--) {
        uint32_t word = rt_cursor_word(cursor);
        rt_tag tag = (uint8_t)word;
        if (tag == RT_TAG_SIGNED || tag == RT_TAG_UNSIGNED || tag == RT_TAG_REAL)
            read_wide(cursor);
        else if (tag == RT_TAG_STRING || tag == RT_TAG_OTHER)
            rt_cursor_text(cursor);
        else if (tag == RT_TAG_LIST)
            pending += word >> RT_TAG_BITS;
        else if (tag == RT_TAG_PATTERN)
            for (const char *at = rt_cursor_text(cursor); *at; at++)
                pending += *at == '%';
    }
}
