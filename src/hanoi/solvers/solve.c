/* The recursion itself: one function that runs any variant's steps on three real stacks. */
#include "hanoi/solvers/hanoi.h"

#include <string.h>

typedef struct {
    const rt_hanoi *hanoi;
    rt_walk *walk;
} solver;

static void move(const solver *s, const rt_frame *frame, unsigned line, unsigned from, unsigned to)
{
    unsigned disk = rt_pegs_move(&s->walk->position.pegs, from, to);
    rt_action action = {s->hanoi->moves[disk][from][to], NULL, line, {disk, from, to}};
    rt_walk_action(s->walk, frame, &action);
}

/* All that a call does to the pegs, done without running it. */
static void carry_tower(rt_pegs *pegs, unsigned n, unsigned src, unsigned dst)
{
    unsigned char *tower = &pegs->disks[src][pegs->height[src] - n];
    memcpy(&pegs->disks[dst][pegs->height[dst]], tower, n);
    memset(tower, 0, n);
    pegs->height[src] = (unsigned char)(pegs->height[src] - n);
    pegs->height[dst] = (unsigned char)(pegs->height[dst] + n);
}

/* Fills in the rest of a frame whose caller has set its parent, site and nth. */
static void describe(rt_frame *frame, const rt_plan *plan, const rt_pegs *pegs, unsigned n,
                     unsigned src, unsigned dst)
{
    frame->args = plan->args;
    frame->size = plan->size;
    frame->return_line = plan->return_line;
    frame->disk = n > 0 ? pegs->disks[src][pegs->height[src] - n] : 0;
    /* A call for one disk takes whichever is on top, so n alone does not say what it does. */
    frame->shape = 1 + ((frame->disk * RT_PEG_COUNT + src) * RT_PEG_COUNT + dst) * 2 + (n == 1);
}

static void solve(const solver *s, rt_frame *frame, unsigned n, unsigned src, unsigned dst,
                  unsigned tmp)
{
    const rt_plan *plan = &s->hanoi->plans[n][src][dst];
    describe(frame, plan, &s->walk->position.pegs, n, src, dst);
    if (!rt_walk_call(s->walk, frame)) {
        carry_tower(&s->walk->position.pegs, n, src, dst);
        rt_walk_return(s->walk, frame);
        return;
    }

    const unsigned peg[] = {[SRC] = src, [DST] = dst, [TMP] = tmp};
    rt_frame callee = {.parent = frame};
    for (unsigned i = 0; plan->steps[i].kind != END && !s->walk->stopped; i++) {
        const rt_step *step = &plan->steps[i];
        if (rt_step_is_move(step)) {
            move(s, frame, plan->sites[i].line, peg[step->pegs[0]], peg[step->pegs[1]]);
        } else {
            callee.site = &plan->sites[i];
            callee.nth++;
            solve(s, &callee, rt_step_disks(step, n), peg[step->pegs[SRC]], peg[step->pegs[DST]],
                  peg[step->pegs[TMP]]);
        }
    }
    rt_walk_return(s->walk, frame);
}

void rt_hanoi_walk(const rt_trace *trace, rt_walk *walk)
{
    const rt_hanoi *hanoi = (const rt_hanoi *)trace;
    const rt_puzzle *puzzle = trace->run.puzzle;
    rt_frame first = {.site = &hanoi->first_call, .nth = 1};
    solve(&(solver){hanoi, walk}, &first, puzzle->disks, puzzle->from, puzzle->to,
          rt_spare_peg(puzzle->from, puzzle->to));
}
