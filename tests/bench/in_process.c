/* in_process VERB FORMAT WORD...: prints the seconds that the job takes through the library, in a
 * process that is already running. That is the best of as many tries as fit in a short while. */
#include <rectree/rectree.h>

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WHILE_SECONDS 0.1

static bool discard(G_GNUC_UNUSED const void *bytes, G_GNUC_UNUSED size_t size,
                    G_GNUC_UNUSED void *data)
{
    return true;
}

static rt_status run(const char *verb, const char *const *words, const rt_options *options,
                     rt_error *error)
{
    const rt_sink sink = {.write = discard};
    rt_trace *traces[2] = {NULL, NULL};
    rt_status status = RT_REFUSED;
    if (strcmp(verb, "check") == 0)
        status = rt_write_verdicts(words, options, &sink, error);
    else if (strcmp(verb, "compare") == 0 && rt_trace_open_pair(words, options, traces, error))
        status = rt_write_comparison(traces[0], traces[1], options, &sink, error);
    else if ((traces[0] = rt_trace_open(words, options, error)))
        status = rt_write(verb, traces[0], options, &sink, error);
    rt_trace_free(traces[0]);
    rt_trace_free(traces[1]);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    rt_error error = {0};
    rt_options *options = rt_options_for(NULL, argv[1], argv[2]);
    g_autoptr(GTimer) timer = g_timer_new();
    double best = G_MAXDOUBLE, start = 0;
    while (start < WHILE_SECONDS &&
           run(argv[1], (const char *const *)argv + 3, options, &error) != RT_REFUSED) {
        double end = g_timer_elapsed(timer, NULL);
        best = MIN(best, end - start);
        start = end;
    }
    rt_options_free(options);
    if (*error.message) {
        fprintf(stderr, "%s\n", error.message);
        return RT_REFUSED;
    }
    printf("%f\n", best);
    return EXIT_SUCCESS;
}
