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

static void add_names(GString *fields, const GPtrArray *names)
{
    add_field(fields, "");
    for (guint i = 0; i < names->len; i++)
        g_string_append(g_string_append(fields, i > 0 ? " " : ""), names->pdata[i]);
}

static void add_definition(rewriter *r, rt_tag tag, unsigned number, const char *text, bool certain)
{
    g_autofree char *escaped = g_strescape(text, NULL);
    g_string_append_printf(r->out, "{%d, %u, \"%s\", %d},\n", tag, number, escaped, certain);
}

static void define_function(rewriter *r, const function *f, bool shown)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    g_autofree char *own_name = shown_name(r, f);
    g_string_printf(fields, "%s" RT_FIELD_SEPARATOR "%u" RT_FIELD_SEPARATOR "%u", own_name,
                    first_line_of(r, f->cursor), last_line_of(r, f->cursor));
    g_autofree char *constants = constant_parameters(f);
    add_field(fields, constants);
    add_names(fields, f->outer_names);
    add_names(fields, f->watched_names);
    add_names(fields, f->local_names);
    if (f->takes_this)
        add_field(fields, "this");
    for (guint i = 0; i < f->parameters->len; i++) {
        g_autofree char *name = name_of(PARAMETER(f, i));
        add_field(fields, *name ? name : "_");
    }
    unsigned flags = (shown ? 0 : RT_HIDDEN) | (is_self_contained(r, f) ? RT_SELF_CONTAINED : 0);
    add_definition(r, RT_TAG_FUNCTION, flags, fields->str, f->certain);
}

/* While none is known to recurse, all that may do so are shown. */
static void define_functions(rewriter *r)
{
    bool any_certain = false;
    for (guint i = 0; i < r->functions->len; i++)
        any_certain |= ((const function *)r->functions->pdata[i])->certain;
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        define_function(r, f, any_certain ? f->certain : f->recorded);
    }
}

static void define_site(rewriter *r, const site *s)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    g_string_printf(fields, "%d" RT_FIELD_SEPARATOR "%u" RT_FIELD_SEPARATOR "%d", s->callee->index,
                    s->operand, s->tail);
    add_field(fields, s->turn ? s->turn : "");
    if (s->object)
        add_field(fields, s->object);
    for (char **source = s->sources; source && *source; source++)
        add_field(fields, *source);
    add_definition(r, RT_TAG_SITE, s->use | s->fixed << RT_USE_BITS, fields->str, false);
}

static void define_exit(rewriter *r, const way_out *exit)
{
    g_autoptr(GString) fields = g_string_new(exit->test);
    add_field(fields, exit->held && *exit->test ? "1" : "");
    add_field(fields, exit->formula);
    add_definition(r, RT_TAG_EXIT, (unsigned)exit->owner->index, fields->str, false);
}

/* They end the definitions, and are numbered backwards from 1. */
static void define_remarks(rewriter *r)
{
    for (guint i = r->functions->len; i-- > 0;) {
        const function *f = r->functions->pdata[i];
        if (!f->left_out)
            continue;
        g_autofree char *text = g_strdup_printf("%s is recursive, but has no frames, since it %s.",
                                                f->full_name, f->obstacle);
        add_definition(r, RT_TAG_REMARK, f->known_to_recurse, text, false);
    }
}

int remark_number(const rewriter *r, const function *f)
{
    int number = 0;
    for (int i = 0; f->left_out && i <= f->index; i++)
        number += ((const function *)r->functions->pdata[i])->left_out;
    return number;
}

static void list_definitions(rewriter *r)
{
    g_string_append(r->out, "\nrectree_definition rectree_definitions[] = {\n");
    define_functions(r);
    for (guint i = 0; i < r->sites->len; i++)
        define_site(r, &g_array_index(r->sites, site, i));
    for (guint i = 0; i < r->exits->len; i++)
        define_exit(r, &g_array_index(r->exits, way_out, i));
    for (guint i = 1; i < r->files->len; i++) {
        g_autofree char *path = g_strescape(SOURCE_FILE(r, i).path, NULL);
        add_definition(r, RT_TAG_FILE, 0, path, false);
    }
    g_autofree char *skipped = skipped_globals(r);
    if (skipped)
        add_definition(r, RT_TAG_SKIPPED, 0, skipped, false);
    define_remarks(r);
    g_string_append(
        r->out,
        "{0}};\nrectree_definition *rectree_last_definition = (&rectree_definitions)[1] - 1;\n");
}

void finish_output(rewriter *r)
{
    copy_to(r, r->text->len);
    list_definitions(r);
    g_string_append_printf(r->out, "const char rectree_null_word[] = \"%s\";\n",
                           r->language->null_word);
    list_layouts(r);
    list_outers(r);
}
