/* What one run of a user's program leaves behind, however it was run. */
#ifndef RT_PROGRAM_EXECUTION_H
#define RT_PROGRAM_EXECUTION_H

#include "program/log.h"

#include <glib.h>

/* The limits of a run, beside those of its log. */
enum {
    RT_CPU_SECONDS = 10,
    RT_ASLEEP_SECONDS = 60,
    RT_MEMORY_MIB = 2048,
    RT_STACK_MIB = 256,
    RT_FILE_MIB = 512,
};

enum { RT_MIB = 1 << 20 };

typedef struct rt_tracer rt_tracer;

typedef struct rt_execution {
    const rt_tracer *tracer;
    rt_log *log;
    const char *output; /* all that it wrote to standard output */
    size_t output_size;
    rt_end end;
    const char *crash;  /* why the system ended it, such as "it divided by zero"; or NULL */
    unsigned stack_mib; /* RT_STACK_MIB, unless the system allows less */
    char *code;         /* what ran, if that is not the file's text, as with a notebook; or NULL */
    char *omission;     /* a sentence on the parts of the file that did not run, or NULL */

    /* Gives back the memory of a part of the log that will not be read again. It may be NULL. */
    void (*release)(void *start, size_t size);
    void (*clear)(struct rt_execution *execution); /* frees the log and the output; or is NULL */
} rt_execution;

static inline void rt_execution_clear(rt_execution *execution)
{
    if (execution->clear)
        execution->clear(execution);
    g_free(execution->code);
    g_free(execution->omission);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_execution, rt_execution_clear)

#endif
