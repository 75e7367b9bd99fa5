/* A solver, and the steps that it takes for one call. */
#ifndef RT_HANOI_SOLVERS_SOLVER_H
#define RT_HANOI_SOLVERS_SOLVER_H

#include <rectree/pegs.h>

enum { RT_MOST_STEPS = 5, RT_HANOI_ARITY = 4 };

typedef struct rt_listener rt_listener;

typedef struct {
    const char *subject, *function; /* as users name it, and as its code does */
    void (*body)(rt_listener *listener, unsigned n, unsigned src, unsigned dst, unsigned tmp);
    rt_rule rule;
    unsigned fewest_disks, most_disks;
    enum { RT_ANY_WAY, RT_END_TO_END } way;
    bool unrolled; /* shown as one function for each n, with n in its name */
} rt_solver;

/* The solver that a subject runs for this start and goal. */
const rt_solver *rt_solver_find(const char *subject, const rt_puzzle *puzzle);

/* A frame's three peg parameters. */
typedef enum { SRC, DST, TMP } rt_role;

typedef enum { END, CALL, MOVE } rt_step_kind;

/* A call or a move as it stands in textbook.c. */
typedef struct {
    unsigned line;
    const char *arguments[RT_HANOI_ARITY + 1]; /* ends with NULL */
} rt_statement;

/* A call passes three of the frame's pegs on as src, dst and tmp. A move goes between two. */
typedef struct {
    rt_step_kind kind;
    rt_role pegs[RT_PEG_COUNT];
    unsigned disks; /* of a call */
    const rt_statement *statement;
} rt_step;

typedef struct {
    const char *test;                 /* the one that held, as it is written; or NULL */
    rt_step steps[RT_MOST_STEPS + 1]; /* up to END */
} rt_body;

/* Runs the solver's function for one call, but not the calls that it makes. */
rt_body rt_solver_listen(const rt_solver *solver, unsigned n, unsigned src, unsigned dst);

static inline bool rt_step_is_move(const rt_step *step)
{
    return step->kind == MOVE;
}

#endif
