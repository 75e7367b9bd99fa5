/* Logs values. Any pointer may be bad, and nothing is shown that is not certain. */
#include "program/c/runtime/runtime.h"

#include <limits.h>

enum { MOST_ITEMS = 100, LONGEST_STRING = 200 };

/* Each byte of a number that has not been set. No program is likely to compute one such. */
enum { BLANK = 0xA5 };

size_t rectree_length(const char *text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}

void rectree_put_text(const volatile char *text, size_t length)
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

static void put_wide(rt_tag tag, int number, rt_wide value)
{
    put_tag(tag, number);
    put_word(value.words[0]);
    put_word(value.words[1]);
}

void rectree_signed(long long value)
{
    if (value >= 0 && value <= RT_LARGEST_SMALL)
        put_tag(RT_TAG_SMALL, (int)value);
    else
        put_wide(RT_TAG_SIGNED, 0, (rt_wide){.whole = value});
}

void rectree_unsigned(unsigned long long value)
{
    if (value <= LLONG_MAX)
        rectree_signed((long long)value);
    else
        put_wide(RT_TAG_UNSIGNED, 0, (rt_wide){.natural = value});
}

void rectree_real(double value, int was_float)
{
    put_wide(RT_TAG_REAL, was_float, (rt_wide){.real = value});
}

void rectree_boolean(int value)
{
    put_tag(RT_TAG_BOOLEAN, value != 0);
}

void rectree_other(const char *text)
{
    put_tag(RT_TAG_OTHER, 0);
    rectree_put_text(text, rectree_length(text));
}

void rectree_pattern(const char *pattern)
{
    put_tag(RT_TAG_PATTERN, 0);
    rectree_put_text(pattern, rectree_length(pattern));
}

void rectree_character(char value)
{
    if (value >= ' ' && value <= '~') {
        put_tag(RT_TAG_CHARACTER, value);
    } else if (value == '\0' || value == '\n') {
        rectree_other(value ? "'\\n'" : "'\\0'");
    } else {
        rectree_signed(value);
    }
}

int rectree_pointee(const volatile void *pointer, unsigned long size)
{
    bool readable = pointer && rectree_readable(pointer, size);
    if (!readable)
        rectree_other(pointer ? "bad pointer" : "NULL");
    return readable;
}

void rectree_string(const volatile void *text, long room)
{
    const volatile char *bytes = text;
    char copy[LONGEST_STRING + sizeof RT_UNSEEN];
    if (!rectree_pointee(text, 1))
        return;
    size_t length = 0, most = (size_t)(room < 0 ? rectree_room(text) : room);
    for (; length < most && length < LONGEST_STRING; length++) {
        bool new_page = (uintptr_t)(bytes + length) % PAGE == 0;
        if ((new_page && !rectree_readable(bytes + length, 1)) || !bytes[length])
            break;
        copy[length] = bytes[length];
    }
    for (const char *mark = length == LONGEST_STRING ? RT_UNSEEN : ""; *mark; mark++)
        copy[length++] = *mark;
    put_tag(RT_TAG_STRING, 0);
    rectree_put_text(copy, length);
}

void rectree_blank(volatile void *start, unsigned long size, int is_text)
{
    unsigned char *bytes = (unsigned char *)start;
    for (unsigned long i = 0; i < size; i++)
        bytes[i] = is_text ? 0 : BLANK;
}

static bool is_blank(const volatile unsigned char *item, long size)
{
    for (long i = 0; i < size; i++)
        if (item[i] != BLANK)
            return false;
    return size > 1;
}

long rectree_items(const volatile void *first, long size, long count)
{
    const volatile unsigned char *bytes = first;
    if (count < 0 && size > 0 && rectree_extent_of(first) == RECTREE_ARRAY)
        count = rectree_room(first) / size;
    if (count < 0) {
        rectree_other(first ? RT_UNSEEN : "NULL");
        return 0;
    }
    /* The place after the last that is shown stands for all the rest. */
    count = count > MOST_ITEMS ? MOST_ITEMS + 1 : count;
    if (count > 0 && !rectree_pointee(first, (size_t)(count * size)))
        return 0;
    while (count > 0 && is_blank(bytes + (count - 1) * size, size))
        count--;
    put_tag(RT_TAG_LIST, (int)count);
    return count;
}

int rectree_item(const volatile void *item, long size, long index)
{
    bool shown = index < MOST_ITEMS && !is_blank(item, size);
    if (!shown)
        rectree_other(index < MOST_ITEMS ? "?" : RT_UNSEEN);
    return shown;
}
