/* The verdict on one move list. */
#ifndef RT_HANOI_CHECK_VERDICT_H
#define RT_HANOI_CHECK_VERDICT_H

#include <rectree/trace.h>

#include "base/options.h"
#include "base/out.h"
#include "hanoi/check/summary.h"

typedef enum { RT_OPTIMAL, RT_SOLVED, RT_UNFINISHED, RT_ILLEGAL, RT_UNREADABLE } rt_grade;

/* What the lists are checked against. */
typedef struct {
    rt_rule rule;
    int disks; /* or RT_UNKNOWN */
    const rt_options *options;
} rt_task;

typedef struct {
    char *file; /* safe to show */
    rt_grade grade;
    rt_reader *reader;
    const rt_reading *reading;
    rt_summary summary;
    uint64_t line; /* of the fault, or 0 */
    char *quote;   /* that line, or NULL */
    char *reason;  /* why the list is not optimal, or NULL */

    /* The rest is not known of an unreadable list. */
    rt_puzzle puzzle;
    rt_count minimum;
    rt_pegs pegs;         /* before the illegal move, or at the end */
    uint64_t departs;     /* the first move that is not the shortest solution's, or 0 */
    rt_count frame;       /* that makes this move in the shortest solution, or 0 */
    rt_count right_event; /* that move's index there, or 0 */
    char *cause;          /* a likely one, or NULL */
    char *after;          /* the first line after the moves, or NULL */
    char *remark;         /* on a solution with a line left out or between unusual pegs, or NULL */
} rt_verdict;

/* Checks a file, or standard input for "-". If it cannot be opened or read, or is too long, the
 * verdict is "unreadable" and `error` says so too. The caller frees the verdict. */
rt_verdict *rt_verdict_new(const char *path, const rt_task *task, rt_out *out, rt_error *error);
void rt_verdict_free(rt_verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_verdict, rt_verdict_free)

const char *rt_grade_name(rt_grade grade);

/* The shortest solution of a readable list's puzzle. The caller frees it. */
rt_trace *rt_verdict_solution(const rt_verdict *verdict);

#endif
