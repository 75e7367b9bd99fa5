/* Compiling a user's C or C++ file with probes in it, and running it. */
#ifndef RT_PROGRAM_C_COMPILE_H
#define RT_PROGRAM_C_COMPILE_H

#include "program/tracers.h"

/* Each list ends with NULL. */
typedef struct {
    const rt_tracer *tracer;
    const char *variable, *command; /* "CC", and what stands for it where it is not set */
    const char *remedy;             /* for a compiler that is missing */
    const char *language, *preprocessed_language; /* for -x */
    const char *probes;                           /* their header, among the tools */
    const char *const *flags;
    const char *dialect;         /* unless the user names one; NULL for the compiler's own */
    const char *other_dialect;   /* to try if the file does not compile in that */
    const char *const *linking;  /* what the runtime needs; it may be NULL */
    const char *const *supplied; /* headers to put before the user's file; it may be NULL */
    const char *call;            /* the code for a --call; NULL for the option's own text */
} rt_compiler;

bool rt_compile_and_run(const rt_compiler *compiler, const rt_request *request,
                        rt_execution *execution);

#endif
