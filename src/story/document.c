/* The part of a document that is the same in every format. */
#include "story/document.h"

#include <stdarg.h>

rt_document rt_document_begin(const rt_document_writer *writer, rt_out *out, bool standalone)
{
    rt_document document = {.writer = writer, .out = out, .standalone = standalone};
    if (writer->begin)
        writer->begin(&document);
    return document;
}

void rt_document_end(rt_document *document)
{
    if (document->writer->end)
        document->writer->end(document);
}

/* In every format a blank line parts the blocks. */
static void begin_block(rt_document *document)
{
    if (document->blocks++ > 0)
        rt_put_char(document->out, '\n');
    document->in_outline = false;
}

void rt_document_heading(rt_document *document, unsigned level, const char *text)
{
    if (!document->writer->heading)
        return;
    begin_block(document);
    document->writer->heading(document, level, text);
}

void rt_document_paragraph(rt_document *document, const char *format, ...)
{
    if (!document->writer->paragraph)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    begin_block(document);
    document->writer->paragraph(document, text);
}

void rt_document_verbatim(rt_document *document, const char *language, const char *lines)
{
    if (!document->writer->verbatim)
        return;
    begin_block(document);
    document->writer->verbatim(document, language, lines);
}

void rt_document_item(rt_document *document, unsigned depth, rt_item kind, const char *text)
{
    if (!document->writer->item)
        return;
    if (!document->in_outline)
        begin_block(document);
    document->in_outline = true;
    document->writer->item(document, depth, kind, text);
}

void rt_document_begin_table(rt_document *document, rt_column *columns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        columns[i].width = MAX(columns[i].width, rt_text_width(columns[i].title));
    document->columns = columns;
    document->column_count = count;
    document->rows = 0;
    begin_block(document);
    document->writer->begin_table(document);
}

void rt_document_row(rt_document *document, const char *const *cells, bool strong)
{
    document->writer->row(document, cells, strong);
    document->rows++;
}

void rt_document_end_table(rt_document *document)
{
    if (document->writer->end_table)
        document->writer->end_table(document);
    document->columns = NULL;
}

void rt_document_table(rt_document *document, rt_column *columns, size_t count,
                       const GPtrArray *cells)
{
    const char *const *texts = (const char *const *)cells->pdata;
    for (size_t i = 0; i < cells->len; i++)
        columns[i % count].width = MAX(columns[i % count].width, rt_text_width(texts[i]));
    rt_document_begin_table(document, columns, count);
    for (size_t i = 0; i < cells->len; i += count)
        rt_document_row(document, texts + i, false);
    rt_document_end_table(document);
}
