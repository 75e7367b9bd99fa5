/* Starts the recording of a classic, with its code, and runs one again on other input. */
#include "classics/classic.h"

rt_recorder *rt_classic_recorder(const rt_request *request, const rt_classic *classic)
{
    rt_language language = request->options->code;
    rt_function function = {.name = classic->function,
                            .first_line = 1,
                            .goal = classic->goal,
                            .constant = classic->constant};
    for (const char *at = classic->code[language]; *at; at++)
        function.last_line += *at == '\n';

    rt_recorder *recorder = rt_recorder_new(request->name);
    rt_recorder_set_code(recorder, rt_syntaxes[language].name, classic->code[language]);
    rt_recorder_define(recorder, &function);
    return recorder;
}

rt_trace *rt_classic_again(rt_trace *(*open)(const rt_request *request), const rt_trace *trace,
                           const rt_options *options, const long long *numbers, size_t count)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(words, g_strdup_printf("%lld", numbers[i]));
    rt_options in_language = *options; /* the trace may have been opened with other options */
    in_language.code = rt_language_named(trace->run.language);
    return open(&(rt_request){trace->run.subject, (const char *const *)words->pdata, count,
                              .options = &in_language});
}

rt_trace *rt_classic_nearby(rt_trace *(*open)(const rt_request *request), const rt_trace *trace,
                            const rt_options *options, uint64_t turn)
{
    static const int steps[] = {0, -1, 1};
    long long n = g_ascii_strtoll(rt_trace_frame_at(trace, 1).args[0]->text, NULL, 10) +
                  steps[turn % G_N_ELEMENTS(steps)];
    return n >= 2 ? rt_classic_again(open, trace, options, &n, 1) : NULL;
}
