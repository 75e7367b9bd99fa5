/* A user's Python program: the system's python3 runs it under the modules in this folder. */
#include "base/embedded.h"
#include "program/log_constants.h"
#include "program/process/execution.h"
#include "program/tracers.h"

extern const rt_embedded rt_embedded_start_py, rt_embedded_rectree_log_py,
    rt_embedded_rectree_values_py, rt_embedded_rectree_functions_py, rt_embedded_rectree_uses_py,
    rt_embedded_rectree_probes_py, rt_embedded_rectree_returns_py, rt_embedded_rectree_output_py,
    rt_embedded_rectree_tracer_py, rt_embedded_rectree_interpreter_py, rt_embedded_rectree_run_py;

/* The module that rectree_constants.pyi describes. */
static char *constants_module(void)
{
    GString *text = g_string_new(NULL);
    for (const rt_log_constant *constant = rt_embedded_log_constants; constant->name; constant++) {
        if (constant->text)
            g_string_append_printf(text, "%s = \"%s\"\n", constant->name, constant->text);
        else
            g_string_append_printf(text, "%s = %zu\n", constant->name, constant->number);
    }
    return g_string_free(text, FALSE);
}

/* As start.py reads them. Each comes after those that it imports. */
static char *all_modules(void)
{
    g_autofree char *constants = constants_module();
    return g_strjoin(
        "\f",
        // clang-format off
        "rectree_constants", constants,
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
}

static bool run(const rt_request *request, rt_execution *execution)
{
    const rt_options *options = request->options;
    g_autofree char *text = all_modules();
    g_auto(rt_fd) modules = rt_memory_file_of(text, request->error);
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
    return modules >= 0 && rt_execute(execution, launch, request);
}

const rt_tracer rt_python_tracer = {
    .language = RT_PYTHON,
    .title = "Python",
    .extensions = (const char *const[]){".py", NULL},
    .subject = {"FILE.py", "[-- ARGS]", "Your Python program, unchanged."},
    .run = run,
    .recursion_error = "RecursionError",
};
