/* Logs the variables of a call and of an ending, within a budget. Work is counted in items, and not
 * timed, so that every run is cut alike. A value's allowance is a share of what is left: as a run
 * spends, its values get shorter, until they cost no more than its calls earn. */
#include "program/c/runtime/runtime.h"

enum {
    FIRST_BUDGET = 12 << 20,
    EARNED_BY_A_CALL = 4,
    SHARES = 256,
    LARGEST_ALLOWANCE = 1 << 15,
    /* An ending needs the allowance that its call had, and may go so far into debt for that. */
    DEEPEST_DEBT = 1 << 20,
};

/* The linker makes these for the section, if anything is in it. */
extern const rectree_address __start_rectree_addresses[] __attribute__((weak));
extern const rectree_address __stop_rectree_addresses[] __attribute__((weak));

static long budget = FIRST_BUDGET;
static unsigned walks;

__attribute__((constructor(101))) static void find_outer_variables(void)
{
    for (const rectree_address *a = __start_rectree_addresses; a != __stop_rectree_addresses; a++)
        a->outer->at = a->at;
}

void rectree_spend(long items)
{
    budget -= items;
}

/* A power of two, so that it seldom changes. */
int rectree_allowance(void)
{
    int allowance = LARGEST_ALLOWANCE;
    while (allowance > 0 && allowance > budget / SHARES)
        allowance /= 2;
    return allowance;
}

/* The rest of the log is left for the calls themselves. */
bool rectree_affords_state(void)
{
    return rectree_log->used < RT_LOG_WORDS / 4;
}

void rectree_put_object(rectree_object object, int allowance, bool may_be_unset)
{
    const char *at = (const char *)object.at;
    if (!at || (may_be_unset && rectree_is_blank(at, object.layout->size))) {
        put_tag(RT_TAG_UNSET, 0);
        return;
    }
    if (!is_scalar(object.layout))
        rectree_make_room();
    walk w = {__builtin_frame_address(0), allowance, .number = ++walks};
    rectree_put_value(&w, at, object.layout);
}

void rectree_put_call(int allowance, const rectree_object *given, int count)
{
    budget += EARNED_BY_A_CALL;
    for (int i = 0; i < count; i++)
        rectree_put_object(given[i], allowance, false);
}

void rectree_put_state(int allowance, const rectree_object *state, int watched, int count)
{
    for (int i = 0; i < watched; i++)
        rectree_put_object(budget > -DEEPEST_DEBT ? state[i] : (rectree_object){0}, allowance,
                           true);
    for (int i = watched; i < count; i++)
        rectree_put_object(state[i], rectree_allowance(), true);
}
