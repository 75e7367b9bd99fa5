/* From what a program has logged to the events of a trace. */
#ifndef RT_PROGRAM_PLAYER_H
#define RT_PROGRAM_PLAYER_H

#include <rectree/recorder.h>

#include "base/request.h"
#include "program/execution.h"

/* Also sets the outcome. Fails if the program ran to its end without a recorded call. */
bool rt_play_log(const rt_request *request, const rt_execution *execution, rt_recorder *recorder);

#endif
