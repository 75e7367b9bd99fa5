/* The parameter that counts a solver's disks is the only one that falls by one. */
#include "program/counter.h"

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
