/* Runs one use of a verb. */
#include "verb/verb.h"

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
    if (!output->write || rt_verb_of(verb)->input != input) {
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
