/* A user's Python program: the system's python3 runs it under the modules in this folder. */
#include "base/embedded.h"
#include "program/log_constants.h"
#include "program/process/execution.h"
#include "program/python/notebook.h"
#include "program/tracers.h"

extern const rt_embedded rt_embedded_start_py;

/* build.cmake lists every rectree_*.py. The names end with NULL. */
extern const char *const rt_embedded_python_names[];
extern const rt_embedded *const rt_embedded_python_modules[];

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

/* As start.py reads them. `cells` is a notebook's code, or NULL. */
static char *all_modules(const char *cells)
{
    g_autofree char *constants = constants_module();
    GString *text = g_string_new("rectree_constants\f");
    g_string_append(text, constants);
    for (size_t i = 0; rt_embedded_python_names[i]; i++)
        g_string_append_printf(text, "\f%s\f%s", rt_embedded_python_names[i],
                               rt_embedded_python_modules[i]->text);
    if (cells)
        g_string_append_printf(text, "\f\f%s", cells);
    return g_string_free(text, FALSE);
}

static bool run(const rt_request *request, rt_execution *execution)
{
    const rt_options *options = request->options;
    if (options->with || options->flags)
        return rt_fail(request->error,
                       "--%s is for C; a Python program's own modules are found in its folder",
                       options->with ? "with" : "flags");
    if (rt_is_notebook(request->name) && !rt_read_notebook(request, execution))
        return false;
    g_autofree char *text = all_modules(execution->code);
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
                        .excuses_time = true,
                        .remedy = "install Python 3.8 or later as python3"};
    return modules >= 0 && rt_execute(execution, launch, request);
}

const rt_tracer rt_python_tracer = {
    .language = RT_PYTHON,
    .title = "Python",
    .extensions = (const char *const[]){".py", RT_NOTEBOOK_EXTENSION, NULL},
    .subject = {"FILE.py", "[-- ARGS]", "Your Python program or .ipynb notebook, unchanged."},
    .run = run,
    .recursion_error = "RecursionError",
    .recursion_limit = ", which is Python's limit",
};
