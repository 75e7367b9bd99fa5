/* The one list of verbs, the choice of a format, and the running of a job. */
#include "verb/verb.h"

#include "base/text.h"
#include "writer/documents.h"

static const rt_verb *const verbs[] = {
    &rt_verb_report, &rt_verb_tree,    &rt_verb_trace,     &rt_verb_moves,
    &rt_verb_step,   &rt_verb_animate, &rt_verb_compare,   &rt_verb_states,
    &rt_verb_facts,  &rt_verb_check,   &rt_verb_worksheet,
};

/* Other names for formats, mostly as extensions. */
static const char *const synonyms[][2] = {
    {"txt", "text"},    {"gv", "dot"},   {"htm", "html"},  {"markdown", "md"},
    {"mermaid", "mmd"}, {"tikz", "tex"}, {"latex", "tex"}, {"ndjson", "jsonl"},
};

static const rt_option_set exclusive[] = {
    RT_WITH(GHOSTS) | RT_WITH(NO_GHOSTS),
    RT_WITH(UNIQUE) | RT_WITH(TIMELINE),
    RT_WITH(UNIQUE) | RT_WITH(AT),
};

const rt_verb_info *rt_verb_at(size_t index)
{
    return index < G_N_ELEMENTS(verbs) ? &verbs[index]->info : NULL;
}

const rt_verb_info *rt_verb_find(const char *name, rt_error *error)
{
    rt_suggestion suggestion = {.typed = name};
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        if (strcmp(name, verbs[i]->info.name) == 0)
            return &verbs[i]->info;
        rt_suggest(&suggestion, "", verbs[i]->info.name);
        g_string_append(g_string_append(names, i > 0 ? ", " : ""), verbs[i]->info.name);
    }
    rt_fail(error, "\"%s\" is not a verb%s; start with one of %s", rt_text_excerpt(name).text,
            suggestion.advice, names->str);
    return NULL;
}

/* The public descriptions are the first members of our own. */
static const rt_verb *verb_of(const rt_verb_info *info)
{
    return (const rt_verb *)info;
}

const rt_format_info *rt_verb_format_at(const rt_verb_info *verb, size_t index)
{
    const rt_output *output = verb_of(verb)->outputs;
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
    for (const rt_output *output = verb_of(verb)->outputs; output->info.name; output++)
        if (options_of(verb_of(verb), output) >> index & 1)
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
    const rt_output *output = choose_output(verb_of(verb), options, error);
    return output && options_suit(verb_of(verb), output, options, error) ? &output->info : NULL;
}

rt_options *rt_options_for(const rt_options *options, const char *verb, const char *format)
{
    const rt_verb *found = verb_of(rt_verb_find(verb, NULL));
    const rt_output *output = found ? output_named(found, format, NULL) : NULL;
    rt_options *kept = rt_options_keep(rt_options_or_defaults(options),
                                       output ? options_of(found, output) & ~RT_WITH_FILE : 0);
    rt_options_set(kept, "format", format, NULL);
    return kept;
}

rt_document rt_job_document(const rt_job *job)
{
    return rt_document_begin(rt_document_writer_for(job->format), job->out,
                             RT_GIVEN(job->options, STANDALONE));
}

static rt_status run(const char *name, rt_input input, rt_job job, const rt_sink *sink)
{
    job.options = rt_options_or_defaults(job.options);
    const rt_verb_info *verb = rt_verb_find(name, job.error);
    const rt_output *output =
        verb ? (const rt_output *)rt_verb_format(verb, job.options, job.error) : NULL;
    bool other_is_longer = job.other && job.other->run.total.actions > job.trace->run.total.actions;
    const rt_trace *selected = other_is_longer ? job.other : job.trace;
    if (!output || (selected && !rt_select(selected, job.options, &job.selection, job.error)))
        return RT_REFUSED;
    if (!output->write || verb_of(verb)->input != input) {
        rt_fail(job.error, "this function cannot write %s as %s; see <rectree/verb.h>", name,
                output->info.name);
        return RT_REFUSED;
    }

    g_autofree rt_out *out = rt_out_new(sink);
    job.out = out;
    job.format = output->info.name;
    if (!output->write(&job))
        return RT_REFUSED;
    rt_out_flush(out);
    if (out->failed) {
        rt_fail(job.error, "the output could not be written");
        return RT_REFUSED;
    }
    bool at_fault = job.at_fault || (job.trace && rt_trace_at_fault(job.trace)) ||
                    (job.other && rt_trace_at_fault(job.other));
    return at_fault ? RT_AT_FAULT : RT_DONE;
}

rt_status rt_write(const char *verb, const rt_trace *trace, const rt_options *options,
                   const rt_sink *sink, rt_error *error)
{
    return run(verb, RT_ONE_TRACE, (rt_job){.trace = trace, .options = options, .error = error},
               sink);
}

rt_status rt_write_comparison(const rt_trace *left, const rt_trace *right,
                              const rt_options *options, const rt_sink *sink, rt_error *error)
{
    return run("compare", RT_TWO_TRACES,
               (rt_job){.trace = left, .other = right, .options = options, .error = error}, sink);
}

rt_status rt_write_verdicts(const char *const *words, const rt_options *options,
                            const rt_sink *sink, rt_error *error)
{
    return run("check", RT_FILES, (rt_job){.words = words, .options = options, .error = error},
               sink);
}
