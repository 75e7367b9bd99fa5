/* In place of the tracers that need a compiler. Each says how its run gets into the playground. */
#include "program/tracers.h"

#include <string.h>

static bool refuse(const rt_request *request, rt_execution *execution)
{
    const char *name = request->name;
    g_autofree char *word = strpbrk(name, " '\"()&;$") ? g_shell_quote(name) : g_strdup(name);
    return rt_fail(request->error,
                   "the playground has no %s compiler; save the run with the installed command, "
                   "`rectree trace %s -o run.jsonl`, and open that file here; or paste the moves "
                   "that the program prints, to have them checked",
                   execution->tracer->title, word);
}

#define REFUSING(language_title, extension, ...)                                                   \
    {                                                                                              \
        .title = (language_title), .extensions = (const char *const[]){extension, __VA_ARGS__},    \
        .subject = {"FILE" extension, "", "Only with the installed command."}, .run = refuse       \
    }

const rt_tracer rt_c_tracer = REFUSING("C", ".c", NULL);
const rt_tracer rt_cpp_tracer = REFUSING("C++", ".cpp", ".cc", ".cxx", ".c++", NULL);
const rt_tracer rt_java_tracer = REFUSING("Java", ".java", NULL);
