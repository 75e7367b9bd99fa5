/* One run of a user's program, in either language, and what it leaves behind. */
#ifndef RT_PROGRAM_PROCESS_EXECUTION_H
#define RT_PROGRAM_PROCESS_EXECUTION_H

#include "base/request.h"
#include "program/log.h"
#include "program/process/child.h"

enum { RT_ASLEEP_SECONDS = 60, RT_MEMORY_MIB = 2048 };

typedef struct {
    rt_log *log;
    const char *output; /* all that it wrote to standard output */
    size_t output_size;
    int status; /* as wait() gives it */
    rt_end end;
} rt_execution;

/* Runs the program to its end or to a limit. This fills in the launch's standard files, and makes
 * the log its first extra file.  */
bool rt_execute(rt_execution *execution, rt_launch launch, const rt_request *request);

void rt_execution_clear(rt_execution *execution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_execution, rt_execution_clear)

#endif
