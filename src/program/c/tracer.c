/* A user's C program: it is compiled with probes in it, and run. */
#include "program/c/compile.h"
#include "program/process/execution.h"
#include "program/tracers.h"

static bool run(const rt_request *request, rt_execution *execution)
{
    g_auto(rt_fd) program = rt_compile_c(request);
    rt_launch launch = {.file = RT_SECOND_EXTRA_PATH,
                        .argv = (const char *const[]){request->name, NULL},
                        .extra[1] = program,
                        .remedy = "CC must name a compiler for this machine"};
    return program >= 0 && rt_execute(execution, launch, request);
}

const rt_tracer rt_c_tracer = {
    .language = RT_C,
    .title = "C",
    .extensions = (const char *const[]){".c", NULL},
    .subject = {"FILE.c", "[-- ARGS]", "Your C program, unchanged."},
    .run = run,
    .logs_undefined_values = true,
};
