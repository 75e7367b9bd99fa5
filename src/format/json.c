/* Streamed JSON. */
#include "format/json.h"

#include "trace/format.h"

#include <jansson.h>

static int put_chunk(const char *bytes, size_t size, void *out)
{
    rt_put_bytes(out, bytes, size);
    return 0;
}

void rt_json_string(rt_out *out, const char *before, const char *text)
{
    rt_put(out, before);
    /* Most strings need no escape, and are not worth a Jansson value. */
    const char *at = text;
    while (at && *at >= ' ' && *at != '"' && *at != '\\' && (unsigned char)*at < 0x80)
        at++;
    if (at && !*at) {
        rt_put_char(out, '"');
        rt_put_bytes(out, text, (size_t)(at - text));
        rt_put_char(out, '"');
        return;
    }
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    json_t *string = valid ? json_string(valid) : json_null();
    json_dump_callback(string, put_chunk, out, JSON_ENCODE_ANY);
    json_decref(string);
}

void rt_json_count(rt_out *out, const char *before, rt_count count)
{
    rt_put(out, before);
    if (count > RT_LARGEST_EXACT)
        rt_json_string(out, "", rt_count_text(count).text);
    else
        rt_put_count(out, count);
}

void rt_json_names(rt_out *out, const char *before, const char *const *names, size_t count)
{
    rt_put(out, before);
    rt_put_char(out, '[');
    for (size_t i = 0; i < count; i++)
        rt_json_string(out, i > 0 ? ", " : "", names[i]);
    rt_put_char(out, ']');
}
