/* The Tower of Hanoi. A variant is a short table of steps (variants.c). One recursive function
 * runs it (solve.c), and the counts (plan.c) and the code that students read (listing.c) are made
 * from the same table, so they cannot disagree with what ran. */
#ifndef RT_HANOI_SOLVERS_HANOI_H
#define RT_HANOI_SOLVERS_HANOI_H

#include "hanoi/solvers/solvers.h"

enum { RT_MOST_STEPS = 5, RT_MOST_BRANCHES = 2, RT_HANOI_ARITY = 4 };

/* A frame's three peg parameters. */
typedef enum { SRC, DST, TMP } rt_role;

typedef enum { END, CALL_SMALLER, CALL_ONE, MOVE_N, MOVE_TOP } rt_step_kind;

/* A call passes three of the frame's pegs on as src, dst and tmp. A move goes between two. */
typedef struct {
    rt_step_kind kind;
    rt_role pegs[RT_PEG_COUNT];
} rt_step;

typedef enum { IF_ANY_DISKS, IF_END_TO_END, IF_ONE_DISK, OTHERWISE } rt_guard;

typedef struct {
    rt_guard guard;
    const rt_step *steps; /* up to END; NULL after the last branch */
} rt_branch;

typedef struct {
    const char *subject, *function;
    rt_rule rule;
    unsigned fewest_disks, most_disks;
    bool unrolled; /* one function for each n, with n in its name */
    rt_branch branches[RT_MOST_BRANCHES + 1];
} rt_variant;

/* The variant that a subject runs for this start and goal. */
const rt_variant *rt_variant_find(const char *subject, const rt_puzzle *puzzle);

/* The steps that a frame takes: those of the first branch whose guard holds, or none. */
const rt_step *rt_variant_steps(const rt_variant *variant, unsigned n, unsigned tmp);

/* What is known of a call before it runs. */
typedef struct {
    const rt_step *steps;
    const rt_site *sites; /* one a step; a move's has only a line */
    const rt_value *args[RT_HANOI_ARITY];
    unsigned return_line;
    rt_tally size;
} rt_plan;

typedef struct {
    rt_trace trace;
    const rt_variant *variant;
    rt_value pegs[RT_PEG_COUNT], numbers[RT_MAX_DISKS + 1];
    rt_plan plans[RT_MAX_DISKS + 1][RT_PEG_COUNT][RT_PEG_COUNT];      /* by n, src, dst */
    const char *moves[RT_MAX_DISKS + 1][RT_PEG_COUNT][RT_PEG_COUNT];  /* by disk, from, to */
    rt_site sites[RT_MAX_DISKS + 1][RT_MOST_BRANCHES][RT_MOST_STEPS]; /* by function, branch */
    rt_site first_call;
} rt_hanoi;

static inline bool rt_step_is_move(const rt_step *step)
{
    return step->kind == MOVE_N || step->kind == MOVE_TOP;
}

static inline unsigned rt_step_disks(const rt_step *call, unsigned n)
{
    return call->kind == CALL_ONE ? 1 : n - 1;
}

/* Writes the source code, and fills in the functions and the sites. */
void rt_hanoi_list(rt_hanoi *hanoi, rt_language language);

void rt_hanoi_walk(const rt_trace *trace, rt_walk *walk);

#endif
