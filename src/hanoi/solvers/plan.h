/* A Hanoi trace stores no events, only a plan for each different call. */
#ifndef RT_HANOI_SOLVERS_PLAN_H
#define RT_HANOI_SOLVERS_PLAN_H

#include "hanoi/solvers/solver.h"
#include "hanoi/solvers/solvers.h"

enum { RT_MOST_BRANCHES = 2 };

/* What is known of a call before it runs. */
typedef struct {
    rt_body body;
    const rt_site *sites; /* one a step; a move's has only a line */
    const rt_value *args[RT_HANOI_ARITY];
    unsigned return_line;
    rt_tally size;
} rt_plan;

/* One way through the solver's function, as students see it. */
typedef struct {
    rt_body body;
    rt_site sites[RT_MAX_DISKS + 1][RT_MOST_STEPS]; /* by n if it is unrolled, else only at 0 */
} rt_branch;

typedef struct {
    rt_trace trace;
    const rt_solver *solver;
    rt_value pegs[RT_PEG_COUNT], numbers[RT_MAX_DISKS + 1];
    rt_plan plans[RT_MAX_DISKS + 1][RT_PEG_COUNT][RT_PEG_COUNT];     /* by n, src, dst */
    const char *moves[RT_MAX_DISKS + 1][RT_PEG_COUNT][RT_PEG_COUNT]; /* by disk, from, to */
    rt_branch branches[RT_MOST_BRANCHES];                            /* in the order of the code */
    unsigned branch_count;
    rt_site first_call;
} rt_hanoi;

/* Writes the code that students read, and fills in the functions, the branches and their sites. */
void rt_hanoi_list(rt_hanoi *hanoi, rt_language language);

/* The branch that takes those steps, or NULL if there are none. */
rt_branch *rt_hanoi_branch(rt_hanoi *hanoi, const rt_body *body);

void rt_hanoi_walk(const rt_trace *trace, rt_walk *walk);

#endif
