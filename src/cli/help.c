/* --help, made from the library's lists of verbs, subjects and options. */
#include "cli/cli.h"

#include <string.h>

enum { TERM_WIDTH = 22 };

static void add_entry(GString *text, const char *term, const char *summary)
{
    if (strlen(term) > TERM_WIDTH)
        g_string_append_printf(text, "  %s\n  %*s %s\n", term, TERM_WIDTH, "", summary);
    else
        g_string_append_printf(text, "  %-*s %s\n", TERM_WIDTH, term, summary);
}

static void add_subjects(GString *text)
{
    const rt_subject_info *subject = NULL;
    g_string_append(text, "\nSubjects:\n");
    for (size_t i = 0; (subject = rt_subject_at(i)); i++) {
        g_autofree char *term = g_strjoin(" ", subject->name, subject->arguments, NULL);
        add_entry(text, term, subject->summary);
    }
}

static void add_options(GString *text, const rt_verb_info *verb)
{
    const rt_option_info *option = NULL;
    g_autoptr(GString) term = g_string_new(NULL);
    g_string_append(text, "\nOptions:\n");
    for (size_t i = 0; (option = rt_option_at(i)); i++) {
        if (verb && !rt_verb_takes(verb, option))
            continue;
        g_string_truncate(term, 0);
        if (option->letter)
            g_string_printf(term, "-%c, ", option->letter);
        g_string_append_printf(term, "--%s %s", option->name, option->value ? option->value : "");
        add_entry(text, term->str, option->summary);
    }
}

static void describe_verb(GString *text, const rt_verb_info *verb)
{
    const rt_format_info *format = NULL;
    g_string_printf(text, "Usage: rectree %s %s [OPTIONS]\n\n%s\n\n  rectree %s\n", verb->name,
                    verb->arguments, verb->summary, verb->example);
    if (rt_verb_takes(verb, rt_option_find("format", NULL))) {
        for (size_t i = 0; (format = rt_verb_format_at(verb, i)); i++)
            g_string_append_printf(text, i > 0 ? ", %s" : "\nFormats: %s (the default)",
                                   format->name);
        g_string_append_c(text, '\n');
    }
    if (strstr(verb->arguments, "SUBJECT"))
        add_subjects(text);
    add_options(text, verb);
}

static void describe_all(GString *text)
{
    const rt_verb_info *verb = NULL;
    g_string_assign(text,
                    "Usage: rectree VERB [SUBJECT] [ARGUMENTS] [OPTIONS]\n\n"
                    "Draws, lists and steps through a recursion, frame by frame.\n\nVerbs:\n");
    for (size_t i = 0; (verb = rt_verb_at(i)); i++)
        add_entry(text, verb->name, verb->summary);
    add_subjects(text);
    add_options(text, NULL);
    add_entry(text, "-h, --help", "This help; after a verb, just what that verb takes.");
    add_entry(text, "--version", "The version.");
    g_string_append(text, "\nExamples:\n");
    for (size_t i = 0; (verb = rt_verb_at(i)); i++)
        g_string_append_printf(text, "  rectree %s\n", verb->example);
}

char *help_text(const rt_verb_info *verb)
{
    GString *text = g_string_new(NULL);
    if (verb)
        describe_verb(text, verb);
    else
        describe_all(text);
    return g_string_free(text, FALSE);
}
