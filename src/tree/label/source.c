/* Just enough reading of C and Python to show a function's body. When in doubt it does less. */
#include "tree/label/source.h"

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
    bool python, in_body;
    int depth;
    const char *closer; /* of the comment or docstring that is open, or NULL */
} reader;

static const char *closer_of(const reader *r, const char *at, bool starts_line)
{
    if (!r->python)
        return g_str_has_prefix(at, "/*") ? "*/" : NULL;
    if (starts_line && g_str_has_prefix(at, "\"\"\""))
        return "\"\"\"";
    return starts_line && g_str_has_prefix(at, "'''") ? "'''" : NULL;
}

/* The part of a line that is the body's code. */
static char *code_of(reader *r, const char *at)
{
    GString *code = g_string_new(NULL);
    for (at += strspn(at, " "); *at;) {
        const char *end = r->closer ? strstr(at, r->closer) : NULL;
        if (r->closer ? !end : g_str_has_prefix(at, r->python ? "#" : "//"))
            break;
        if (end) {
            at = end + strlen(g_steal_pointer(&r->closer));
        } else if ((r->closer = closer_of(r, at, code->len == 0))) {
            at += strlen(r->closer);
        } else {
            size_t length = rt_source_token(at);
            if (r->in_body)
                g_string_append_len(code, at, (gssize)length);
            r->depth += nesting(*at);
            r->in_body |= r->depth == 0 && *at == (r->python ? ':' : '{');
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
    reader r = {.python = g_strcmp0(run->language, "python") == 0};
    GArray *body = g_array_new(FALSE, FALSE, sizeof(rt_source_line));
    g_array_set_clear_func(body, clear_line);
    for (unsigned number = function->first_line; placed && number <= function->last_line;
         number++) {
        const char *text = run->code[number - 1];
        rt_source_line line = {number, r.in_body ? (unsigned)strspn(text, " ") : G_MAXUINT, NULL};
        line.text = code_of(&r, text);
        char *brace = !r.python && number == function->last_line ? strrchr(line.text, '}') : NULL;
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

static bool may_go_back(const GArray *body)
{
    static const char *const words[] = {"for", "while", "goto", "finally", NULL};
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

rt_body *rt_body_of(const rt_run *run, const rt_function *function)
{
    GArray *lines = lines_of(run, function);
    rt_body body = {run, lines, may_go_back(lines), g_hash_table_new(g_str_hash, g_str_equal)};
    return g_memdup2(&body, sizeof body);
}

void rt_body_free(rt_body *body)
{
    g_array_unref(body->lines);
    g_hash_table_unref(body->assigns);
    g_free(body);
}
