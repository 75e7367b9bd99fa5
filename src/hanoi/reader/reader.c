/* Reads a move list as a stream, in constant memory: it holds back the beginning to learn the style
 * from, and after that only what may be part of a move that is not yet whole. */
#include "hanoi/reader/reader.h"

#include "hanoi/reader/style.h"

struct rt_reader {
    rt_hints hints;
    GString *pending;
    uint32_t line; /* on which that begins; 0 until the style is learnt */
    GArray *tokens;
    rt_style style;
    rt_reading reading;
    rt_scan scan;
};

rt_reader *rt_reader_new(rt_hints hints, rt_move_visitor visit, void *data)
{
    rt_reader *reader = g_new0(rt_reader, 1);
    reader->hints = hints;
    reader->pending = g_string_new(NULL);
    reader->tokens = g_array_new(FALSE, FALSE, sizeof(rt_token));
    reader->scan = (rt_scan){&reader->style, &reader->reading, .visit = visit, .data = data};
    return reader;
}

void rt_reader_free(rt_reader *reader)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        g_free(reader->reading.names[peg]);
    g_free(reader->reading.pattern);
    g_array_unref(reader->tokens);
    g_string_free(reader->pending, TRUE);
    g_free(reader);
}

static void read_pending(rt_reader *reader, bool last)
{
    GString *text = reader->pending;
    if (!reader->line)
        rt_style_learn(&reader->style, &reader->reading, text->str, text->len, last,
                       &reader->hints);
    const rt_token *first = rt_tokens_read(reader->tokens, text->str, text->len,
                                           MAX(reader->line, 1), &reader->style.spelling);
    reader->scan.text = text->str;
    const rt_token *rest =
        rt_scan_tokens(&reader->scan, first, text->str + text->len - (last ? 0 : RT_SAMPLE_MARGIN));
    reader->line = rest->line;
    reader->scan.offset += (uint64_t)(rest->text - text->str);
    g_string_erase(text, 0, rest->text - text->str);
}

static bool wants_more(const rt_reader *reader)
{
    return !reader->line || reader->style.count > 0;
}

bool rt_reader_feed(rt_reader *reader, const char *text, size_t size)
{
    /* Filling to a fixed mark makes the result independent of how the text was cut. */
    while (size > 0 && wants_more(reader)) {
        size_t part = MIN(size, RT_SAMPLE_SIZE - reader->pending->len);
        g_string_append_len(reader->pending, text, (gssize)part);
        text += part;
        size -= part;
        if (size > 0)
            read_pending(reader, false);
    }
    return size == 0;
}

const rt_reading *rt_reader_finish(rt_reader *reader)
{
    if (wants_more(reader))
        read_pending(reader, true);
    return &reader->reading;
}
