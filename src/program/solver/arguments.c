/* A solver's arguments: the one that counts the disks, and the three that are the pegs. */
#include "program/solver/arguments.h"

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

/* The moves of a solver that is given "peg A" are read as moves from A. */
static bool has_name(const char *text, const char *name)
{
    const char *last_word = strrchr(text, ' ');
    return strcmp(text, name) == 0 || (last_word && strcmp(last_word + 1, name) == 0);
}

/* A bit for the peg that the value names, or 0. */
static unsigned peg_bit(const rt_value *value, const char *const names[RT_PEG_COUNT])
{
    for (unsigned peg = 0; peg < RT_PEG_COUNT && value->kind != RT_LIST; peg++)
        if (has_name(value->text, names[peg]))
            return 1U << peg;
    return 0;
}

enum { MOST_PARAMETERS = 16, ALL_PEGS = (1 << RT_PEG_COUNT) - 1 };

/* One call's arguments, as pegs and as numbers. */
typedef struct {
    const rt_logged_function *callee;
    unsigned arity, depth;
    unsigned pegs[MOST_PARAMETERS];
    long numbers[MOST_PARAMETERS];
} call;

static call call_of(const rt_entry *entry, const char *const names[RT_PEG_COUNT])
{
    const rt_logged_function *callee = entry->site->callee;
    call c = {
        .callee = callee, .arity = MIN(callee->arity, MOST_PARAMETERS), .depth = entry->depth};
    for (unsigned i = 0; i < c.arity; i++) {
        c.pegs[i] = peg_bit(entry->site->args[i].value, names);
        c.numbers[i] = whole_number(entry->site->args[i].value);
    }
    return c;
}

/* The pegs that a call is given, apart from its parameter `counter`. */
static unsigned pegs_of(const call *c, unsigned counter)
{
    unsigned pegs = 0;
    for (unsigned i = 0; i < c->arity; i++)
        pegs |= i == counter ? 0 : c->pegs[i];
    return pegs;
}

/* The first calls of the first function that is given all three pegs. */
static GArray *first_calls(rt_entries *entries, const char *const names[RT_PEG_COUNT])
{
    enum { ENOUGH_ENTRIES = 1000 };
    GArray *calls = g_array_new(FALSE, FALSE, sizeof(call));
    rt_entry entry;
    for (unsigned i = 0; i < ENOUGH_ENTRIES && rt_entries_next(entries, &entry); i++) {
        if (entry.tag != RT_TAG_CALL)
            continue;
        call c = call_of(&entry, names);
        if (calls->len > 0 ? c.callee == g_array_index(calls, call, 0).callee
                           : pegs_of(&c, MOST_PARAMETERS) == ALL_PEGS)
            g_array_append_val(calls, c);
    }
    return calls;
}

/* Whether the calls make that argument smaller, and keep all three pegs in the others. A wrong
 * solver does so in only some of its calls. */
static bool counts_disks(const GArray *calls, unsigned counter)
{
    const call *first = &g_array_index(calls, call, 0);
    enum { CALLS_A_SOUND_ONE = 8 }; /* a peg that is lost stays lost in all the calls below */
    unsigned like_a_solver = 0;
    for (const call *c = first + 1; c < first + calls->len; c++)
        like_a_solver +=
            c->numbers[counter] < first->numbers[counter] && pegs_of(c, counter) == ALL_PEGS;
    return pegs_of(first, counter) == ALL_PEGS &&
           CALLS_A_SOUND_ONE * like_a_solver >= calls->len - 1;
}

/* A solver calls itself twice. If one call is missing, the other still leaves a peg in its place,
 * where three players who take turns all move up. */
static bool only_takes_turns(const GArray *calls)
{
    const call *first = &g_array_index(calls, call, 0);
    for (unsigned i = 1; i < calls->len; i++)
        if (first[i].depth <= first[i - 1].depth)
            return false;
    for (unsigned i = 0; i < first->arity && calls->len > 1; i++)
        if (first[0].pegs[i] && first[0].pegs[i] == first[1].pegs[i])
            return false;
    return calls->len > 1;
}

bool rt_pegs_are_arguments(const rt_execution *execution, rt_recorder *recorder,
                           const char *const names[RT_PEG_COUNT])
{
    g_autoptr(rt_entries) entries = rt_entries_new(execution, recorder);
    g_autoptr(GArray) calls = first_calls(entries, names);
    for (unsigned i = 0; calls->len > 0 && i < g_array_index(calls, call, 0).arity; i++)
        if (counts_disks(calls, i))
            return !only_takes_turns(calls);
    return false;
}
