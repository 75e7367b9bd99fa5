/* A user's C program: it is compiled with probes in it, and run. */
#include "program/c/compile.h"

extern const rt_tracer rt_c_tracer;

static const rt_compiler compiler = {
    .tracer = &rt_c_tracer,
    .variable = "CC",
    .command = "cc",
    .remedy = "install a C compiler such as gcc, or name one in CC",
    .language = "c",
    .preprocessed_language = "cpp-output",
    .probes = "probes.h",
    /* Newer compilers refuse what textbooks still teach. One ignores a flag that it does not know.
     */
    .flags = (const char *const[]){"-w", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
                                   "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
                                   "-Wno-return-type", NULL},
    .other_dialect = "-std=gnu17", /* the last in which `int f();` says nothing */
};

static bool run(const rt_request *request, rt_execution *execution)
{
    return rt_compile_and_run(&compiler, request, execution);
}

const rt_tracer rt_c_tracer = {
    .language = RT_C,
    .title = "C",
    .extensions = (const char *const[]){".c", NULL},
    .subject = {"FILE.c", "[-- ARGS]", "Your C program, unchanged."},
    .run = run,
    .logs_undefined_values = true,
    .input_word = "scanf",
};
