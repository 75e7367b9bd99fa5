/* The ends of a program that did not mean to end: a crash or a limit. */
#include "program/c/runtime/runtime.h"

#include <limits.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { HANDLER_STACK = 1 << 16, STEPS_WATCHED = 200000 };

volatile int rectree_steps_left;

static _Thread_local sigjmp_buf *volatile guard;
static uintptr_t stack_base, stack_size;

/* Not safe in a handler, but the program is lost anyway, and its last output is worth saving. */
static void save_output(void)
{
    fflush_unlocked(stdout); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
}

void rectree_stop(rt_end end)
{
    rectree_log->end = end;
    save_output();
    _exit(EXIT_FAILURE);
}

bool rectree_survives(void (*work)(const void *data), const void *data)
{
    sigjmp_buf escape, *outer = guard;
    if (sigsetjmp(escape, 0)) {
        guard = outer;
        return false;
    }
    guard = &escape;
    work(data);
    guard = outer;
    return true;
}

static void touch_pages(const void *data)
{
    const extent *range = data;
    for (uintptr_t at = 0; at < range->size; at += PAGE - (range->start + at) % PAGE)
        (void)*(const volatile char *)(range->start + at);
}

bool rectree_readable(const void *start, size_t size)
{
    return rectree_survives(touch_pages, &(extent){.start = (uintptr_t)start, .size = size});
}

static rt_end cause_of_fault(const siginfo_t *info)
{
    uintptr_t address = (uintptr_t)info->si_addr, below_base = stack_base - address;
    if (info->si_code == SEGV_MAPERR && address < PAGE)
        return RT_END_NULL;
    return below_base > stack_size / 2 && below_base / 2 < stack_size ? RT_END_STACK : RT_END_PLAIN;
}

static void on_crash(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (guard)
        siglongjmp(*guard, 1);
    if (number == SIGSEGV)
        rectree_log->end = cause_of_fault(info);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    save_output();
    syscall(SYS_tkill, syscall(SYS_gettid), number); /* `raise` may be the program's own */
}

/* Where in an endless loop the time runs out is chance. So the program runs a little longer, and
 * the first line that its outermost busy call keeps coming to is taken for the loop's. */
void rectree_last_step(int line)
{
    static int level = INT_MAX, first_line;
    if (rectree_here.level < level || (rectree_here.level == level && line < first_line)) {
        level = rectree_here.level;
        first_line = line;
    }
    rectree_log->line = (uint32_t)first_line;
    if (--rectree_steps_left == 0)
        rectree_stop(RT_END_TIME);
}

static void on_time_up(int number)
{
    (void)number;
    rectree_log->end = RT_END_TIME;
    rectree_steps_left = STEPS_WATCHED;
}

void rectree_catch_signals(void)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    static char handler_stack[HANDLER_STACK];
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    stack_size = limit.rlim_cur;
    stack_base = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);

    struct sigaction crash = {.sa_sigaction = on_crash,
                              .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &crash, NULL);
    sigaction(SIGXCPU, &(struct sigaction){.sa_handler = on_time_up, .sa_flags = SA_RESTART}, NULL);
}
