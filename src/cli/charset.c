/* Output streams, so whether a file is all ASCII is found out as it is written. */
#include "cli/charset.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, NOT_ASCII = 0x80 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool is_ascii(const unsigned char *bytes, size_t size)
{
    unsigned char all = 0;
    for (size_t i = 0; i < size; i++)
        all |= bytes[i];
    return all < NOT_ASCII;
}

static bool pass_on(const charset_filter *filter, const void *bytes, size_t size)
{
    return filter->out->sink.write(bytes, size, filter->out->sink.data);
}

/* Grows the file by the mark, and moves what it held along, from its end back to its start. */
static bool insert_mark(const charset_filter *filter, const char *mark)
{
    int fd = filter->out->fd;
    size_t mark_size = strlen(mark);
    off_t left = lseek(fd, 0, SEEK_CUR);
    if (!pass_on(filter, mark, mark_size))
        return false;
    char bytes[CHUNK];
    bool moved = true;
    while (moved && left > 0) {
        ssize_t size = MIN(left, CHUNK);
        left -= size;
        moved = pread(fd, bytes, (size_t)size, left) == size &&
                pwrite(fd, bytes, (size_t)size, left + (off_t)mark_size) == size;
    }
    return (moved && pwrite(fd, mark, mark_size, 0) == (ssize_t)mark_size) ||
           output_fail(filter->out, errno);
}

static bool write_marked(const void *bytes, size_t size, void *data)
{
    charset_filter *filter = data;
    if (filter->mark && !is_ascii(bytes, size) &&
        !insert_mark(filter, g_steal_pointer(&filter->mark)))
        return false;
    return pass_on(filter, bytes, size);
}

static void escape_byte(charset_filter *filter, char byte, GString *text)
{
    filter->character[filter->character_bytes++] = byte;
    if (filter->character_bytes < (size_t)g_utf8_skip[(unsigned char)filter->character[0]])
        return;
    g_autofree gunichar2 *units =
        g_utf8_to_utf16(filter->character, (glong)filter->character_bytes, NULL, NULL, NULL);
    for (const gunichar2 *unit = units; unit && *unit; unit++)
        g_string_append_printf(text, "\\u%04x", *unit);
    filter->character_bytes = 0;
}

/* JSON is valid UTF-8, and all of it that is not ASCII is inside strings. */
static bool write_escaped(const void *bytes, size_t size, void *data)
{
    charset_filter *filter = data;
    if (is_ascii(bytes, size))
        return pass_on(filter, bytes, size);
    g_autoptr(GString) text = g_string_sized_new(2 * size);
    for (const char *at = bytes; size > 0; at++, size--) {
        if ((unsigned char)*at < NOT_ASCII)
            g_string_append_c(text, *at);
        else
            escape_byte(filter, *at, text);
    }
    return pass_on(filter, text->str, text->len);
}

static void pass_note(const char *text, void *data)
{
    const rt_sink *sink = &((const charset_filter *)data)->out->sink;
    sink->note(text, sink->data);
}

static void pass_progress(double done, void *data)
{
    const rt_sink *sink = &((const charset_filter *)data)->out->sink;
    sink->progress(done, sink->data);
}

rt_sink charset_sink(charset_filter *filter, const output *out, charset_method method)
{
    *filter = (charset_filter){.out = out,
                               .mark = method == CHARSET_MARKED_APART ? BYTE_ORDER_MARK "\n"
                                                                      : BYTE_ORDER_MARK};
    if (method == CHARSET_AS_IT_IS || !out->temporary)
        return out->sink;
    return (rt_sink){.write = method == CHARSET_ESCAPED ? write_escaped : write_marked,
                     .note = pass_note,
                     .progress = pass_progress,
                     .data = filter};
}
