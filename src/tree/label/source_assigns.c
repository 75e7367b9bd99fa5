/* Whether a function's body might give a variable a new value. When in doubt, it might. */
#include "tree/label/source.h"

#include "base/text.h"

#include <string.h>

/* These are matched against the outline of a line, in which the variable is a $. */
static const char *const in_c[] = {
    "\\$[ )]*(\\+\\+|--|([-+*/%&|^]|<<|>>)?=(?!=))", /* (n)--, n += 1 */
    "(\\+\\+|--)[ (]*\\$",                           /* --n */
    "([(,=] *&[ (]*|\\)&)\\$",                       /* scanf("%d", &n) */
    "# *\\([^;]*\\$",                                /* SWAP(n, m) */
    NULL,
};
static const char *const in_python[] = {
    "\\$ *([-+*/%&|^:@]|<<|>>|\\*\\*|//)?=(?!=)", /* n -= 1 */
    "\\$ *[,)\\]][^:;]*(?<![=!<>])=(?!=)",        /* (n, m) = m, n */
    "^\\$ *:",                                    /* n: int = 1 */
    "\\bfor\\b((?!\\bin\\b).)*\\$",               /* for i, n in pairs */
    "\\b(lambda|def|case|del)\\b[^:]*\\$",        /* lambda n: n + 1 */
    "\\bas +\\$",                                 /* with open(path) as n */
    NULL,
};

/* From each macro's name to the rest of the line that defines it. */
static GHashTable *macros_of(const rt_run *run)
{
    GHashTable *macros = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < run->code_lines; i++) {
        const char *at = run->code[i] + strspn(run->code[i], " #");
        if (!g_str_has_prefix(at, "define "))
            continue;
        at += strlen("define") + strspn(at + strlen("define"), " ");
        size_t length = rt_text_identifier(at);
        g_hash_table_insert(macros, g_strndup(at, length), (void *)(at + length));
    }
    return macros;
}

static bool is_in_capitals(const char *word, size_t length)
{
    return length > 1 && strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") >= length;
}

typedef struct {
    GHashTable *macros;
    const char *name;

    GString *text;
} outline;

static void add_token(outline *o, const char *at, size_t length, bool may_be_target)
{
    if (may_be_target && rt_text_is(at, length, o->name))
        g_string_append_c(o->text, '$');
    else if (!strchr("\"'$", *at))
        g_string_append_len(o->text, at, (gssize)length);
}

/* In Python, a name in an index or an argument is only read: `memo[n] = 1`. */
static void outline_python(outline *o, const char *line)
{
    const char *read_until = line;
    bool after_operand = false;
    bool binds = g_str_has_prefix(line, "def ") || strstr(line, "for ") || strstr(line, "lambda");
    for (const char *at = line; *at; at += rt_source_token(at)) {
        size_t length = rt_source_token(at);
        if (after_operand && at >= read_until && strchr("([", *at))
            read_until = at + rt_source_brackets(at);
        const char *next = at + length + strspn(at + length, " ");
        add_token(o, at, length, at >= read_until || binds || g_str_has_prefix(next, ":="));
        after_operand = rt_text_identifier(at) > 0 || strchr(")]", *at);
    }
}

/* A macro becomes a #, and what it stands for follows the line. */
static void outline_c(outline *o, const char *line, bool expands)
{
    g_autoptr(GPtrArray) definitions = g_ptr_array_new();
    for (const char *at = line; *at; at += rt_source_token(at)) {
        size_t length = rt_source_token(at);
        bool word = rt_text_identifier(at) > 0 && !rt_text_is(at, length, o->name);
        g_autofree char *token = g_strndup(at, length);
        const char *definition = word && expands ? g_hash_table_lookup(o->macros, token) : NULL;
        if (definition)
            g_ptr_array_add(definitions, (void *)definition);
        if (definition || (word && is_in_capitals(at, length)))
            g_string_append_c(o->text, '#');
        else
            add_token(o, at, length, true);
    }
    for (guint i = 0; i < definitions->len; i++) {
        g_string_append_c(o->text, ';');
        outline_c(o, definitions->pdata[i], false);
    }
}

static bool might_assign(const rt_body *body, const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GHashTable) macros = macros_of(body->run);
    outline o = {macros, name, text};
    bool python = g_strcmp0(body->run->language, "python") == 0;
    g_autofree char *any = g_strjoinv("|", (char **)(python ? in_python : in_c));
    g_autoptr(GRegex) pattern = g_regex_new(any, G_REGEX_RAW, 0, NULL);
    for (guint i = 0; i < body->lines->len; i++) {
        const char *line = g_array_index(body->lines, rt_source_line, i).text;
        g_string_truncate(text, 0);
        if (python)
            outline_python(&o, line);
        else
            outline_c(&o, line, true);
        if (g_regex_match(pattern, text->str, 0, NULL))
            return true;
    }
    return false;
}

/* Every box asks about every parameter, so the answers are kept. */
bool rt_body_assigns(const rt_body *body, const char *name)
{
    void *known = NULL;
    if (g_hash_table_lookup_extended(body->assigns, name, NULL, &known))
        return known != NULL;
    bool assigns = might_assign(body, name);
    g_hash_table_insert(body->assigns, (void *)name, GINT_TO_POINTER(assigns));
    return assigns;
}
