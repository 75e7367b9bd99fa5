/* Plans each different call, from the smallest up. Knowing a call's size without running it is what
 * lets a walk skip. */
#include "hanoi/solvers/plan.h"

#include "hanoi/hanoi.h"

static rt_tally size_of(const rt_hanoi *hanoi, const rt_step *steps,
                        const unsigned peg[RT_PEG_COUNT])
{
    bool ghost = steps->kind == END;
    rt_tally size = {.frames = !ghost, .ghosts = ghost, .events = 2};
    for (const rt_step *step = steps; step->kind != END; step++) {
        if (rt_step_is_move(step)) {
            rt_tally_add(&size, &(rt_tally){.actions = 1, .events = 1});
            continue;
        }
        unsigned src = peg[step->pegs[SRC]], dst = peg[step->pegs[DST]];
        rt_tally_add(&size, &hanoi->plans[step->disks][src][dst].size);
    }
    return size;
}

static void find_lines(rt_hanoi *hanoi, rt_plan *plan, unsigned n)
{
    const rt_branch *branch = rt_hanoi_branch(hanoi, &plan->body);
    plan->return_line = hanoi->first_call.function->first_line + 1; /* a ghost fails the test */
    if (!branch)
        return;
    plan->sites = branch->sites[hanoi->solver->unrolled ? n : 0];
    for (unsigned i = 0; plan->body.steps[i].kind != END; i++)
        plan->return_line = plan->sites[i].line;
}

static void plan_call(rt_hanoi *hanoi, unsigned n, unsigned src, unsigned dst)
{
    const unsigned peg[] = {[SRC] = src, [DST] = dst, [TMP] = rt_spare_peg(src, dst)};
    rt_plan *plan = &hanoi->plans[n][src][dst];
    plan->body = rt_solver_listen(hanoi->solver, n, src, dst);
    plan->size = size_of(hanoi, plan->body.steps, peg);
    find_lines(hanoi, plan, n);

    const rt_value **arg = plan->args;
    if (!hanoi->solver->unrolled)
        *arg++ = &hanoi->numbers[n];
    for (rt_role role = SRC; role <= TMP; role++)
        *arg++ = &hanoi->pegs[peg[role]];

    hanoi->moves[n][src][dst] = rt_trace_own(
        &hanoi->trace, g_strconcat("Move disk ", hanoi->numbers[n].text, " from ",
                                   hanoi->pegs[src].text, " to ", hanoi->pegs[dst].text, NULL));
}

bool rt_hanoi_made(const rt_trace *trace)
{
    return trace->walk == rt_hanoi_walk;
}

rt_trace *rt_hanoi_solve(const char *subject, const rt_puzzle *puzzle, rt_language language)
{
    const rt_solver *solver = rt_solver_find(subject, puzzle);
    if (puzzle->disks < solver->fewest_disks || puzzle->disks > solver->most_disks)
        return NULL;

    rt_hanoi *hanoi = rt_trace_new(sizeof *hanoi, solver->subject);
    rt_trace *trace = &hanoi->trace;
    rt_run *run = &trace->run;
    trace->walk = rt_hanoi_walk;
    hanoi->solver = solver;
    rt_trace_set_puzzle(trace, puzzle);
    rt_hanoi_list(hanoi, language);

    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        hanoi->pegs[peg] = (rt_value){.kind = RT_STRING, .text = run->puzzle->names[peg]};
    for (unsigned n = solver->fewest_disks; n <= puzzle->disks; n++) {
        const char *digits = rt_trace_text(trace, rt_count_text(n).text);
        hanoi->numbers[n] = (rt_value){.kind = RT_NUMBER, .text = digits};
        for (unsigned src = 0; src < RT_PEG_COUNT; src++) {
            plan_call(hanoi, n, src, (src + 1) % RT_PEG_COUNT);
            plan_call(hanoi, n, src, (src + 2) % RT_PEG_COUNT);
        }
    }
    run->total = hanoi->plans[puzzle->disks][puzzle->from][puzzle->to].size;
    run->depth = puzzle->disks;
    run->roots = 1;
    return trace;
}
