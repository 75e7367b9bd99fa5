/* Documents as plain text, for a terminal or a handout. */
#include "format/documents.h"

enum { LINE_WIDTH = 80, COLUMN_GAP = 2 };

#define BOLD "1"
#define ACCENT "1;34"

static void heading(rt_document *document, unsigned level, const char *text)
{
    rt_put_styled(document->out, BOLD, text);
    rt_put_char(document->out, '\n');
    if (level > 1) {
        rt_put_repeated(document->out, "─", rt_text_width(text));
        rt_put_char(document->out, '\n');
    }
}

static void paragraph(rt_document *document, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t column = 0;
    for (char **word = words; *word; word++) {
        size_t width = rt_text_width(*word);
        if (word > words) {
            bool wrap = column + 1 + width > LINE_WIDTH;
            rt_put_char(document->out, wrap ? '\n' : ' ');
            column = wrap ? 0 : column + 1;
        }
        rt_put(document->out, *word);
        column += width;
    }
    rt_put_char(document->out, '\n');
}

static void verbatim(rt_document *document, const char *language, const char *lines)
{
    (void)language;
    rt_put(document->out, lines);
}

static void item(rt_document *document, unsigned depth, rt_item kind, const char *text)
{
    static const struct {
        const char *rail, *style;
    } looks[] = {[RT_ITEM_OPEN] = {"┌ ", BOLD},
                 [RT_ITEM_DETAIL] = {"│ ", NULL},
                 [RT_ITEM_PLAIN] = {"│ ", NULL},
                 [RT_ITEM_STRONG] = {"◆ ", ACCENT},
                 [RT_ITEM_CLOSE] = {"└ ", NULL}};
    rt_out *out = document->out;
    if (depth > RT_DEEPEST_INDENT)
        rt_putf(out, "│ … depth %-6u ", depth);
    else if (depth > 0)
        rt_put_repeated(out, "│ ", depth - 1);
    if (depth > 0)
        rt_put(out, looks[kind].rail);
    rt_put_styled(out, looks[kind].style, text);
    rt_put_char(out, '\n');
}

static void put_spaces(rt_out *out, size_t count)
{
    static const char spaces[] = "                                ";
    for (size_t part = 0; count > 0; count -= part) {
        part = MIN(count, sizeof spaces - 1);
        rt_put_bytes(out, spaces, part);
    }
}

static void put_cells(rt_document *document, const char *const *cells, const char *style)
{
    size_t owed = 0; /* spaces are put only once something follows them */
    for (size_t i = 0; i < document->column_count; i++) {
        const rt_column *column = &document->columns[i];
        size_t width = rt_text_width(cells[i]), spare = MAX(column->width, width) - width;
        owed += column->right ? spare : 0;
        if (*cells[i]) {
            put_spaces(document->out, owed);
            rt_put_styled(document->out, style, cells[i]);
            owed = 0;
        }
        owed += COLUMN_GAP + (column->right ? 0 : spare);
    }
    rt_put_char(document->out, '\n');
}

static void begin_table(rt_document *document)
{
    g_autofree const char **titles = g_new(const char *, document->column_count);
    for (size_t i = 0; i < document->column_count; i++)
        titles[i] = document->columns[i].title;
    put_cells(document, titles, BOLD);
    for (size_t i = 0; i < document->column_count; i++) {
        put_spaces(document->out, i > 0 ? COLUMN_GAP : 0);
        rt_put_repeated(document->out, "─", document->columns[i].width);
    }
    rt_put_char(document->out, '\n');
}

static void row(rt_document *document, const char *const *cells, bool strong)
{
    put_cells(document, cells, strong ? ACCENT : NULL);
}

const rt_document_writer rt_text_document = {
    .format = "text",
    .heading = heading,
    .paragraph = paragraph,
    .verbatim = verbatim,
    .item = item,
    .begin_table = begin_table,
    .row = row,
};
