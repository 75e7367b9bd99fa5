/* Just enough reading of source code to show a function's body. When in doubt it does less. */
#include "tree/label/source.h"

#include "base/language.h"
#include "base/text.h"

#include <string.h>

size_t rt_source_token(const char *text)
{
    const char *at = text;
    if (*text == '"' || *text == '\'') {
        for (at++; *at && *at != *text; at++)
            at += at[0] == '\\' && at[1];
        return (size_t)(at - text) + (*at != '\0');
    }
    while (g_ascii_isdigit(*at))
        at++;
    at += rt_text_identifier(at);
    return (size_t)((at > text ? at : g_utf8_next_char(text)) - text);
}

static int nesting(char c)
{
    return c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
}

size_t rt_source_brackets(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at; at += rt_source_token(at))
        if ((depth += nesting(*at)) == 0)
            return (size_t)(at - text) + 1;
    return 0;
}

bool rt_source_is_whole(const char *line)
{
    int depth = 0;
    for (const char *at = line; *at; at += rt_source_token(at))
        depth += nesting(*at);
    return depth == 0 && !g_str_has_suffix(line, "\\");
}

/* What lasts from one line to the next. */
typedef struct {
    const rt_syntax *syntax;
    bool in_body;
    int depth;
    const char *closer; /* of the comment or docstring that is open, or NULL */
} reader;

/* If a comment or a docstring starts here, notes what closes it, and returns its opener's length.
 */
static size_t open_comment(reader *r, const char *at, bool starts_line)
{
    const rt_syntax *syntax = r->syntax;
    if (syntax->comment_start && g_str_has_prefix(at, syntax->comment_start)) {
        r->closer = syntax->comment_end;
        return strlen(syntax->comment_start);
    }
    for (const char *const *quotes = syntax->docstring_quotes; starts_line && *quotes; quotes++) {
        if (g_str_has_prefix(at, *quotes)) {
            r->closer = *quotes;
            return strlen(*quotes);
        }
    }
    return 0;
}

/* The part of a line that is the body's code. */
static char *code_of(reader *r, const char *at)
{
    GString *code = g_string_new(NULL);
    for (at += strspn(at, " "); *at;) {
        const char *end = r->closer ? strstr(at, r->closer) : NULL;
        if (r->closer ? !end : g_str_has_prefix(at, r->syntax->line_comment))
            break;
        size_t opening = end ? 0 : open_comment(r, at, code->len == 0);
        if (end) {
            at = end + strlen(g_steal_pointer(&r->closer));
        } else if (opening > 0) {
            at += opening;
        } else {
            size_t length = rt_source_token(at);
            if (r->in_body)
                g_string_append_len(code, at, (gssize)length);
            r->depth += nesting(*at);
            r->in_body |= r->depth == 0 && *at == r->syntax->body_start;
            at += length;
        }
    }
    return g_strstrip(g_string_free(code, FALSE));
}

static void clear_line(void *line)
{
    g_free(((rt_source_line *)line)->text);
}

/* Turns columns into steps of nesting, whatever width the author indents by. */
static void count_steps(GArray *body)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(unsigned));
    for (guint i = 0; i < body->len; i++) {
        unsigned *indent = &g_array_index(body, rt_source_line, i).indent;
        while (open->len > 0 && g_array_index(open, unsigned, open->len - 1) >= *indent)
            g_array_set_size(open, open->len - 1);
        g_array_append_val(open, *indent);
        *indent = open->len - 1;
    }
}

static GArray *lines_of(const rt_run *run, const rt_function *function)
{
    bool placed = function->first_line > 0 && function->last_line <= run->code_lines;
    reader r = {.syntax = rt_syntax_of(run->language)};
    GArray *body = g_array_new(FALSE, FALSE, sizeof(rt_source_line));
    g_array_set_clear_func(body, clear_line);
    for (unsigned number = function->first_line; placed && number <= function->last_line;
         number++) {
        const char *text = run->code[number - 1];
        rt_source_line line = {number, r.in_body ? (unsigned)strspn(text, " ") : G_MAXUINT, NULL};
        line.text = code_of(&r, text);
        bool closes = r.syntax->body_end && number == function->last_line;
        char *brace = closes ? strrchr(line.text, r.syntax->body_end) : NULL;
        if (brace)
            *brace = '\0';
        if (*g_strchomp(line.text))
            g_array_append_val(body, line);
        else
            g_free(line.text);
    }
    count_steps(body);
    return body;
}

static bool has_any_word(const GArray *body, const char *const *words)
{
    for (guint i = 0; i < body->len; i++) {
        for (const char *at = g_array_index(body, rt_source_line, i).text; *at;
             at += rt_source_token(at)) {
            g_autofree char *token = g_strndup(at, rt_source_token(at));
            if (g_strv_contains(words, token))
                return true;
        }
    }
    return false;
}

rt_source_body *rt_body_of(const rt_run *run, const rt_function *function)
{
    GArray *lines = lines_of(run, function);
    rt_source_body body = {lines, has_any_word(lines, rt_syntax_of(run->language)->jump_words)};
    return g_memdup2(&body, sizeof body);
}

void rt_body_free(rt_source_body *body)
{
    g_array_unref(body->lines);
    g_free(body);
}
