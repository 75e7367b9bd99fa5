/* 128-bit counts to and from text, which printf and strtoull cannot do. */
#include "base/count.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

char *rt_count_before(char *end, rt_count count)
{
    for (; count > UINT64_MAX; count /= 10)
        *--end = (char)('0' + count % 10);
    /* Division in 64 bits is many times faster, and nearly every count fits. */
    uint64_t rest = (uint64_t)count;
    do
        *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    return end;
}

rt_digits rt_count_text(rt_count count)
{
    rt_digits digits = {0};
    char *end = digits.text + sizeof digits.text - 1;
    const char *start = rt_count_before(end, count);
    memmove(digits.text, start, (size_t)(end - start) + 1);
    return digits;
}

rt_digits rt_count_grouped(rt_count count)
{
    rt_digits plain = rt_count_text(count), grouped = {0};
    size_t length = strlen(plain.text), used = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            grouped.text[used++] = ',';
        grouped.text[used++] = plain.text[i];
    }
    return grouped;
}

bool rt_count_parse(const char *text, rt_count *count)
{
    rt_count value = 0;
    if (!g_ascii_isdigit(*text))
        return false;
    for (const char *at = text; *at; at++) {
        if (*at == ',')
            continue;
        if (!g_ascii_isdigit(*at) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *at - '0', &value))
            return false;
    }
    /* "1,5" is one and a half in much of the world, so commas must be just where we put them. */
    if (strchr(text, ',') && strcmp(text, rt_count_grouped(value).text) != 0)
        return false;
    *count = value;
    return true;
}

const char *rt_plural(rt_count count)
{
    return count == 1 ? "" : "s";
}
