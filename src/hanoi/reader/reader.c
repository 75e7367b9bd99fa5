/* Reads a move list as a stream, in constant memory: it holds back the beginning to learn from, and
 * after that only what may be part of a move that is not yet whole. */
#include "hanoi/reader/state.h"

enum { SAMPLE_SIZE = 1 << 17 }; /* a list's first move must come within so many bytes */

rt_reader *rt_reader_new(rt_hints hints, rt_move_visitor visit, void *data)
{
    rt_reader reader = {hints,
                        visit,
                        data,
                        g_string_new(NULL),
                        .line = 1,
                        .step = 1,
                        .tokens = g_array_new(FALSE, FALSE, sizeof(rt_token)),
                        .sightings = g_array_new(FALSE, FALSE, sizeof(rt_sighting))};
    return g_memdup2(&reader, sizeof reader);
}

void rt_reading_clear(rt_reading *reading)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        g_clear_pointer(&reading->names[peg], g_free);
    g_clear_pointer(&reading->pattern, g_free);
}

void rt_reader_free(rt_reader *reader)
{
    rt_reading_clear(&reader->reading);
    g_array_unref(reader->sightings);
    g_array_unref(reader->tokens);
    g_string_free(reader->text, TRUE);
    g_free(reader);
}

static void read_text(rt_reader *reader)
{
    if (!reader->has_learnt)
        rt_reader_learn(reader);
    const rt_token *rest = rt_reader_scan(reader, rt_reader_cut(reader));
    reader->line = rest->line;
    reader->offset += (uint64_t)(rest->text - reader->text->str);
    g_string_erase(reader->text, 0, rest->text - reader->text->str);
}

static bool wants_more(const rt_reader *reader)
{
    return !reader->has_learnt || reader->wording_count > 0;
}

bool rt_reader_feed(rt_reader *reader, const char *text, size_t size)
{
    /* Filling to a fixed mark makes the result independent of how the text was cut. */
    while (size > 0 && wants_more(reader)) {
        size_t part = MIN(size, SAMPLE_SIZE - reader->text->len);
        g_string_append_len(reader->text, text, (gssize)part);
        text += part;
        size -= part;
        if (size > 0)
            read_text(reader);
    }
    return size == 0;
}

const rt_reading *rt_reader_finish(rt_reader *reader)
{
    reader->is_whole = true;
    if (wants_more(reader))
        read_text(reader);
    return &reader->reading;
}
