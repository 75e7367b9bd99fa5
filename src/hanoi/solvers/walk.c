/* Walking a Hanoi trace: takes each call's steps on three real stacks, or skips the call. */
#include "hanoi/solvers/plan.h"

#include <string.h>

/* One for each disk, source and target, and again for calls with n = 1; see describe. */
G_STATIC_ASSERT(RT_SHAPES > (RT_MAX_DISKS + 1) * RT_PEG_COUNT * RT_PEG_COUNT * 2);

typedef struct {
    const rt_hanoi *hanoi;
    rt_walk *walk;
} walker;

static void make_move(const walker *w, const rt_frame *frame, unsigned line, unsigned from,
                      unsigned to)
{
    unsigned disk = rt_pegs_move(&w->walk->position.pegs, from, to);
    rt_action action = {w->hanoi->moves[disk][from][to], NULL, line, {disk, from, to}};
    rt_walk_action(w->walk, frame, &action);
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

static void walk_call(const walker *w, rt_frame *frame, unsigned n, unsigned src, unsigned dst,
                      unsigned tmp)
{
    const rt_plan *plan = &w->hanoi->plans[n][src][dst];
    describe(frame, plan, &w->walk->position.pegs, n, src, dst);
    if (!rt_walk_call(w->walk, frame)) {
        carry_tower(&w->walk->position.pegs, n, src, dst);
        rt_walk_return(w->walk, frame);
        return;
    }

    const unsigned peg[] = {[SRC] = src, [DST] = dst, [TMP] = tmp};
    rt_frame callee = {.parent = frame, .details = &rt_no_details};
    for (unsigned i = 0; plan->body.steps[i].kind != END && !w->walk->stopped; i++) {
        const rt_step *step = &plan->body.steps[i];
        if (rt_step_is_move(step)) {
            make_move(w, frame, plan->sites[i].line, peg[step->pegs[0]], peg[step->pegs[1]]);
        } else {
            callee.site = &plan->sites[i];
            callee.nth++;
            walk_call(w, &callee, step->disks, peg[step->pegs[SRC]], peg[step->pegs[DST]],
                      peg[step->pegs[TMP]]);
        }
    }
    rt_walk_return(w->walk, frame);
}

void rt_hanoi_walk(const rt_trace *trace, rt_walk *walk)
{
    const rt_hanoi *hanoi = (const rt_hanoi *)trace;
    const rt_puzzle *puzzle = trace->run.puzzle;
    rt_frame first = {.site = &hanoi->first_call, .nth = 1, .details = &rt_no_details};
    walk_call(&(walker){hanoi, walk}, &first, puzzle->disks, puzzle->from, puzzle->to,
              rt_spare_peg(puzzle->from, puzzle->to));
}
