/* How the work of two runs grows with the size of the problem. */
#include "compare/growth.h"

typedef struct {
    const rt_run *run;
    bool counts_moves;
    rt_count *work;
    bool seen[RT_SHAPES];
} gauge;

/* 0 for a frame that has no size. */
static unsigned size_of(const rt_run *run, const rt_frame *frame)
{
    if (run->puzzle) /* a call that moves one large disk solves no puzzle */
        return frame->disk == 1 || frame->size.actions > 1 ? frame->disk : 0;
    const rt_value *only = frame->site->arity == 1 ? frame->args[0] : NULL;
    rt_count size = only && only->kind == RT_LIST ? only->length : 0;
    if (only && only->kind == RT_NUMBER && !rt_count_parse(only->text, &size))
        return 0;
    return size <= RT_LARGEST_SIZE ? (unsigned)size : 0;
}

/* Under the strict rule a tower takes half as long to or from the middle peg. Such a run has calls
 * of both kinds, and the shorter are like the run itself. Elsewhere the first call of a size is
 * the one to trust: later ones may only look their answer up. */
static rt_next gauge_frame(const rt_event *event, void *data)
{
    gauge *g = data;
    const rt_frame *frame = event->frame;
    if (event->kind != RT_CALL)
        return RT_GO_ON;
    if (frame->shape && g->seen[frame->shape])
        return RT_SKIP;
    g->seen[frame->shape] = true;
    unsigned size = frame->ending == RT_RETURNED ? size_of(g->run, frame) : 0;
    rt_count work = g->counts_moves ? frame->size.actions : frame->size.frames;
    bool shorter = g->run->puzzle && g->run->puzzle->rule == RT_RULE_STRICT && work < g->work[size];
    if (size > 0 && (g->work[size] == 0 || shorter))
        g->work[size] = work;
    return RT_GO_ON;
}

rt_growth rt_growth_of(const rt_trace *left, const rt_trace *right)
{
    const rt_trace *traces[] = {left, right};
    bool pegs = left->run.puzzle && right->run.puzzle;
    rt_growth growth = {.names = {left->run.subject, right->run.subject},
                        .size_word = pegs ? "disks" : "size",
                        .work_word = pegs ? "moves" : "frames"};
    unsigned largest[RT_SIDES] = {0};
    for (size_t side = 0; side < RT_SIDES; side++) {
        gauge g = {.run = &traces[side]->run, .counts_moves = pegs, .work = growth.work[side]};
        rt_trace_walk(traces[side], (rt_window){0}, gauge_frame, &g);
        for (unsigned size = 1; size <= RT_LARGEST_SIZE; size++)
            largest[side] = g.work[size] ? size : largest[side];
    }
    growth.largest = largest[0] && largest[1] ? MAX(largest[0], largest[1]) : 0;
    return growth;
}
