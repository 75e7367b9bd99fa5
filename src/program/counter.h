/* The parameter that counts a solver's disks, as the first two calls show it. */
#ifndef RT_COUNTER_H
#define RT_COUNTER_H

#include <rectree/recorder.h>

#include "program/execution.h"

typedef struct {
    char *name; /* NULL if there is no telling which it is */
    long first; /* its value in the first call */
} rt_counter;

/* The caller frees the name. */
rt_counter rt_counter_find(const rt_execution *execution, rt_recorder *recorder);

#endif
