/* The library's verbs, subjects and options as JSON, from which the site makes its controls.
 * browser/types.d.ts describes it. */
#include <rectree/rectree.h>

#include "verb/verb.h"

#include <jansson.h>

static json_t *names_in(rt_option_set set)
{
    json_t *names = json_array();
    for (; set; set &= set - 1)
        json_array_append_new(names, json_string(rt_options_first(set)));
    return names;
}

static json_t *formats_of(const rt_verb *verb)
{
    json_t *formats = json_array();
    for (const rt_output *output = verb->outputs; output->info.name; output++)
        if (output->write)
            json_array_append_new(formats,
                                  json_pack("{ss so}", "name", output->info.name, "options",
                                            names_in(verb->options | output->options)));
    return formats;
}

static json_t *verbs(void)
{
    json_t *list = json_array();
    const rt_verb_info *verb = NULL;
    for (size_t i = 0; (verb = rt_verb_at(i)); i++)
        json_array_append_new(list, json_pack("{ss ss ss so}", "name", verb->name, "arguments",
                                              verb->arguments, "summary", verb->summary, "formats",
                                              formats_of(rt_verb_of(verb))));
    return list;
}

/* The number of disks that a subject has by default, or null if it is no Hanoi. */
static json_t *disks_of(const rt_subject_info *subject)
{
    g_autoptr(rt_trace) trace = rt_trace_open((const char *[]){subject->name, NULL}, NULL, NULL);
    const rt_puzzle *puzzle = trace ? rt_trace_run(trace)->puzzle : NULL;
    return puzzle ? json_integer(puzzle->disks) : json_null();
}

static json_t *built_in_subjects(void)
{
    json_t *list = json_array();
    const rt_subject_info *subject = NULL;
    for (size_t i = 0; (subject = rt_subject_at(i)); i++)
        if (!g_str_has_prefix(subject->name, "FILE"))
            json_array_append_new(list, json_pack("{ss ss ss so}", "name", subject->name,
                                                  "arguments", subject->arguments, "summary",
                                                  subject->summary, "disks", disks_of(subject)));
    return list;
}

static json_t *options(void)
{
    json_t *list = json_array();
    const rt_option_info *option = NULL;
    for (size_t i = 0; (option = rt_option_at(i)); i++)
        json_array_append_new(list, json_pack("{ss ss ss? ss}", "name", option->name, "letter",
                                              (char[]){option->letter, '\0'}, "value",
                                              option->value, "summary", option->summary));
    return list;
}

/* The site calls this in place of main. */
RT_API char *rt_playground_lists(void)
{
    json_t *lists = json_pack("{ss so so so so so}", "version", rt_version(), "verbs", verbs(),
                              "subjects", built_in_subjects(), "options", options(), "forPuzzles",
                              names_in(RT_WITH_PUZZLE), "forPrograms", names_in(RT_WITH_PROGRAM));
    char *text = json_dumps(lists, JSON_COMPACT);
    json_decref(lists);
    return text;
}
