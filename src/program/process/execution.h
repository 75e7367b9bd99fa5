/* Running a user's program as a child process. */
#ifndef RT_PROGRAM_PROCESS_EXECUTION_H
#define RT_PROGRAM_PROCESS_EXECUTION_H

#include "base/request.h"
#include "program/execution.h"
#include "program/process/child.h"

/* Runs the program to its end or to a limit, with the user's arguments after the launch's own. This
 * fills in the launch's standard files, and makes the log its first extra file. */
bool rt_execute(rt_execution *execution, rt_launch launch, const rt_request *request);

#endif
