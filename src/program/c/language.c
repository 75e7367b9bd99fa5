/* A user's C program: it is compiled with probes in it, and run. */
#include "program/program.h"

rt_trace *rt_open_c_program(const rt_request *request)
{
    g_autofree char *source = rt_program_source(request);
    g_auto(rt_fd) program = source ? rt_program_compile(request) : -1;
    if (program < 0)
        return NULL;
    rt_launch launch = {.file = RT_SECOND_EXTRA_PATH,
                        .argv = (const char *const[]){request->name, NULL},
                        .extra[1] = program,
                        .remedy = "CC must name a compiler for this machine"};
    return rt_program_trace(request, "c", source, launch);
}
