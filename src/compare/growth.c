/* How the work of two runs grows with the size of the problem. */
#include "compare/growth.h"

typedef struct {
    const rt_comparison_plugin *puzzle; /* or NULL */
    bool strict, counts_moves;
    rt_count *work;
    bool seen[RT_SHAPES];
} measurer;

/* The size of a function's only argument, a number or a list; 0 if it has none. */
static unsigned argument_size(const rt_frame *frame)
{
    const rt_value *only = frame->site->arity == 1 ? frame->args[0] : NULL;
    rt_count size = only && only->kind == RT_LIST ? only->length : 0;
    if (only && only->kind == RT_NUMBER && !rt_count_parse(only->text, &size))
        return 0;
    return size <= RT_LARGEST_SIZE ? (unsigned)size : 0;
}

static unsigned size_of(const measurer *m, const rt_frame *frame)
{
    if (frame->ending != RT_RETURNED)
        return 0;
    return m->puzzle ? m->puzzle->pieces_solved(frame) : argument_size(frame);
}

/* The first call of a size is the one to trust: later ones may only look their answer up. But under
 * the strict rule calls of one size may have a near goal or a far one. A run has both kinds only if
 * its own goal is near, so there the shortest is the one that is like the run. */
static rt_next measure_frame(const rt_event *event, void *data)
{
    measurer *m = data;
    const rt_frame *frame = event->frame;
    if (event->kind != RT_CALL)
        return RT_GO_ON;
    if (frame->shape && m->seen[frame->shape])
        return RT_SKIP;
    m->seen[frame->shape] = true;
    unsigned size = size_of(m, frame);
    rt_count work = m->counts_moves ? frame->size.actions : frame->size.frames;
    bool shorter = m->strict && work < m->work[size];
    if (size > 0 && (m->work[size] == 0 || shorter))
        m->work[size] = work;
    return RT_GO_ON;
}

rt_growth rt_growth_of(const rt_trace *left, const rt_trace *right)
{
    const rt_trace *traces[] = {left, right};
    const rt_comparison_plugin *shared = rt_shared_plugin(left, right);
    rt_growth growth = {.names = {left->run.subject, right->run.subject},
                        .size_word = shared ? shared->pieces_word : "size",
                        .work_word = shared ? "moves" : "frames"};
    unsigned largest[RT_SIDES] = {0};
    for (size_t side = 0; side < RT_SIDES; side++) {
        const rt_comparison_plugin *puzzle = rt_comparison_plugin_of(traces[side]);
        measurer m = {.puzzle = puzzle,
                      .strict = puzzle && puzzle->is_strict(&traces[side]->run),
                      .counts_moves = shared != NULL,
                      .work = growth.work[side]};
        rt_trace_walk(traces[side], (rt_window){0}, measure_frame, &m);
        for (unsigned size = 1; size <= RT_LARGEST_SIZE; size++)
            largest[side] = m.work[size] ? size : largest[side];
    }
    growth.largest = largest[0] && largest[1] ? MAX(largest[0], largest[1]) : 0;
    return growth;
}
