/* Reads a program's output as a move list, and plays it. */
#include "hanoi/check/find.h"

#include "base/options.h"
#include "hanoi/check/causes.h"
#include "hanoi/check/messages.h"

typedef struct {
    const char *text;
    GArray *moves;
    rt_summary summaries[2]; /* by rule, since only the whole list shows which it keeps */
} collection;

static void collect(const rt_listed_move *listed, const rt_reading *reading, void *data)
{
    collection *c = data;
    rt_listed_move move = *listed;
    move.text = c->text + listed->offset;
    g_array_append_val(c->moves, move);
    rt_summary_add(&c->summaries[RT_RULE_SIMPLE], listed, reading);
    rt_summary *strict = &c->summaries[RT_RULE_STRICT];
    bool uses_middle = move.move.from == RT_MIDDLE_PEG || move.move.to == RT_MIDDLE_PEG;
    if (uses_middle && strict->moves + 1 == c->moves->len)
        rt_summary_add(strict, listed, reading);
}

/* A whole run that never goes from end to end is meant to keep the strict rule. */
static rt_rule evident_rule(const collection *c)
{
    uint64_t moves = c->moves->len;
    bool fits = rt_disks_for_moves(RT_RULE_STRICT, moves) > 0 ||
                rt_disks_for_moves(RT_RULE_STRICT, 2 * moves) > 1;
    return fits && c->summaries[RT_RULE_STRICT].moves == moves ? RT_RULE_STRICT : RT_RULE_SIMPLE;
}

/* The pairs of three things, "1 2", "1 3" and "2 3", are also the solution for two disks. */
static bool solves_a_tower(const rt_summary *summary, const rt_reading *reading)
{
    const rt_replay *pegs_alone = &summary->pegs_alone;
    unsigned fewest_disks = reading->evidence == RT_BY_POSITION && !reading->has_words ? 3 : 2;
    return pegs_alone->played == summary->moves && pegs_alone->largest >= fewest_disks &&
           rt_replay_goal(pegs_alone, pegs_alone->largest) >= 0;
}

static char *doubt_of(const rt_summary *summary, const rt_reading *reading, bool solved)
{
    const rt_passage *guess = solved                    ? NULL
                              : reading->unmatched.line ? &reading->unmatched
                                                        : rt_summary_guess(summary, reading);
    const rt_passage *passage = reading->doubt.line ? &reading->doubt : guess;
    if (!passage)
        return NULL;
    g_autofree char *quote = rt_quote(passage->text, passage->length),
                    *advice = rt_reading_advice(reading);
    if (reading->doubt.line && reading->doubt_kind == RT_FOURTH_PEG)
        return rt_reading_doubt(reading);
    return g_strdup_printf("\"%s\" may or may not be a move; %s", quote, advice);
}

static rt_found_moves *describe(const rt_summary *summary, const rt_reading *reading, GArray *moves)
{
    rt_found_moves *found = g_new(rt_found_moves, 1);
    rt_summary_puzzle(summary, &found->puzzle);
    found->moves = g_array_ref(moves);
    found->names = g_new0(char *, RT_PEG_COUNT + 1);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        found->puzzle.names[peg] = found->names[peg] = g_strdup(reading->names[peg]);
    found->all_legal = !summary->illegal.number;
    found->solve_a_tower = solves_a_tower(summary, reading);
    bool solved = found->all_legal &&
                  rt_replay_goal(&summary->replay, found->puzzle.disks) == (int)found->puzzle.to;
    found->doubt = doubt_of(summary, reading, solved);
    found->cause = solved ? NULL : rt_find_cause(summary, &found->puzzle);
    return found;
}

rt_found_moves *rt_moves_find(const char *text, size_t size, const rt_options *options,
                              unsigned least_disks)
{
    char *const *given = options->text;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(rt_listed_move));
    collection c = {text, moves, {{0}}};
    for (rt_rule rule = RT_RULE_SIMPLE; rule <= RT_RULE_STRICT; rule++)
        c.summaries[rule] = (rt_summary){rule, RT_UNKNOWN, .from_name = given[RT_OPTION_FROM],
                                         .to_name = given[RT_OPTION_TO]};
    rt_hints hints = {(const char *const *)options->pegs, given[RT_OPTION_PATTERN]};
    g_autoptr(rt_reader) reader = rt_reader_new(hints, collect, &c);
    rt_reader_feed(reader, text, size);
    const rt_reading *reading = rt_reader_finish(reader);

    rt_summary *summary = &c.summaries[evident_rule(&c)];
    rt_puzzle evident = {0};
    rt_summary_puzzle(summary, &evident);
    if (least_disks > evident.disks)
        summary->disks = (int)least_disks;
    if (summary->to == (int)summary->replay.start)
        summary->to = RT_UNKNOWN;
    rt_found_moves *found = moves->len > 0 ? describe(summary, reading, moves) : NULL;
    rt_summary_clear(&c.summaries[RT_RULE_SIMPLE]);
    rt_summary_clear(&c.summaries[RT_RULE_STRICT]);
    return found;
}

void rt_found_moves_free(rt_found_moves *found)
{
    g_array_unref(found->moves);
    g_strfreev(found->names);
    g_free(found->doubt);
    g_free(found->cause);
    g_free(found);
}
