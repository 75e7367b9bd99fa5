/* A user's C++ program: it is compiled with probes in it, as a C program is, and run. */
#include "program/c/compile.h"
#include "program/cpp/judge.h"
#include "program/source_files.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

extern const rt_tracer rt_cpp_tracer;

static const rt_compiler compiler = {
    .tracer = &rt_cpp_tracer,
    .variable = "CXX",
    .command = "c++",
    .remedy = "install a C++ compiler, as by `apt install g++`, or name one in CXX",
    .language = "c++",
    .preprocessed_language = "c++-cpp-output",
    .probes = "probes.hpp",
    /* libclang may not know the built-in traits that a newer g++ has its library use. */
    .flags = LIST("-w", "-D_GLIBCXX_DO_NOT_USE_BUILTIN_TRAITS"),
    .dialect = "-std=gnu++17", /* a compiler's own may be older */
    .other_dialect = "-std=gnu++20",
    /* For runtime/library.c. */
    .linking = LIST("-Wl,--wrap=_Znwm,--wrap=_Znam,--wrap=_ZdlPv,--wrap=_ZdaPv,--wrap=_ZdlPvm",
                    "-Wl,--wrap=_ZdaPvm,--wrap=_ZNSt8ios_base15sync_with_stdioEb"),
};

static bool run(const rt_request *request, rt_execution *execution)
{
    g_autoptr(GString) source = g_string_new(NULL);
    if (!rt_read_source(request->name, source, request->error))
        return false;
    const char *call = request->options->text[RT_OPTION_CALL];
    g_auto(GStrv) headers = rt_judge_headers(source->str);
    g_autofree char *judges_call = headers && call ? rt_judge_call(call) : NULL;
    rt_compiler suited = compiler;
    suited.supplied = (const char *const *)headers;
    suited.call = judges_call;
    return rt_compile_and_run(&suited, request, execution);
}

const rt_tracer rt_cpp_tracer = {
    .language = RT_CPP,
    .title = "C++",
    .extensions = LIST(".cpp", ".cc", ".cxx", ".c++"),
    .subject = {"FILE.cpp", "[-- ARGS]", "Your C++ program, unchanged."},
    .run = run,
    .logs_undefined_values = true,
    .input_word = "input statement",
};
