/* What a program's first calls show of it as a Hanoi solver. */
#ifndef RT_PROGRAM_SOLVER_ARGUMENTS_H
#define RT_PROGRAM_SOLVER_ARGUMENTS_H

#include <rectree/recorder.h>

#include "program/process/execution.h"

/* The parameter that counts the disks. */
typedef struct {
    char *name; /* NULL if there is no telling which it is */
    long first; /* its value in the first call */
} rt_counter;

/* The caller frees the name. */
rt_counter rt_counter_find(const rt_execution *execution, rt_recorder *recorder);

/* Whether a function counts down one argument, and hands the three names on in three others. */
bool rt_pegs_are_arguments(const rt_execution *execution, rt_recorder *recorder,
                           const char *const names[RT_PEG_COUNT]);

#endif
