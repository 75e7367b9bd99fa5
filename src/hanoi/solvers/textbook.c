/* The Tower of Hanoi, solved as a textbook would solve it. Each function takes n disks from the peg
 * src to the peg dst, and may use the peg tmp.
 *
 * test(), call() and move() tell a listener what the function does; see listener.h. All else comes
 * from that: the frames, their counts, the code that students read, and the usual bugs. */
#include "hanoi/solvers/listener.h"

/* Clear the way, move the largest disk, and put the rest back on top. */
static void simple(rt_listener *listener, unsigned n, unsigned src, unsigned dst, unsigned tmp)
{
    if (test(n > 0)) {
        call(n - 1, src, tmp, dst);
        move(n, src, dst);
        call(n - 1, tmp, dst, src);
    }
}

/* Disks move only between neighbouring pegs. From one end to the other, the largest must stop on
 * the middle peg, so the rest get out of its way twice. */
static void strict(rt_listener *listener, unsigned n, unsigned src, unsigned dst, unsigned tmp)
{
    if (test(n > 0)) {
        call(n - 1, src, dst, tmp);
        move(n, src, tmp);
        call(n - 1, dst, src, tmp);
        move(n, tmp, dst);
        call(n - 1, src, dst, tmp);
    }
}

/* To or from the middle peg, src and dst are neighbours already, so each call picks its way. */
static void strict_anywhere(rt_listener *listener, unsigned n, unsigned src, unsigned dst,
                            unsigned tmp)
{
    if (test(n > 0 && tmp == MIDDLE)) {
        call(n - 1, src, dst, tmp);
        move(n, src, tmp);
        call(n - 1, dst, src, tmp);
        move(n, tmp, dst);
        call(n - 1, src, dst, tmp);
    } else if (test(n > 0)) {
        call(n - 1, src, tmp, dst);
        move(n, src, dst);
        call(n - 1, tmp, dst, src);
    }
}

/* The base case is one disk, and moving the largest is a call too. */
static void three_call(rt_listener *listener, unsigned n, unsigned src, unsigned dst, unsigned tmp)
{
    if (test(n == 1)) {
        move_top(src, dst);
    } else {
        call(n - 1, src, tmp, dst);
        call(1, src, dst, tmp);
        call(n - 1, tmp, dst, src);
    }
}

// clang-format off
static const rt_solver solvers[] = {
    {"simple",     "simpleHanoi", simple,          RT_RULE_SIMPLE, 0, RT_MAX_DISKS, RT_ANY_WAY,     false},
    {"strict",     "strictHanoi", strict,          RT_RULE_STRICT, 0, RT_MAX_DISKS, RT_END_TO_END,  false},
    {"strict",     "strictHanoi", strict_anywhere, RT_RULE_STRICT, 0, RT_MAX_DISKS, RT_ANY_WAY,     false},
    {"three-call", "hanoi",       three_call,      RT_RULE_SIMPLE, 1, RT_MAX_DISKS, RT_ANY_WAY,     false},
    {"unrolled",   "move",        three_call,      RT_RULE_SIMPLE, 1, 9,            RT_ANY_WAY,     true},
};
// clang-format on

const rt_solver *rt_solver_find(const char *subject, const rt_puzzle *puzzle)
{
    bool is_end_to_end = rt_spare_peg(puzzle->from, puzzle->to) == MIDDLE;
    const rt_solver *solver = solvers;
    while (strcmp(solver->subject, subject) != 0 ||
           (solver->way == RT_END_TO_END && !is_end_to_end))
        solver++;
    return solver;
}
