/* Compiling a user's C file with probes in it. */
#ifndef RT_PROGRAM_C_COMPILE_H
#define RT_PROGRAM_C_COMPILE_H

#include "base/request.h"
#include "program/process/files.h"

/* The result is a file in memory, or -1. */
rt_fd rt_compile_c(const rt_request *request);

#endif
