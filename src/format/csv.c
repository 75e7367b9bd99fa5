/* A document's table as CSV (RFC 4180). */
#include "format/documents.h"

/* A spreadsheet would run such a cell. An apostrophe in front makes it text. */
static bool is_formula(const char *text)
{
    text += strspn(text, " ");
    bool negative_number = text[0] == '-' && !text[1 + strspn(text + 1, "0123456789")];
    return (*text == '=' || *text == '+' || *text == '-' || *text == '@') && !negative_number;
}

static void put_text(rt_out *out, const char *text)
{
    /* Some spreadsheets split at semicolons, which would let a formula start after one. */
    bool quoted = strpbrk(text, "\",;\r\n") != NULL;
    if (quoted)
        rt_put_char(out, '"');
    if (is_formula(text))
        rt_put_char(out, '\'');
    for (; *text; text++) {
        if (*text == '"')
            rt_put_char(out, '"');
        rt_put_char(out, *text);
    }
    if (quoted)
        rt_put_char(out, '"');
}

static void end_cell(rt_document *document, size_t column)
{
    if (column + 1 < document->column_count)
        rt_put_char(document->out, ',');
    else
        rt_put(document->out, "\r\n");
}

static void begin_table(rt_document *document)
{
    for (size_t i = 0; i < document->column_count; i++) {
        put_text(document->out, document->columns[i].title);
        end_cell(document, i);
    }
}

static void row(rt_document *document, const char *const *cells, bool strong)
{
    (void)strong;
    for (size_t i = 0; i < document->column_count; i++) {
        if (document->columns[i].digits)
            rt_put(document->out, cells[i]);
        else
            put_text(document->out, cells[i]);
        end_cell(document, i);
    }
}

const rt_document_writer rt_csv_document = {
    .format = "csv",
    .begin_table = begin_table,
    .row = row,
};
