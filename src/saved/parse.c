/* A line's JSON. Jansson refuses a whole line for one integer beyond 64 bits with a sign, though
 * Python and C's unsigned types write such integers as a matter of course. */
#include "saved/saved.h"

#include <string.h>

/* The length of the string, the number or the single character that starts here. */
static size_t token_length(const char *at, const char *end)
{
    const char *next = at + 1;
    if (*at == '"') {
        while (next < end && *next != '"')
            next += *next == '\\' ? 2 : 1;
        return MIN((size_t)(next - at) + 1, (size_t)(end - at));
    }
    bool is_number = *at == '-' || g_ascii_isdigit(*at);
    while (is_number && next < end && *next && strchr("0123456789+-.eE", *next))
        next++;
    return (size_t)(next - at);
}

static bool is_huge_integer(const char *start, size_t length)
{
    if (*start != '-' && !g_ascii_isdigit(*start))
        return false;
    g_autofree char *number = g_strndup(start, length);
    const char *digits = number + (*number == '-');
    return *digits && !digits[strspn(digits, "0123456789")] &&
           !g_ascii_string_to_signed(number, 10, G_MININT64, G_MAXINT64, NULL, NULL);
}

json_t *rt_saved_parse(const char *line, size_t size, json_error_t *problem)
{
    json_t *json = json_loadb(line, size, 0, problem);
    if (json || json_error_code(problem) != json_error_numeric_overflow)
        return json;

    g_autoptr(GString) rewritten = g_string_sized_new(size);
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = token_length(line + at, line + size);
        if (is_huge_integer(line + at, length))
            g_string_append_printf(rewritten, "{\"text\": \"%.*s\"}", (int)length, line + at);
        else
            g_string_append_len(rewritten, line + at, (gssize)length);
    }
    return json_loadb(rewritten->str, rewritten->len, 0, problem);
}
