/* Reads the command line. GOption would take a negative number for an option, so this is ours. */
#include "cli/cli.h"

#include <string.h>

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1] && !g_ascii_isdigit(word[1]) && word[1] != '.';
}

/* Finds the option that a word names, and any value that is joined to it. */
static const rt_option_info *find_option(const char *word, const char **value, rt_error *error)
{
    if (word[1] == '-') {
        size_t length = strcspn(word + 2, "=");
        g_autofree char *name = g_strndup(word + 2, length);
        *value = word[2 + length] ? word + 3 + length : NULL;
        return rt_option_find(name, error);
    }
    g_autofree char *name = g_strndup(word + 1, strcspn(word + 1, "="));
    if (rt_option_find(name, NULL)) {
        rt_fail(error, "-%s needs two dashes: --%s", name, name);
        return NULL;
    }
    const rt_option_info *option = NULL;
    for (size_t i = 0; (option = rt_option_at(i)); i++) {
        if (option->letter == word[1]) {
            *value = word[2] ? word + 2 : NULL;
            return option;
        }
    }
    g_autofree char *shown = g_strescape(word, NULL);
    rt_fail(error, "there is no option %.60s; see rectree --help", shown);
    return NULL;
}

/* Reads the option at argv[*at], and moves past its value. */
static bool read_option(command *c, char **argv, int *at, rt_error *error)
{
    const char *word = argv[*at], *value = NULL;
    bool help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
    bool version = strcmp(word, "--version") == 0;
    c->help |= help;
    c->version |= version;
    if (help || version)
        return true;
    const rt_option_info *option = find_option(word, &value, error);
    if (!option)
        return false;
    const char *next = argv[*at + 1];
    if (option->value && !value && next && !g_str_has_prefix(next, "--"))
        value = argv[++*at];
    return rt_options_set(c->options, option->name, value, error);
}

static bool read_word(command *c, char *word, rt_error *error)
{
    if (c->verb)
        g_ptr_array_add(c->words, word);
    else if (strcmp(word, "help") == 0)
        c->help = true;
    else
        return (c->verb = rt_verb_find(word, error)) != NULL;
    return true;
}

bool command_read(command *c, int argc, char **argv, rt_error *error)
{
    *c = (command){.words = g_ptr_array_new(), .options = rt_options_new()};
    bool options_ended = false;
    for (int at = 1; at < argc; at++) {
        options_ended |= strcmp(argv[at], "--") == 0;
        if (!options_ended && is_option(argv[at]) ? !read_option(c, argv, &at, error)
                                                  : !read_word(c, argv[at], error))
            return false;
    }
    g_ptr_array_add(c->words, NULL);
    return c->verb || c->help || c->version ||
           rt_fail(error, "say what to do, as in: rectree report 4; rectree --help lists the rest");
}

void command_clear(command *c)
{
    g_clear_pointer(&c->words, g_ptr_array_unref);
    g_clear_pointer(&c->options, rt_options_free);
}
