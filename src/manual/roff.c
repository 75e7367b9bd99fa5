/* A list as tagged paragraphs of a man page. */
#include "manual/manual.h"

/* Dashes and quotes must stay ASCII, or an option that is copied from the page would not work. */
static void write_line(GString *out, const char *font, const char *text)
{
    g_autoptr(GString) line = g_string_new(text);
    g_string_replace(line, "\\", "\\e", 0);
    g_string_replace(line, "-", "\\-", 0);
    g_string_replace(line, "'", "\\(aq", 0);
    g_string_append_printf(out, "\\f%s%s\\fR\n", font, line->str);
}

static void write_entry(GString *out, const entry *e)
{
    g_string_append(out, ".TP\n");
    write_line(out, "B", e->term);
    write_line(out, "R", e->summary);
    if (e->detail && *e->detail) {
        g_string_append(out, ".br\n");
        write_line(out, "I", e->detail);
    }
}

void write_roff_list(GString *out, const list *l)
{
    l->write_entries(out, write_entry);
}
