/* Reads a move list as a stream: it holds back the beginning to learn the style from, and after
 * that only the statement that is not yet whole. */
#include "check/reader.h"

#include "base/text.h"
#include "check/style.h"

#include <string.h>

/* A statement that ends this near the end of what has come so far may not be whole. */
enum { MARGIN = 1024, LONGEST_STATEMENT = 1 << 16 };

struct rt_reader {
    rt_hints hints;
    rt_move_visitor visit;
    void *data;
    GString *pending;
    uint64_t offset; /* of the pending text */
    uint64_t line;
    bool line_has_text, line_has_move;
    GString *other; /* the first statement since the last move that may be a skipped line's */
    bool learnt;
    rt_style *style; /* NULL if there are no moves */
    rt_reading reading;
};

rt_reader *rt_reader_new(rt_hints hints, rt_move_visitor visit, void *data)
{
    rt_reader *reader = g_new(rt_reader, 1);
    *reader = (rt_reader){
        hints, visit, data, .pending = g_string_new(NULL), .line = 1, .other = g_string_new(NULL)};
    return reader;
}

void rt_reader_free(rt_reader *reader)
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        g_free(reader->reading.names[peg]);
    g_free(reader->reading.first_skipped.text);
    g_free(reader->reading.after_moves.text);
    g_string_free(reader->other, TRUE);
    g_free(reader->reading.doubt.reason);
    g_free(reader->reading.doubt.text);
    g_free(reader->reading.suspicion.reason);
    g_free(reader->reading.suspicion.text);
    g_clear_pointer(&reader->style, rt_style_free);
    g_string_free(reader->pending, TRUE);
    g_free(reader);
}

char *rt_quote_statement(const char *text, size_t length)
{
    enum { WIDEST = 200 };
    rt_slice rest = {text, text + MIN(length, MARGIN)};
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *last = NULL;
    for (rt_token token = rt_token_take(&rest); token.kind != RT_TOKEN_END;
         token = rt_token_take(&rest)) {
        if (last && (memchr(last, ' ', (size_t)(token.text.start - last)) ||
                     memchr(last, '\t', (size_t)(token.text.start - last))))
            g_string_append_c(plain, ' ');
        g_string_append_len(plain, token.text.start, token.text.end - token.text.start);
        last = token.text.end;
    }
    g_autofree char *clean = rt_text_clean(plain->str);
    return rt_text_clipped(clean, WIDEST);
}

static void raise_doubt(const rt_reader *reader, rt_doubt *doubt, rt_slice text, const char *reason)
{
    g_free(doubt->reason);
    g_free(doubt->text);
    *doubt = (rt_doubt){reader->line, reader->reading.moves, g_strdup(reason),
                        rt_quote_statement(text.start, rt_slice_length(text))};
}

static void skip_line(rt_reader *reader)
{
    rt_reading *reading = &reader->reading;
    if (reading->skipped++ == 0)
        reading->first_skipped =
            (rt_skipped){reader->line, rt_quote_statement(reader->other->str, reader->other->len)};
    if (!reading->after_moves.line)
        reading->after_moves.line = reader->line;
}

static void end_line(rt_reader *reader)
{
    if (reader->line_has_text && !reader->line_has_move)
        skip_line(reader);
    reader->line_has_text = reader->line_has_move = false;
    reader->line++;
}

static void read_statement(rt_reader *reader, const rt_statement *statement)
{
    rt_reading *reading = &reader->reading;
    rt_interpretation meant = rt_style_interpret(reader->style, statement);
    if (meant.sense == RT_IS_UNREADABLE && !reading->doubt.line)
        raise_doubt(reader, &reading->doubt, statement->text, meant.reason);
    if (meant.sense == RT_IS_SUSPECT || meant.sense == RT_IS_ODD_MOVE)
        raise_doubt(reader, &reading->suspicion, statement->text,
                    "it is worded unlike the moves before it, and may or may not be one");
    g_free(meant.reason);
    bool is_move = meant.sense == RT_IS_MOVE || meant.sense == RT_IS_ODD_MOVE;
    if (!is_move && !reader->line_has_text && !reading->after_moves.line)
        g_string_append_len(g_string_truncate(reader->other, 0), statement->text.start,
                            statement->text.end - statement->text.start);
    reader->line_has_text = true;
    if (!is_move)
        return;
    reading->after_moves.line = 0;
    rt_listed_move move = {meant.move,
                           reader->line,
                           reader->offset + (uint64_t)(meant.where - reader->pending->str),
                           statement->text.start,
                           rt_slice_length(statement->text),
                           (size_t)(meant.where - statement->text.start)};
    reader->line_has_move = true;
    reading->moves++;
    reader->visit(&move, reading, reader->data);
}

static void learn(rt_reader *reader, rt_slice text, bool whole)
{
    rt_reading *reading = &reader->reading;
    reader->learnt = true;
    reader->style = rt_style_learn(text, whole, &reader->hints, reading);
    rt_scanner scanner = rt_scanner_new(&(rt_spelling){0}, text);
    rt_skipped *first = &reading->first_skipped;
    rt_statement line;
    for (uint64_t number = 1; !reader->style && !first->line && rt_scanner_next(&scanner, &line);
         number++)
        if (line.text.end > line.text.start)
            *first = (rt_skipped){number,
                                  rt_quote_statement(line.text.start, rt_slice_length(line.text))};
}

static void read_pending(rt_reader *reader, bool last)
{
    rt_slice text = {reader->pending->str, reader->pending->str + reader->pending->len};
    if (!reader->learnt)
        learn(reader, text, last);
    if (!reader->style)
        return;
    rt_scanner scanner = rt_scanner_new(rt_style_spelling(reader->style), text);
    const char *done = text.start;
    for (rt_statement statement; rt_scanner_next(&scanner, &statement); done = scanner.rest.start) {
        if (!last && rt_slice_length(scanner.rest) < MARGIN &&
            scanner.rest.start - done < LONGEST_STATEMENT)
            break;
        if (statement.text.end > statement.text.start)
            read_statement(reader, &statement);
        if (statement.ends_line)
            end_line(reader);
    }
    reader->offset += (uint64_t)(done - text.start);
    g_string_erase(reader->pending, 0, done - text.start);
}

bool rt_reader_feed(rt_reader *reader, const char *text, size_t size)
{
    /* Filling to a fixed mark makes the result independent of how the text was cut. */
    while (size > 0 && (!reader->learnt || reader->style)) {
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
    read_pending(reader, true);
    end_line(reader);
    if (reader->reading.after_moves.line)
        reader->reading.after_moves.text =
            rt_quote_statement(reader->other->str, reader->other->len);
    return &reader->reading;
}
