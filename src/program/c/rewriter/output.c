/* The rewritten text. It is made in one pass, so probes must come in the order of their places. */
#include "program/c/rewriter/rewriter.h"

static void copy_to(rewriter *r, size_t end)
{
    if (end > r->copied)
        g_string_append_len(r->out, r->text->str + r->copied, (gssize)(end - r->copied));
    r->copied = MAX(r->copied, end);
}

void insert(rewriter *r, size_t at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    copy_to(r, at);
    g_string_append_vprintf(r->out, format, arguments);
    va_end(arguments);
}

void replace(rewriter *r, CXCursor cursor, const char *text)
{
    insert(r, start_of(cursor), "%s", text);
    r->copied = end_of(cursor);
}

static void add_field(GString *fields, const char *text)
{
    g_string_append(g_string_append(fields, RT_FIELD_SEPARATOR), text);
}

static void add_literal(rewriter *r, const GString *fields)
{
    g_autofree char *escaped = g_strescape(fields->str, NULL);
    g_string_append_printf(r->out, "\"%s\",\n", escaped);
}

static void list_functions(rewriter *r)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    g_string_append(r->out, "\nconst char *const rectree_functions[] = {\n");
    for (guint i = 0; i < r->recorded->len; i++) {
        const function *f = r->recorded->pdata[i];
        g_string_printf(fields, "%s" RT_FIELD_SEPARATOR "%u" RT_FIELD_SEPARATOR "%u", f->name,
                        first_line_of(r, f->cursor), last_line_of(r, f->cursor));
        for (int p = 0; p < clang_Cursor_getNumArguments(f->cursor); p++) {
            g_autofree char *name = name_of(clang_Cursor_getArgument(f->cursor, (unsigned)p));
            add_field(fields, *name ? name : "_");
        }
        add_literal(r, fields);
    }
    g_string_append(r->out, "0};\n");
}

static void list_sites(rewriter *r)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    g_string_append(r->out, "const char *const rectree_sites[] = {\n");
    for (guint i = 0; i < r->sites->len; i++) {
        const site *s = &g_array_index(r->sites, site, i);
        g_string_printf(fields, "%d%d", s->use, s->callee->index);
        for (char **source = s->sources; source && *source; source++)
            add_field(fields, *source);
        add_literal(r, fields);
    }
    g_string_append(r->out, "0};\n");
}

static void list_names(rewriter *r)
{
    g_string_append(r->out, "const char *rectree_function_name(void (*rectree_f)(void)) {\n");
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        if (f->pointed_to)
            g_string_append_printf(r->out, "if (rectree_f == (void (*)(void))%s) return \"%s\";\n",
                                   f->name, f->name);
    }
    g_string_append(r->out, "return rectree_f ? \"" RT_UNSEEN "\" : \"NULL\"; }\n");
}

void finish_output(rewriter *r)
{
    copy_to(r, r->text->len);
    list_functions(r);
    list_sites(r);
    list_names(r);
}
