/* The four Hanoi subjects. The recursion is in solvers/textbook.c. */
#include "hanoi/hanoi.h"

#include "hanoi/solvers/solver.h"
#include "hanoi/solvers/solvers.h"

rt_trace *rt_open_hanoi(const rt_request *request)
{
    rt_puzzle puzzle = {0};
    if (!rt_options_puzzle(request->options, &puzzle, request->error))
        return NULL;

    const rt_solver *solver = rt_solver_find(request->name, &puzzle);
    rt_integer_rule rule = {"the number of disks", solver->fewest_disks, solver->most_disks,
                            solver->unrolled ? "for more, use three-call" : NULL};
    long long disks = 3;
    if (!rt_request_integers(request, &rule, &disks, 1))
        return NULL;

    puzzle.rule = solver->rule;
    puzzle.disks = (unsigned)disks;
    return rt_hanoi_solve(request->name, &puzzle, request->options->code);
}
