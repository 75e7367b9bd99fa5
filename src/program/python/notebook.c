/* Joins a notebook's code cells, with a blank line after each. What is IPython's and not Python's,
 * such as "%matplotlib inline", "!ls" or "fib?", becomes a comment, and so keeps its line. */
#include "program/python/notebook.h"

#include "base/text.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    GString *code;
    unsigned line;
    unsigned omitted, first_omitted; /* how many that may matter, and the line of the first */

    /* Where the cell's latest line left off. Within a statement, "% 2" and "!= 0" are Python. */
    char quote[sizeof "'''"];
    int brackets;
    bool continued;
} script;

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

/* The rest of a cell that begins with one of these is Python. */
static const char *const watching_cells[] = {"%%time", "%%capture", NULL};

/* These only set the notebook up, so that leaving them out needs no remark. */
static const char *const settings[] = {"%matplotlib", "%config", "%load_ext", "%reload_ext",
                                       "%autoreload", "%pip",    "!pip",      "%conda",
                                       "!conda",      NULL};

static bool begins_with_any(const char *text, const char *const *prefixes)
{
    while (*prefixes && !g_str_has_prefix(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " \t\n");
}

/* As in "fib?" and "?fib". */
static bool asks_for_help(const char *text)
{
    return text[strspn(text, NAME_CHARACTERS ".")] == '?';
}

/* As in "%cd ..", "!ls" and "files = !ls". */
static bool is_command(const char *text)
{
    const char *after_names = text + strspn(text, NAME_CHARACTERS ", ");
    const char *command = *after_names == '=' ? after_spaces(after_names + 1) : text;
    return *command == '%' || *command == '!';
}

/* The Python in "%time fib(20)" or "%timeit -n 5 fib(20)"; or NULL. */
static const char *timed_statement(const char *text)
{
    if (!g_str_has_prefix(text, "%time ") && !g_str_has_prefix(text, "%timeit "))
        return NULL;
    do
        text = after_spaces(text + strcspn(text, " "));
    while (*text == '-' || (g_ascii_isdigit(*text) && text[strspn(text, "0123456789")] == ' '));
    return text;
}

/* Returns the length of what it has read: a character, an escape, or a string's quotes. */
static size_t scan_token(script *s, const char *text)
{
    size_t quotes = strlen(s->quote);
    if (text[0] == '\\') {
        s->continued = !text[1];
        return s->continued ? 1 : 2;
    }
    if (quotes > 0 && g_str_has_prefix(text, s->quote)) {
        s->quote[0] = '\0';
        return quotes;
    }
    if (quotes > 0)
        return 1;
    if (text[0] == '"' || text[0] == '\'') {
        quotes = text[1] == text[0] && text[2] == text[0] ? 3 : 1;
        g_strlcpy(s->quote, text, quotes + 1);
        return quotes;
    }
    s->brackets += (strchr("([{", text[0]) != NULL) - (strchr(")]}", text[0]) != NULL);
    return text[0] == '#' ? strlen(text) : 1;
}

static void add_line(script *s, const char *prefix, const char *text)
{
    g_string_append_printf(s->code, "%s%s\n", prefix, text);
    s->line++;
}

static void add_python(script *s, const char *indent, const char *text)
{
    add_line(s, indent, text);
    s->continued = false;
    while (*text)
        text += scan_token(s, text);
}

static void note_omission(script *s, const char *text)
{
    if (begins_with_any(text, settings) || begins_with_any(text, watching_cells) ||
        asks_for_help(text))
        return;
    if (s->omitted++ == 0)
        s->first_omitted = s->line;
}

static void add_statement(script *s, const char *line)
{
    const char *text = after_spaces(line);
    g_autofree char *indent = g_strndup(line, (size_t)(text - line));
    if (timed_statement(text)) {
        add_python(s, indent, timed_statement(text));
    } else if (is_command(text) || asks_for_help(text)) {
        g_autofree char *prefix = g_strconcat(indent, *indent ? "pass  # " : "# ", NULL);
        add_line(s, prefix, text);
        note_omission(s, text);
    } else {
        add_python(s, indent, text);
    }
}

/* The cell's text is a string, or a list of them. */
static char *source_of(const json_t *cell)
{
    const json_t *source = json_object_get(cell, "source");
    if (!json_is_array(source))
        return g_strdup(json_string_value(source));
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(source); i++) {
        const char *part = json_string_value(json_array_get(source, i));
        if (!part)
            return NULL;
        g_string_append(text, part);
    }
    return g_strdup(text->str);
}

static void add_cell(script *s, const char *source)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", 0);
    const char *first = after_spaces(source);
    bool is_python = !g_str_has_prefix(first, "%%") || begins_with_any(first, watching_cells);
    s->quote[0] = '\0';
    s->brackets = 0;
    s->continued = false;
    for (char **line = lines; *line && (**line || line[1]); line++) {
        (*line)[strcspn(*line, "\r")] = '\0';
        if (!is_python) {
            add_line(s, "# ", *line);
            note_omission(s, *line);
        } else if (s->quote[0] || s->brackets > 0 || s->continued) {
            add_python(s, "", *line);
        } else {
            add_statement(s, *line);
        }
    }
    add_line(s, "", "");
}

/* Returns what is wrong with them, or NULL. */
static const char *add_cells(script *s, const json_t *cells)
{
    if (!json_is_array(cells))
        return "it has no list of cells";
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        const char *type = json_string_value(json_object_get(cell, "cell_type"));
        g_autofree char *source = source_of(cell);
        if (!type || !source)
            return "a cell lacks its type or its text";
        if (strcmp(type, "code") == 0)
            add_cell(s, source);
    }
    return NULL;
}

static const char *language_of(json_t *notebook)
{
    const char *language = "python";
    if (json_unpack(notebook, "{s{s{ss}}}", "metadata", "kernelspec", "language", &language) != 0)
        json_unpack(notebook, "{s{s{ss}}}", "metadata", "language_info", "name", &language);
    return language;
}

static char *omission_of(const script *s)
{
    if (s->omitted == 0)
        return NULL;
    if (s->omitted == 1)
        return g_strdup_printf("Line %u is a magic or a shell command, and was not run.",
                               s->first_omitted);
    return g_strdup_printf("%u lines of magics or shell commands were not run, from line %u on.",
                           s->omitted, s->first_omitted);
}

static bool refuse_damaged(const rt_request *request, const char *trouble)
{
    return rt_fail(
        request->error,
        "%s is not a notebook that can be read: %s; open it in Jupyter and save it again",
        rt_text_excerpt(request->name).text, trouble);
}

bool rt_is_notebook(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, RT_NOTEBOOK_EXTENSION) == 0;
}

bool rt_read_notebook(const rt_request *request, rt_execution *execution)
{
    json_error_t error;
    json_auto_t *notebook =
        json_load_file(request->name, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    if (!notebook) {
        g_autofree char *trouble = g_strdup_printf("its JSON breaks off at line %d", error.line);
        return refuse_damaged(request, trouble);
    }
    const char *language = language_of(notebook);
    if (g_ascii_strncasecmp(language, "python", strlen("python")) != 0)
        return rt_fail(
            request->error,
            "%s is a notebook in %s, and only Python's can be run; have it print a saved "
            "trace, as the manual's trace-format.md describes",
            rt_text_excerpt(request->name).text, rt_text_excerpt(language).text);
    script s = {.code = g_string_new(NULL)};
    const char *trouble = add_cells(&s, json_object_get(notebook, "cells"));
    execution->code = g_string_free(s.code, FALSE);
    execution->omission = omission_of(&s);
    return !trouble || refuse_damaged(request, trouble);
}
