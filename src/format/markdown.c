/* Documents as Markdown, with GitHub's tables. */
#include "format/documents.h"

#include "base/language.h"

/* Escapes all that Markdown, HTML or a formula extension could take for markup. */
static void put_text(rt_out *out, const char *text)
{
    size_t marker = strspn(text, "0123456789");
    bool starts_list =
        (text[marker] && strchr(marker ? ".)" : "-+", text[marker])) && text[marker + 1] == ' ';
    for (const char *at = text; *at; at++) {
        const char *entity = *at == '<'   ? "&lt;"
                             : *at == '>' ? "&gt;"
                             : *at == '&' ? "&amp;"
                                          : NULL;
        if (strchr("\\`*_[]|~$#", *at) || (starts_list && at == text + marker))
            rt_put_char(out, '\\');
        if (entity)
            rt_put(out, entity);
        else
            rt_put_char(out, *at);
    }
}

static void put_emphasised(rt_out *out, const char *text, bool strong)
{
    strong = strong && *text && !g_str_has_suffix(text, " ");
    rt_put(out, strong ? "**" : "");
    put_text(out, text);
    rt_put(out, strong ? "**" : "");
}

static void heading(rt_document *document, unsigned level, const char *text)
{
    rt_put_repeated(document->out, "#", level);
    rt_put_char(document->out, ' ');
    put_text(document->out, text);
    rt_put_char(document->out, '\n');
}

static void paragraph(rt_document *document, const char *text)
{
    put_text(document->out, text);
    rt_put_char(document->out, '\n');
}

static void verbatim(rt_document *document, const char *language, const char *lines)
{
    g_autoptr(GString) fence = g_string_new("```");
    while (strstr(lines, fence->str))
        g_string_append_c(fence, '`');
    rt_putf(document->out, "%s%s\n%s%s\n", fence->str, rt_syntax_of(language)->name, lines,
            fence->str);
}

static void item(rt_document *document, unsigned depth, rt_item kind, const char *text)
{
    /* A frame's first line is an item of its caller's list, and holds the list of the rest. */
    unsigned indent = MIN(depth, RT_DEEPEST_INDENT) - (kind == RT_ITEM_OPEN);
    rt_put_repeated(document->out, "  ", indent);
    rt_put(document->out, kind == RT_ITEM_STRONG ? "- ◆ " : "- ");
    put_emphasised(document->out, text + strspn(text, " "),
                   kind == RT_ITEM_OPEN || kind == RT_ITEM_STRONG);
    rt_put_char(document->out, '\n');
}

static void put_cell(rt_out *out, const rt_column *column, const char *text, bool strong)
{
    size_t width = rt_text_width(text), spare = MAX(MAX(column->width, 3), width) - width;
    rt_put(out, "| ");
    rt_put_repeated(out, " ", column->right ? spare : 0);
    put_emphasised(out, text, strong);
    rt_put_repeated(out, " ", column->right ? 1 : spare + 1);
}

static void begin_table(rt_document *document)
{
    rt_out *out = document->out;
    const rt_column *end = document->columns + document->column_count;
    for (const rt_column *column = document->columns; column < end; column++)
        put_cell(out, column, column->title, false);
    rt_put(out, "|\n");
    for (const rt_column *column = document->columns; column < end; column++) {
        rt_put(out, "| ");
        rt_put_repeated(out, "-", MAX(column->width, 3) - 1);
        rt_put(out, column->right ? ": " : "- ");
    }
    rt_put(out, "|\n");
}

static void row(rt_document *document, const char *const *cells, bool strong)
{
    size_t count = document->column_count;
    for (size_t i = 0; i < count; i++)
        put_cell(document->out, &document->columns[i], cells[i], strong && i + 1 == count);
    rt_put(document->out, "|\n");
}

const rt_document_writer rt_markdown_document = {
    .format = "md",
    .heading = heading,
    .paragraph = paragraph,
    .verbatim = verbatim,
    .item = item,
    .begin_table = begin_table,
    .row = row,
};
