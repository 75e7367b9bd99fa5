/* A list as a Markdown table. */
#include "manual/manual.h"

static void write_cell(GString *out, const char *text, const char *quote)
{
    g_autoptr(GString) cell = g_string_new(text);
    g_string_replace(cell, "|", "\\|", 0);
    g_string_append_printf(out, " %s%s%s |", quote, cell->str, quote);
}

static void write_row(GString *out, const entry *e, const char *term_quote)
{
    g_string_append_c(out, '|');
    write_cell(out, e->term, term_quote);
    write_cell(out, e->summary, "");
    if (e->detail)
        write_cell(out, e->detail, "");
    g_string_append_c(out, '\n');
}

static void write_entry(GString *out, const entry *e)
{
    write_row(out, e, "`");
}

void write_markdown_table(GString *out, const list *l)
{
    g_string_append_c(out, '\n');
    write_row(out, &(entry){l->headings[0], l->headings[1], l->headings[2]}, "");
    write_row(out, &(entry){"---", "---", l->headings[2] ? "---" : NULL}, "");
    l->write_entries(out, write_entry);
    g_string_append_c(out, '\n');
}
