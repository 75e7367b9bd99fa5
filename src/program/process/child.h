/* Child processes that cannot outlive us. */
#ifndef RT_PROGRAM_PROCESS_CHILD_H
#define RT_PROGRAM_PROCESS_CHILD_H

#include "program/process/files.h"

/* A child has its extra files under these numbers. */
enum { RT_EXTRA_FILES = 2, RT_FIRST_EXTRA_FD = 200 };
#define RT_FIRST_EXTRA_PATH "/proc/self/fd/200"
#define RT_SECOND_EXTRA_PATH "/proc/self/fd/201"

typedef struct {
    const char *file; /* to run, looked up on PATH; NULL for argv[0] */
    const char *const *argv;
    const char *const *environment; /* or NULL for ours */
    rt_fd in, out, err;             /* 0, 1 and 2 are ours */
    rt_fd extra[RT_EXTRA_FILES];    /* or 0 */
    bool ends_gracefully;           /* whether to let it remove its temporary files if we die */
    bool excuses_time;              /* whether it may outlast SIGXCPU: see rt_log's `excused` */
    const char *remedy;             /* for when it cannot be started */
} rt_launch;

typedef struct {
    GPid pid;       /* 0 if there is no child */
    rt_fd lifeline; /* a pipe to the child, which is signalled when it closes */
} rt_child;

/* The child runs within limits of time, stack and file size. */
bool rt_child_start(rt_child *child, const rt_launch *launch, rt_error *error);

bool rt_child_has_ended(const rt_child *child);

typedef struct {
    bool asleep; /* waiting for something, rather than computing */
    size_t memory_mib;
    double cpu_seconds;
} rt_child_state;

rt_child_state rt_child_state_of(const rt_child *child);

void rt_child_kill(const rt_child *child);

/* Waits for the child, ends all that it started, and returns its exit status; or, if a signal ended
 * it, minus the number of that. */
int rt_child_finish(rt_child *child);

#endif
