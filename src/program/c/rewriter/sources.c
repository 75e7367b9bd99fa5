/* The preprocessor has turned N into 8 and NULL into ((void *)0). This finds each call, test and
 * return again in the user's file, and takes its text from there. What a macro makes keeps what it
 * has. */
#include "program/c/rewriter/rewriter.h"

#include <string.h>

struct original {
    char *text;    /* with spaces for its comments */
    char *code;    /* and for its literals too, so that what is left is structure */
    GArray *lines; /* where each starts, and then the end */
};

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

/* As in 1'000. */
static bool separates_digits(const char *text, size_t at)
{
    size_t start = at;
    while (text[at] == '\'' && start > 0 && is_name_part(text[start - 1]))
        start--;
    return start < at && g_ascii_isdigit(text[start]);
}

static void hide_comments_and_literals(char *text, char *code)
{
    for (size_t at = 0; text[at];) {
        size_t comment = text[at] == '/' ? comment_length(text + at) : 0;
        size_t skipped = comment                      ? comment
                         : separates_digits(text, at) ? 0
                                                      : literal_length(text + at);
        memset(text + at, ' ', comment);
        memset(code + at, ' ', skipped);
        at += MAX(skipped, 1);
    }
}

char *without_literals(const char *text)
{
    g_autofree char *copy = g_strdup(text);
    char *code = g_strdup(text);
    hide_comments_and_literals(copy, code);
    return code;
}

size_t end_of_brackets(const char *code, size_t open)
{
    size_t at = open + 1;
    for (size_t depth = 1; code[at] && depth > 0; at++) {
        depth += strchr("([{", code[at]) != NULL;
        depth -= strchr(")]}", code[at]) != NULL;
    }
    return at;
}

static void index_source(original *o)
{
    size_t size = strlen(o->text);
    g_array_append_val(o->lines, (size_t){0});
    for (size_t at = 0; at < size; at++)
        if (o->text[at] == '\n')
            g_array_append_val(o->lines, (size_t){at + 1});
    g_array_append_val(o->lines, size);
    hide_comments_and_literals(o->text, o->code);
}

/* The places of what follows the word on that line: anything, or only an opening parenthesis. */
static GArray *places_after(const original *o, unsigned line, const char *word, bool only_calls)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t length = strlen(word), end = g_array_index(o->lines, size_t, line);
    for (size_t at = g_array_index(o->lines, size_t, line - 1); at < end; at++) {
        if (strncmp(o->code + at, word, length) != 0 || is_name_part(o->code[at + length]) ||
            (at > 0 && is_name_part(o->code[at - 1])))
            continue;
        size_t next = at + length + strspn(o->text + at + length, " \t\r\n");
        if (!only_calls || o->code[next] == '(')
            g_array_append_val(found, next);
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

/* Where the site's line has its function's name before a bracket: at calls, and at definitions. A
 * virtual call is several sites at one place. */
static GHashTable *namings_beside(const rewriter *r, const site *s)
{
    GHashTable *places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < r->sites->len; i++) {
        const site *other = &g_array_index(r->sites, site, i);
        if (other->line == s->line && strcmp(other->callee->name, s->callee->name) == 0)
            g_hash_table_add(places, GSIZE_TO_POINTER(other->bracket));
    }
    for (guint i = 0; i < r->functions->len; i++) {
        const function *f = r->functions->pdata[i];
        CXSourceLocation name = clang_getCursorLocation(f->cursor);
        if (strcmp(f->name, s->callee->name) == 0 && f->cursor.kind != CXCursor_LambdaExpr &&
            line_at(r, name) == s->line)
            g_hash_table_add(places, GSIZE_TO_POINTER(offset_of(name)));
    }
    return places;
}

static void restore_site(const rewriter *r, const original *o, site *s)
{
    g_autoptr(GHashTable) namings = namings_beside(r, s);
    g_autoptr(GList) places = g_hash_table_get_keys(namings);
    guint nth = 0, total = g_hash_table_size(namings);
    for (const GList *place = places; place; place = place->next)
        nth += GPOINTER_TO_SIZE(place->data) < s->bracket;
    g_autoptr(GArray) found = places_after(o, s->line, s->callee->name, true);
    g_auto(GStrv) written =
        found->len == total ? arguments_at(o, g_array_index(found, size_t, nth)) : NULL;
    if (written && g_strv_length(written) == g_strv_length(s->sources)) {
        g_strfreev(s->sources);
        s->sources = g_steal_pointer(&written);
    }
}

static const original *original_of(rewriter *r)
{
    if (r->written)
        return r->written;
    original *o = r->written = g_new0(original, 1);
    o->text = g_strdup(r->source->str);
    o->code = g_strdup(o->text);
    o->lines = g_array_new(FALSE, FALSE, sizeof(size_t));
    index_source(o);
    return o;
}

/* Counts the statements of that one's kind on its line: all, and those before it. */
static void count_alike(const rewriter *r, CXCursor cursor, CXCursor statement, guint *total,
                        guint *earlier)
{
    if (cursor.kind == statement.kind && first_line_of(r, cursor) == first_line_of(r, statement)) {
        ++*total;
        *earlier += start_of(cursor) < start_of(statement);
    }
    g_autoptr(GArray) parts = children_of(cursor);
    for (guint i = 0; i < parts->len; i++)
        count_alike(r, CHILD(parts, i), statement, total, earlier);
}

static size_t end_of_statement(const char *code, size_t at)
{
    while (code[at] && code[at] != ';')
        at = strchr("([{", code[at]) ? end_of_brackets(code, at) : at + 1;
    return at;
}

/* The last part between the brackets, as in `if (auto at = memo.find(n); at != memo.end())`. */
static CXCursor test_of(const rewriter *r, CXCursor statement)
{
    g_autoptr(GArray) parts = children_of(statement);
    CXCursor test = CHILD(parts, 0);
    for (guint i = 1; i < first_branch(r, parts); i++)
        if (end_of(CHILD(parts, i)) > end_of(test))
            test = CHILD(parts, i);
    return test;
}

char *as_written(rewriter *r, CXCursor statement)
{
    const original *o = original_of(r);
    bool is_if = statement.kind == CXCursor_IfStmt;
    guint line = first_line_of(r, statement), total = 0, earlier = 0;
    count_alike(r, r->current->cursor, statement, &total, &earlier);
    g_autoptr(GArray) found = line > 0 && line < o->lines->len
                                  ? places_after(o, line, is_if ? "if" : "return", is_if)
                                  : NULL;
    CXCursor value = is_if ? test_of(r, statement) : child_of(statement, 0);
    if (found && found->len == total && start_of(value) == start_of(child_of(statement, 0))) {
        size_t at = g_array_index(found, size_t, earlier), start = at + is_if;
        size_t end = is_if ? end_of_brackets(o->code, at) - 1 : end_of_statement(o->code, at);
        if (end > start && !memchr(o->code + start, '#', end - start)) /* as in #ifdef */
            return on_one_line(o, start, end);
    }
    return text_of(r, value);
}

void restore_sources(rewriter *r)
{
    const original *o = original_of(r);
    for (guint i = 0; i < r->sites->len; i++) {
        site *s = &g_array_index(r->sites, site, i);
        if (s->sources && s->line > 0 && s->line < o->lines->len)
            restore_site(r, o, s);
    }
}
