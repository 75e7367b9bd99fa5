/* Turns one run of a solver's function into a table of its steps. */
#include "hanoi/solvers/listener.h"

struct rt_listener {
    rt_role roles[RT_PEG_COUNT]; /* by peg, in this call */
    rt_body body;
    unsigned steps;
};

bool rt_hear_test(rt_listener *listener, const char *test, bool holds)
{
    if (holds)
        listener->body.test = test;
    return holds;
}

void rt_hear_step(rt_listener *listener, const rt_statement *statement, rt_step_kind kind,
                  unsigned disks, const unsigned pegs[RT_PEG_COUNT])
{
    const rt_role *roles = listener->roles;
    listener->body.steps[listener->steps++] =
        (rt_step){kind, {roles[pegs[0]], roles[pegs[1]], roles[pegs[2]]}, disks, statement};
}

rt_body rt_solver_listen(const rt_solver *solver, unsigned n, unsigned src, unsigned dst)
{
    unsigned tmp = rt_spare_peg(src, dst);
    rt_listener listener = {0};
    listener.roles[src] = SRC;
    listener.roles[dst] = DST;
    listener.roles[tmp] = TMP;
    solver->body(&listener, n, src, dst, tmp);
    return listener.body;
}
