/* A user's program as a subject. */
#ifndef RT_PROGRAM_PROGRAM_H
#define RT_PROGRAM_PROGRAM_H

#include "program/tracers.h"
#include "trace/trace.h"

/* The request names a file for which there is a tracer. */
rt_trace *rt_open_program(const rt_request *request);

#endif
