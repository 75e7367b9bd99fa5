/* The library's verbs, subjects and options as entries of one shape. */
#include "manual/manual.h"

#include <string.h>

static void append_item(GString *items, const char *separator, const char *item)
{
    g_string_append_printf(items, "%s%s", items->len > 0 ? separator : "", item);
}

char *formats_of(const rt_verb_info *verb, const char *separator)
{
    GString *names = g_string_new(NULL);
    const rt_format_info *format = NULL;
    if (rt_verb_takes(verb, rt_option_find("format", NULL)))
        for (size_t i = 0; (format = rt_verb_format_at(verb, i)); i++)
            append_item(names, separator, format->name);
    return g_string_free(names, FALSE);
}

/* Names the verbs that take the option, or those that do not where they are fewer. */
static char *verbs_taking(const rt_option_info *option)
{
    g_autoptr(GString) with = g_string_new(NULL), without = g_string_new(NULL);
    const rt_verb_info *verb = NULL;
    for (size_t i = 0; (verb = rt_verb_at(i)); i++)
        append_item(rt_verb_takes(verb, option) ? with : without, ", ", verb->name);
    if (without->len == 0)
        return g_strdup("all");
    return 2 * without->len < with->len ? g_strconcat("all but ", without->str, NULL)
                                        : g_strdup(with->str);
}

static void write_verbs(GString *out, entry_writer write)
{
    const rt_verb_info *verb = NULL;
    for (size_t i = 0; (verb = rt_verb_at(i)); i++) {
        g_autofree char *term = g_strjoin(" ", verb->name, verb->arguments, NULL);
        g_autofree char *formats = formats_of(verb, ", ");
        write(out, &(entry){term, verb->summary, formats});
    }
}

static void write_subjects(GString *out, entry_writer write)
{
    const rt_subject_info *subject = NULL;
    for (size_t i = 0; (subject = rt_subject_at(i)); i++) {
        g_autofree char *term = g_strjoin(" ", subject->name, subject->arguments, NULL);
        write(out, &(entry){g_strchomp(term), subject->summary, NULL});
    }
}

static void write_options(GString *out, entry_writer write)
{
    const rt_option_info *option = NULL;
    for (size_t i = 0; (option = rt_option_at(i)); i++) {
        g_autoptr(GString) term = g_string_new(NULL);
        if (option->letter)
            g_string_printf(term, "-%c, ", option->letter);
        g_string_append_printf(term, "--%s", option->name);
        if (option->value)
            append_item(term, " ", option->value);
        g_autofree char *verbs = verbs_taking(option);
        write(out, &(entry){term->str, option->summary, verbs});
    }
}

static void write_examples(GString *out, entry_writer write)
{
    const rt_verb_info *verb = NULL;
    for (size_t i = 0; (verb = rt_verb_at(i)); i++) {
        g_autofree char *term = g_strconcat("rectree ", verb->example, NULL);
        write(out, &(entry){term, verb->summary, NULL});
    }
}

const list *list_named(const char *name)
{
    static const list lists[] = {
        {"verbs", {"Verb", "What it gives", "Formats"}, write_verbs},
        {"subjects", {"Subject", "What runs", NULL}, write_subjects},
        {"options", {"Option", "Meaning", "Verbs"}, write_options},
        {"examples", {"Command", "What it gives", NULL}, write_examples},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        if (strcmp(name, lists[i].name) == 0)
            return &lists[i];
    return NULL;
}
