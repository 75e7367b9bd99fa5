/* Finds a function's parameters in a saved trace's source, for a header that does not
 * list them. They decide only the order in which arguments are shown. */
#include "saved/saved.h"

#include <string.h>

/* A definition is near its function's first line, after any decorators. */
enum { MOST_LINES = 64, MOST_BYTES = 1 << 13 };

enum { LAST_ASCII = 0x7F };

static bool is_in_name(char c)
{
    return g_ascii_isalnum(c) || c == '_' || (unsigned char)c > LAST_ASCII;
}

/* The end of the name, string, comment or single character that starts here. */
static const char *token_end(const rt_syntax *syntax, const char *at)
{
    const struct {
        const char *open, *close;
    } spans[] = {{"\"", "\""},
                 {"'", "'"},
                 {syntax->line_comment, "\n"},
                 {syntax->comment_start, syntax->comment_end}};
    for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
        if (!spans[i].open || !g_str_has_prefix(at, spans[i].open))
            continue;
        const char *close = strstr(at + strlen(spans[i].open), spans[i].close);
        return close ? close + strlen(spans[i].close) : at + strlen(at);
    }
    const char *end = at + 1;
    while (is_in_name(*at) && is_in_name(*end))
        end++;
    return end;
}

/* The names and the punctuation from a line on, without spaces, strings and comments. */
static GStrv tokens_from(const rt_run *run, unsigned line)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = line - 1; i < run->code_lines && i < line + MOST_LINES; i++) {
        g_string_append_len(text, run->code[i],
                            (gssize)strnlen(run->code[i], MOST_BYTES - MIN(text->len, MOST_BYTES)));
        g_string_append_c(text, '\n');
    }
    const rt_syntax *syntax = rt_syntax_of(run->language);
    GPtrArray *tokens = g_ptr_array_new();
    for (const char *at = text->str, *end = NULL; *at; at = end) {
        end = token_end(syntax, at);
        if (is_in_name(*at) || (end == at + 1 && !g_ascii_isspace(*at)))
            g_ptr_array_add(tokens, g_strndup(at, (size_t)(end - at)));
    }
    g_ptr_array_add(tokens, NULL);
    return (GStrv)g_ptr_array_free(tokens, FALSE);
}

/* Between two commas, the parameter is the first name that ends a declarator:
 *     const struct node *tree,   int a[n],   int (*f)(int x),   k: int = 0,   *rest) */
static GStrv names_until(char **token, char closer)
{
    GPtrArray *names = g_ptr_array_new();
    bool named = false;
    for (int depth = 0; *token && (depth > 0 || **token != closer); token++) {
        depth += (strchr("([{", **token) != NULL) - (strchr(")]}", **token) != NULL);
        if (depth == 0 && **token == ',') {
            named = false;
        } else if (!named && is_in_name(**token) && token[1] && strchr(",)[:=", *token[1])) {
            g_ptr_array_add(names, g_strdup(*token));
            named = true;
        }
    }
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

GStrv rt_saved_signature(const rt_function *function, const rt_run *run)
{
    if (function->first_line == 0)
        return NULL;
    g_auto(GStrv) tokens = tokens_from(run, function->first_line);
    char **token = tokens;
    while (*token && strcmp(*token, function->name) != 0)
        token++;
    if (!*token || !token[1])
        return NULL;
    if (*token[1] == '(')
        return names_until(token + 2, ')');
    bool is_lambda = *token[1] == '=' && g_strcmp0(token[2], "lambda") == 0;
    return is_lambda ? names_until(token + 3, ':') : NULL;
}
