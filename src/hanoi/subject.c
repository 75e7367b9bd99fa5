/* The four Hanoi subjects. The recursion is in src/hanoi. */
#include "hanoi/hanoi.h"

#include "hanoi/solvers/hanoi.h"

rt_trace *rt_open_hanoi(const rt_request *request)
{
    rt_puzzle puzzle = {0};
    if (!rt_options_puzzle(request->options, &puzzle, request->error))
        return NULL;

    const rt_variant *variant = rt_variant_find(request->name, &puzzle);
    rt_integer_rule rule = {"the number of disks", variant->fewest_disks, variant->most_disks,
                            variant->unrolled ? "for more, use three-call" : NULL};
    long long disks = 3;
    if (!rt_request_integers(request, &rule, &disks, 1))
        return NULL;

    puzzle.rule = variant->rule;
    puzzle.disks = (unsigned)disks;
    return rt_hanoi_solve(request->name, &puzzle, request->options->code);
}
