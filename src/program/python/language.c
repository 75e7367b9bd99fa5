/* A user's Python program: the system's python3 runs it under the tracer of program/python/. */
#include "program/program.h"

#include "base/embedded.h"

extern const rt_embedded rt_embedded_start_py, rt_embedded_rectree_log_py,
    rt_embedded_rectree_values_py, rt_embedded_rectree_functions_py, rt_embedded_rectree_uses_py,
    rt_embedded_rectree_probes_py, rt_embedded_rectree_returns_py, rt_embedded_rectree_output_py,
    rt_embedded_rectree_tracer_py, rt_embedded_rectree_interpreter_py, rt_embedded_rectree_run_py;

/* Each comes after those that it imports. */
static rt_fd tracer_modules(rt_error *error)
{
    g_autofree char *text = g_strjoin(
        "\f",
        // clang-format off
        "rectree_log", rt_embedded_rectree_log_py.text,
        "rectree_values", rt_embedded_rectree_values_py.text,
        "rectree_functions", rt_embedded_rectree_functions_py.text,
        "rectree_uses", rt_embedded_rectree_uses_py.text,
        "rectree_probes", rt_embedded_rectree_probes_py.text,
        "rectree_returns", rt_embedded_rectree_returns_py.text,
        "rectree_output", rt_embedded_rectree_output_py.text,
        "rectree_tracer", rt_embedded_rectree_tracer_py.text,
        "rectree_interpreter", rt_embedded_rectree_interpreter_py.text,
        "rectree_run", rt_embedded_rectree_run_py.text,
        // clang-format on
        NULL);
    return rt_memory_file_of(text, error);
}

rt_trace *rt_open_python_program(const rt_request *request)
{
    const rt_options *options = request->options;
    g_autofree char *source = rt_program_source(request);
    g_auto(rt_fd) modules = source ? tracer_modules(request->error) : -1;
    if (modules < 0)
        return NULL;
    const char *call = options->text[RT_OPTION_CALL];
    g_autofree char *names = options->functions ? g_strjoinv(" ", options->functions) : NULL;
    /* The order of a set, and so of the calls, would otherwise change from run to run. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PYTHONHASHSEED", "0", FALSE);
    rt_launch launch = {.argv = (const char *const[]){"python3", "-B", "-c",
                                                      rt_embedded_start_py.text, call ? call : "",
                                                      names ? names : "", request->name, NULL},
                        .environment = (const char *const *)environment,
                        .extra[1] = modules,
                        .remedy = "install Python 3.8 or later as python3"};
    return rt_program_trace(request, "python", source, launch);
}
