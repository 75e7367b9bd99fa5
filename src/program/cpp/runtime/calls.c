/* Matches each function that begins with the call that announced it. A C++ call cannot be put in a
 * block of its own, as a C call is: that would copy its result and end its temporaries early. So it
 * is the function's body that takes up the call's place, and gives it back. */
#include "program/cpp/runtime/cpp_runtime.h"

/* The calls that the running function has announced, the latest first. */
static _Thread_local rectree_call *waiting;

void rectree_announce(rectree_call *call)
{
    call->arrays = rectree_here.arrays;
    call->previous = waiting;
    waiting = call;
}

void rectree_withdraw(const rectree_call *call)
{
    rectree_here.arrays = call->arrays;
    waiting = call->previous;
}

static const rectree_target *target_of(const rectree_call *call, int function)
{
    for (const rectree_target *target = call->targets; target && target->function >= 0; target++)
        if (target->function == function)
            return target;
    return NULL;
}

/* Nobody announces an operator, a constructor, or a call that the library makes. */
static rectree_place take_call(int function)
{
    for (rectree_call *call = waiting; call; call = call->previous) {
        const rectree_target *target = target_of(call, function);
        if (target) {
            call->targets = NULL;
            return rectree_before(call->line, target->site, function, call->use, call->turn);
        }
    }
    return rectree_before(rectree_here.line, 0, -1, RT_DISCARDED, NULL);
}

/* The innermost of the running bodies whose remarks have not been made. */
static _Thread_local const rectree_body *watched;

/* A constructor may recurse by way of the library, as through emplace_back, and a destructor by
 * way of delete. */
static void watch(rectree_body *body)
{
    rectree_definition *remark = rectree_last_definition - body->remark;
    for (const rectree_body *outer = watched; outer && !remark->number; outer = outer->outer)
        remark->number = outer->remark == body->remark;
    if (remark->number)
        rectree_log->words[remark->logged_at] = RT_TAG_REMARK | 1U << RT_TAG_BITS;
    else
        watched = body;
}

void rectree_begin_body(rectree_body *body, int function, int remark)
{
    *body = (rectree_body){take_call(function), waiting, false, remark, watched};
    waiting = NULL;
    if (remark)
        watch(body);
}

void rectree_end_body(const rectree_body *body)
{
    if (body->result_is_unbuilt)
        rectree_here.use = RT_USED;
    rectree_after(&body->before);
    waiting = body->waiting;
    watched = body->outer;
}
