/* What the shell completions know. They declare these arrays:
 *     verbs, subjects    "name:summary" for each
 *     formats[verb]      its formats
 *     flags[verb]        the options that it takes
 *     takes[option]      the words that it takes, or FILE or FORMAT; unset for a switch
 *     about[option]      its summary */
#include "manual/manual.h"

#include <string.h>

static void append_described(GString *out, const char *array, const char *name, const char *summary)
{
    g_autofree char *item = g_strconcat(name, ":", summary, NULL), *quoted = g_shell_quote(item);
    g_string_append_printf(out, "    %s+=(%s)\n", array, quoted);
}

static void assign(GString *out, const char *array, const char *key, const char *value)
{
    g_autofree char *quoted = g_shell_quote(value);
    g_string_append_printf(out, "    %s[%s]=%s\n", array, key, quoted);
}

static char *flags_of(const rt_verb_info *verb)
{
    GString *flags = g_string_new("--help");
    const rt_option_info *option = NULL;
    for (size_t i = 0; (option = rt_option_at(i)); i++)
        if (rt_verb_takes(verb, option))
            g_string_append_printf(flags, " --%s", option->name);
    return g_string_free(flags, FALSE);
}

/* Of "K|half|last", only "half last" can be offered: capitals stand for what the user supplies. */
static char *words_of(const char *value)
{
    if (strcmp(value, "FILE") == 0 || strcmp(value, "FORMAT") == 0)
        return g_strdup(value);
    GString *words = g_string_new(NULL);
    g_auto(GStrv) choices = g_strsplit_set(value, "|,", -1);
    for (char **choice = choices; *choice; choice++)
        if (g_ascii_islower(**choice))
            g_string_append_printf(words, "%s ", *choice);
    return g_strchomp(g_string_free(words, FALSE));
}

static void write_verb(GString *out, const rt_verb_info *verb)
{
    g_autofree char *formats = formats_of(verb, " "), *flags = flags_of(verb);
    append_described(out, "verbs", verb->name, verb->summary);
    assign(out, "formats", verb->name, formats);
    assign(out, "flags", verb->name, flags);
}

static void write_option(GString *out, const rt_option_info *option)
{
    g_autofree char *flag = g_strconcat("--", option->name, NULL);
    assign(out, "about", flag, option->summary);
    if (!option->value)
        return;
    g_autofree char *words = words_of(option->value);
    assign(out, "takes", flag, words);
    if (option->letter)
        assign(out, "takes", (char[]){'-', option->letter, '\0'}, words);
}

void write_shell_arrays(GString *out)
{
    const rt_subject_info *subject = NULL;
    for (size_t i = 0; rt_verb_at(i); i++)
        write_verb(out, rt_verb_at(i));
    for (size_t i = 0; (subject = rt_subject_at(i)); i++)
        if (!g_str_has_prefix(subject->name, "FILE"))
            append_described(out, "subjects", subject->name, subject->summary);
    for (size_t i = 0; rt_option_at(i); i++)
        write_option(out, rt_option_at(i));
}
