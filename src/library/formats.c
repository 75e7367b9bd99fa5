/* Which of a verb's formats the options choose, and whether they all suit it. */
#include "verb/verb.h"

#include "base/text.h"

/* Other names for formats, mostly as extensions. */
static const char *const synonyms[][2] = {
    {"txt", "text"},    {"gv", "dot"},   {"htm", "html"},  {"markdown", "md"},
    {"mermaid", "mmd"}, {"tikz", "tex"}, {"latex", "tex"}, {"ndjson", "jsonl"},
};

static const rt_option_set exclusive[] = {
    RT_WITH(GHOSTS) | RT_WITH(NO_GHOSTS), RT_WITH(UNIQUE) | RT_WITH(TIMELINE),
    RT_WITH(UNIQUE) | RT_WITH(AT),        RT_WITH(STACK) | RT_WITH(AT),
    RT_WITH(STACK) | RT_WITH(LABEL),      RT_WITH(STACK) | RT_WITH(TIMELINE),
    RT_WITH(STACK) | RT_WITH(SIDEWAYS),   RT_WITH(STACK) | RT_WITH(UNIQUE),
    RT_WITH(STACK) | RT_WITH(LAYOUT),     RT_WITH(STACK) | RT_WITH(LEVELS),
    RT_WITH(STACK) | RT_WITH(COLOUR),     RT_WITH(STACK) | RT_WITH(BADGES),
    RT_WITH(LEVELS) | RT_WITH(SIDEWAYS),  RT_WITH(LEVELS) | RT_WITH(TIMELINE),
    RT_WITH(LEVELS) | RT_WITH(UNIQUE),
};

const rt_format_info *rt_verb_format_at(const rt_verb_info *verb, size_t index)
{
    const rt_output *output = rt_verb_of(verb)->outputs;
    for (; output->info.name && index > 0; index--)
        output++;
    return output->info.name ? &output->info : NULL;
}

static rt_option_set options_of(const rt_verb *verb, const rt_output *output)
{
    return verb->options | output->options | (output->write ? RT_WITH_FILE : 0);
}

bool rt_verb_takes(const rt_verb_info *verb, const rt_option_info *option)
{
    size_t index = 0;
    while (rt_option_at(index) != option)
        index++;
    for (const rt_output *output = rt_verb_of(verb)->outputs; output->info.name; output++)
        if (options_of(rt_verb_of(verb), output) >> index & 1)
            return true;
    return false;
}

/* The verb's formats that take all of these options, as a list for a message. */
static char *formats_taking(const rt_verb *verb, rt_option_set options)
{
    GString *names = g_string_new(NULL);
    for (const rt_output *output = verb->outputs; output->info.name; output++)
        if ((options_of(verb, output) & options) == options)
            g_string_append(g_string_append(names, names->len > 0 ? ", " : ""), output->info.name);
    return g_string_free(names, FALSE);
}

static const rt_output *output_named(const rt_verb *verb, const char *name, rt_error *error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(synonyms); i++)
        if (g_ascii_strcasecmp(name, synonyms[i][0]) == 0)
            name = synonyms[i][1];
    rt_suggestion suggestion = {.typed = name};
    for (const rt_output *output = verb->outputs; output->info.name; output++) {
        if (g_ascii_strcasecmp(name, output->info.name) == 0)
            return output;
        rt_suggest(&suggestion, "", output->info.name);
    }
    g_autofree char *names = formats_taking(verb, RT_WITH(FORMAT));
    rt_fail(error, "%s has no format \"%s\"%s; choose from %s, with -f or the file's extension",
            verb->info.name, rt_text_excerpt(name).text, suggestion.advice, names);
    return NULL;
}

static const rt_output *choose_output(const rt_verb *verb, const rt_options *options,
                                      rt_error *error)
{
    const char *format = options->text[RT_OPTION_FORMAT], *path = options->text[RT_OPTION_OUTPUT];
    const rt_output *to_file = verb->outputs;
    while (to_file->info.name && !to_file->write)
        to_file++;
    if (!to_file->write || (!format && !path))
        return verb->outputs;
    if (format)
        return output_named(verb, format, error);
    g_autofree char *name = g_path_get_basename(path);
    const char *dot = strrchr(name, '.');
    return dot && dot[1] ? output_named(verb, dot + 1, error) : to_file;
}

static bool options_suit(const rt_verb *verb, const rt_output *output, const rt_options *options,
                         rt_error *error)
{
    rt_option_set unused = options->given & ~options_of(verb, output);
    g_autofree char *takers = unused ? formats_taking(verb, unused & -unused) : NULL;
    if (takers && *takers)
        return rt_fail(error, "--%s makes no sense for %s as %s; leave it out, or choose one of %s",
                       rt_options_first(unused), verb->info.name, output->info.name, takers);
    if (takers)
        return rt_fail(error, "--%s makes no sense for %s; leave it out, or see rectree %s --help",
                       rt_options_first(unused), verb->info.name, verb->info.name);
    for (size_t i = 0; i < G_N_ELEMENTS(exclusive); i++) {
        rt_option_set both = exclusive[i];
        if ((options->given & both) == both)
            return rt_fail(error, "--%s and --%s cannot both hold; leave one out",
                           rt_options_first(both), rt_options_first(both & (both - 1)));
    }
    return true;
}

const rt_format_info *rt_verb_format(const rt_verb_info *verb, const rt_options *options,
                                     rt_error *error)
{
    options = rt_options_or_defaults(options);
    const rt_output *output = choose_output(rt_verb_of(verb), options, error);
    return output && options_suit(rt_verb_of(verb), output, options, error) ? &output->info : NULL;
}

rt_options *rt_options_for(const rt_options *options, const char *verb, const char *format)
{
    const rt_verb *found = rt_verb_of(rt_verb_find(verb, NULL));
    const rt_output *output = found ? output_named(found, format, NULL) : NULL;
    rt_options *kept = rt_options_keep(rt_options_or_defaults(options),
                                       output ? options_of(found, output) & ~RT_WITH_FILE : 0);
    rt_options_set(kept, "format", format, NULL);
    return kept;
}
