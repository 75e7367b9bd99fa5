/* A call through a pointer hides from the syntax whether a function recurses. The run shows it: the
 * function is on the stack twice, or between two frames of another. */
#include "program/c/runtime/runtime.h"

/* The function of each open frame, outermost first. */
static int stack[RT_LOG_DEPTH];

/* How many of those are not known to recurse. Mostly none is, and there is nothing to find out. */
static unsigned unproven;

static void show_only_those_that_recurse(void)
{
    for (rectree_definition *f = rectree_definitions; f->tag == RT_TAG_FUNCTION; f++) {
        unsigned flags = f->recurses ? f->number & ~(unsigned)RT_HIDDEN : f->number | RT_HIDDEN;
        rectree_log->words[f->logged_at] = RT_TAG_FUNCTION | flags << RT_TAG_BITS;
    }
}

/* Returns whether any of the frames from the top to that function's was not known to recurse. */
static bool mark_cycle(int function, int depth)
{
    bool news = false;
    do {
        rectree_definition *f = &rectree_definitions[stack[--depth]];
        news |= !f->recurses;
        unproven -= f->recurses ? 0 : f->open_frames;
        f->recurses = true;
    } while (stack[depth] != function && depth > 0);
    return news;
}

void rectree_push(int function, int depth)
{
    rectree_definition *f = &rectree_definitions[function];
    stack[depth] = function;
    unproven += !f->recurses;
    if (++f->open_frames > 1 && unproven > 0 && mark_cycle(function, depth))
        show_only_those_that_recurse();
}

void rectree_pop(int depth)
{
    rectree_definition *f = &rectree_definitions[stack[depth]];
    f->open_frames--;
    unproven -= !f->recurses;
}
