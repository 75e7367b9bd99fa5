/* The preprocessor has turned N into 8 and NULL into ((void *)0). This finds each call again in the
 * user's file, and takes its arguments from there. A call that a macro makes keeps what it has. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

typedef struct {
    char *text;    /* with spaces for its comments */
    char *code;    /* and for its literals too, so that what is left is structure */
    GArray *lines; /* where each starts, and then the end */
} original;

static size_t comment_length(const char *at)
{
    if (g_str_has_prefix(at, "//"))
        return strcspn(at, "\n");
    const char *end = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - at) : 0;
}

static size_t literal_length(const char *at)
{
    size_t length = 1;
    if (*at != '"' && *at != '\'')
        return 0;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] == *at);
}

static void index_source(original *o)
{
    size_t size = strlen(o->text);
    g_array_append_val(o->lines, (size_t){0});
    for (size_t at = 0; at < size; at++)
        if (o->text[at] == '\n')
            g_array_append_val(o->lines, (size_t){at + 1});
    g_array_append_val(o->lines, size);
    for (size_t at = 0; at < size;) {
        size_t comment = o->text[at] == '/' ? comment_length(o->text + at) : 0;
        size_t skipped = comment ? comment : literal_length(o->text + at);
        memset(o->text + at, ' ', comment);
        memset(o->code + at, ' ', skipped);
        at += MAX(skipped, 1);
    }
}

/* The places of the opening parentheses that follow the name on that line. */
static GArray *calls_on_line(const original *o, unsigned line, const char *name)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t length = strlen(name), end = g_array_index(o->lines, size_t, line);
    for (size_t at = g_array_index(o->lines, size_t, line - 1); at < end; at++) {
        if (strncmp(o->code + at, name, length) != 0 || (at > 0 && is_name_part(o->code[at - 1])))
            continue;
        size_t open = at + length + strspn(o->code + at + length, " \t\r\n");
        if (o->code[open] == '(')
            g_array_append_val(found, open);
    }
    return found;
}

static char *on_one_line(const original *o, size_t start, size_t end)
{
    GString *text = g_string_new(NULL);
    for (size_t at = start; at < end; at++) {
        bool breaks = o->text[at] == '\r' || o->text[at] == '\n';
        g_string_append_c(text, breaks ? ' ' : o->text[at]);
        while (breaks && at + 1 < end && g_ascii_isspace(o->text[at + 1]))
            at++;
    }
    return g_strstrip(g_string_free(text, FALSE));
}

static GStrv arguments_at(const original *o, size_t open)
{
    GPtrArray *arguments = g_ptr_array_new();
    size_t start = open + 1;
    for (size_t at = start, depth = 1; o->code[at] && depth > 0; at++) {
        depth += strchr("([{", o->code[at]) != NULL;
        depth -= strchr(")]}", o->code[at]) != NULL;
        if (depth == 0 || (depth == 1 && o->code[at] == ',')) {
            g_ptr_array_add(arguments, on_one_line(o, start, at));
            start = at + 1;
        }
    }
    g_ptr_array_add(arguments, NULL);
    return (GStrv)g_ptr_array_free(arguments, FALSE);
}

/* Sites `first` to `end` are all those on one line, in the order of the text. */
static void restore_site(rewriter *r, const original *o, guint index, guint first, guint end)
{
    site *sites = (site *)(void *)r->sites->data, *s = &sites[index];
    guint own = line_at(r, clang_getCursorLocation(s->callee->cursor)) == s->line;
    guint nth = own, total = own;
    for (guint i = first; i < end; i++) {
        nth += i < index && sites[i].callee == s->callee;
        total += sites[i].callee == s->callee;
    }
    g_autoptr(GArray) found = calls_on_line(o, s->line, s->callee->name);
    g_auto(GStrv) written =
        found->len == total ? arguments_at(o, g_array_index(found, size_t, nth)) : NULL;
    if (written && g_strv_length(written) == g_strv_length(s->sources)) {
        g_strfreev(s->sources);
        s->sources = g_steal_pointer(&written);
    }
}

void restore_sources(rewriter *r)
{
    g_autofree char *text = g_strdup(r->source->str);
    g_autofree char *code = g_strdup(text);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(size_t));
    original o = {text, code, lines};
    index_source(&o);
    for (guint first = 0, end = 0; first < r->sites->len; first = end) {
        unsigned line = g_array_index(r->sites, site, first).line;
        while (end < r->sites->len && g_array_index(r->sites, site, end).line == line)
            end++;
        for (guint i = first; i < end && line > 0 && line < lines->len; i++)
            restore_site(r, &o, i, first, end);
    }
}
