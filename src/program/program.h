/* What the subjects in C and in Python share: from a command that writes a log, to a trace. */
#ifndef RT_PROGRAM_PROGRAM_H
#define RT_PROGRAM_PROGRAM_H

#include "base/request.h"
#include "program/process/child.h"
#include "trace/trace.h"

rt_trace *rt_open_c_program(const rt_request *request);
rt_trace *rt_open_python_program(const rt_request *request);

/* The text of the user's file, or NULL. */
char *rt_program_source(const rt_request *request);

/* Runs the command, with the user's arguments after its own, and records what it logs. */
rt_trace *rt_program_trace(const rt_request *request, const char *language, const char *source,
                           rt_launch launch);

/* Compiles the user's C file with probes in it. The result is a file in memory, or -1. */
rt_fd rt_program_compile(const rt_request *request);

#endif
