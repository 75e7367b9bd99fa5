/* A solver's arguments: the one that counts the disks, and the three that are the pegs. */
#include "program/solver.h"

#include "program/entries.h"

static long whole_number(const rt_value *value)
{
    return value->kind == RT_NUMBER ? strtol(value->text, NULL, 10) : 0;
}

/* Only prompts and banners may come between. */
static bool next_call(rt_entries *entries, rt_entry *entry)
{
    enum { MOST_LINES = 16 };
    for (unsigned i = 0; i < MOST_LINES && rt_entries_next(entries, entry); i++)
        if (entry->tag != RT_TAG_PRINT)
            return entry->tag == RT_TAG_CALL;
    return false;
}

/* It is the only one that falls by one. */
rt_counter rt_counter_find(const rt_execution *execution, rt_recorder *recorder)
{
    g_autoptr(rt_entries) entries = rt_entries_new(execution, recorder);
    rt_entry entry;
    if (!next_call(entries, &entry))
        return (rt_counter){0};
    const rt_logged_function *callee = entry.site->callee;
    g_autofree long *before = g_new(long, callee->arity);
    for (unsigned i = 0; i < callee->arity; i++)
        before[i] = whole_number(entry.site->args[i].value);
    if (!next_call(entries, &entry) || entry.site->callee != callee)
        return (rt_counter){0};

    unsigned falling = 0, last = 0;
    for (unsigned i = 0; i < callee->arity; i++) {
        if (before[i] > 0 && whole_number(entry.site->args[i].value) == before[i] - 1) {
            falling++; /* pegs that are numbers may do so too */
            last = i;
        }
    }
    return falling == 1 ? (rt_counter){g_strdup(callee->parameters[last]), before[last]}
                        : (rt_counter){0};
}

/* A bit for the peg that the value names, or 0. */
static unsigned peg_bit(const rt_value *value, const char *const names[RT_PEG_COUNT])
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT && value->kind != RT_LIST; peg++)
        if (strcmp(value->text, names[peg]) == 0)
            return 1U << peg;
    return 0;
}

/* A bit for each parameter that is given a peg's name. */
static uint64_t peg_parameters(const rt_logged_site *site, const char *const names[RT_PEG_COUNT],
                               bool *has_all)
{
    uint64_t parameters = 0;
    unsigned pegs = 0;
    for (unsigned i = 0; i < MIN(site->callee->arity, 64); i++) {
        unsigned peg = peg_bit(site->args[i].value, names);
        parameters |= (uint64_t)(peg != 0) << i;
        pegs |= peg;
    }
    *has_all = pegs == (1U << RT_PEG_COUNT) - 1;
    return parameters;
}

bool rt_pegs_are_arguments(const rt_execution *execution, rt_recorder *recorder,
                           const char *const names[RT_PEG_COUNT])
{
    enum { ENOUGH_ENTRIES = 1000 };
    g_autoptr(rt_entries) entries = rt_entries_new(execution, recorder);
    const rt_logged_function *solver = NULL;
    uint64_t always_pegs = UINT64_MAX;
    rt_entry entry;
    for (unsigned i = 0; i < ENOUGH_ENTRIES && rt_entries_next(entries, &entry); i++) {
        if (entry.tag != RT_TAG_CALL)
            continue;
        bool has_all = false;
        uint64_t parameters = peg_parameters(entry.site, names, &has_all);
        solver = !solver && has_all ? entry.site->callee : solver;
        if (entry.site->callee == solver)
            always_pegs &= parameters;
    }
    return solver && __builtin_popcountll(always_pegs) >= RT_PEG_COUNT;
}
