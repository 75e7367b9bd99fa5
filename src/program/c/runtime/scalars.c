/* Logs texts, numbers and what else has no parts. */
#include "program/c/runtime/runtime.h"

__extension__ typedef __int128 widest;

/* A number of any type. In a packed struct it may be at any address. */
typedef union __attribute__((packed, may_alias)) {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    widest i128;
    float single;
    double real;
    long double extended;
} number;

void rectree_put_text(const char *text, size_t length)
{
    put_word((uint32_t)length);
    for (size_t at = 0; at < length; at += sizeof(uint32_t)) {
        union {
            char bytes[sizeof(uint32_t)];
            uint32_t word;
        } part = {{0}};
        for (size_t i = 0; i < sizeof part && at + i < length; i++)
            part.bytes[i] = text[at + i];
        put_word(part.word);
    }
}

void rectree_put_other(const char *text)
{
    put_tag(RT_TAG_OTHER, 0);
    rectree_put_text(text, rectree_length(text));
}

static void put_wide(rt_tag tag, int small, rt_wide value)
{
    put_tag(tag, small);
    put_word(value.words[0]);
    put_word(value.words[1]);
}

static void put_integer(widest value)
{
    if (value >= 0 && value <= RT_LARGEST_SMALL)
        put_tag(RT_TAG_SMALL, (int)value);
    else if (value >= INT64_MIN && value <= INT64_MAX)
        put_wide(RT_TAG_SIGNED, 0, (rt_wide){.whole = (int64_t)value});
    else if (value > 0 && value <= UINT64_MAX)
        put_wide(RT_TAG_UNSIGNED, 0, (rt_wide){.natural = (uint64_t)value});
    else
        put_wide(RT_TAG_REAL, false, (rt_wide){.real = (double)value});
}

static void put_whole(widest value, const rectree_layout *layout)
{
    for (int i = 0; i < layout->count; i++) {
        if (layout->constants[i].value == value) {
            rectree_put_other(layout->constants[i].name);
            return;
        }
    }
    bool is_character = layout->kind == RECTREE_CHARACTER;
    if (layout->kind == RECTREE_BOOLEAN)
        put_tag(RT_TAG_BOOLEAN, value != 0);
    else if (is_character && value >= ' ' && value <= '~')
        put_tag(RT_TAG_CHARACTER, (int)value);
    else if (is_character && (value == '\0' || value == '\n'))
        rectree_put_other(value ? "'\\n'" : "'\\0'");
    else
        put_integer(value);
}

static widest signed_at(const number *n, long size)
{
    return size == sizeof n->i32   ? n->i32
           : size == sizeof n->i64 ? n->i64
           : size == sizeof n->i8  ? n->i8
           : size == sizeof n->i16 ? n->i16
                                   : n->i128;
}

static double real_at(const number *n, long size)
{
    return size == sizeof n->single ? n->single
           : size == sizeof n->real ? n->real
                                    : (double)n->extended;
}

static bool is_signed(const rectree_layout *layout)
{
    return layout->kind == RECTREE_SIGNED || (layout->kind == RECTREE_CHARACTER && CHAR_MIN < 0);
}

void rectree_put_number(const char *at, const rectree_layout *layout)
{
    const number *n = (const void *)at;
    long size = layout->size;
    if (layout->kind == RECTREE_REAL) {
        put_wide(RT_TAG_REAL, size == sizeof n->single, (rt_wide){.real = real_at(n, size)});
        return;
    }
    widest value = signed_at(n, size);
    if (value >= 0 || is_signed(layout))
        put_whole(value, layout);
    else if (size < (long)sizeof value)
        put_whole(value + ((widest)1 << size * CHAR_BIT), layout);
    else
        put_wide(RT_TAG_REAL, false, (rt_wide){.real = (double)value + 0x1p128});
}

void rectree_put_bits(const char *record, const rectree_field *field)
{
    widest value = 0;
    for (long bit = field->offset + field->width - 1; bit >= field->offset; bit--)
        value = value * 2 + ((unsigned char)record[bit / CHAR_BIT] >> bit % CHAR_BIT & 1);
    bool negative = is_signed(field->layout) && value >> (field->width - 1);
    put_whole(negative ? value - ((widest)1 << field->width) : value, field->layout);
}
