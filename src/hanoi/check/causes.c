/* The usual reasons for a wrong list, each named only where the whole list bears it out. */
#include "hanoi/check/causes.h"

#include "base/count.h"

/* The peg to which the list takes a whole tower if its pegs alone are believed, or -1. */
static int goal_by_pegs_alone(const rt_summary *summary)
{
    const rt_replay *pegs_alone = &summary->pegs_alone;
    return pegs_alone->played == summary->moves ? rt_replay_goal(pegs_alone, pegs_alone->largest)
                                                : -1;
}

static char *off_by_one(const rt_summary *summary, const rt_puzzle *puzzle)
{
    unsigned moved = summary->pegs_alone.largest, disks = puzzle->disks;
    if (goal_by_pegs_alone(summary) < 0 ||
        rt_replay_shortest(&summary->pegs_alone) < summary->moves)
        return NULL;
    if (moved + 1 == disks && summary->first.move.disk == 2)
        return g_strdup(
            "the base case is off by one: it stops the recursion before disk 1 has moved");
    if (summary->disks == RT_UNKNOWN || (moved + 1 != disks && moved != disks + 1))
        return NULL;
    return g_strdup_printf(
        "the list is right for %u disk%s, not %u, as when the base case is off by one", moved,
        rt_plural(moved), disks);
}

static char *other_peg(const rt_summary *summary, const rt_puzzle *puzzle)
{
    int reached = rt_replay_goal(&summary->replay, puzzle->disks);
    if (summary->illegal.number || reached < 0 || reached == (int)puzzle->to)
        return NULL;
    return g_strdup_printf("the tower ends on %s, not on %s, as when the first call has the goal "
                           "and the spare peg the wrong way round",
                           puzzle->names[reached], puzzle->names[puzzle->to]);
}

static char *other_start(const rt_summary *summary, const rt_puzzle *puzzle)
{
    if (goal_by_pegs_alone(summary) < 0 || summary->pegs_alone.start == puzzle->from)
        return NULL;
    return g_strdup_printf("the list moves a tower that starts on %s",
                           puzzle->names[summary->pegs_alone.start]);
}

static char *other_rule(const rt_summary *summary, const rt_puzzle *puzzle)
{
    const rt_replay *pegs_alone = &summary->pegs_alone;
    const char *const *names = puzzle->names;
    bool simple = pegs_alone->shortest[RT_RULE_SIMPLE] == summary->moves;
    bool strict = pegs_alone->shortest[RT_RULE_STRICT] == summary->moves;
    if (goal_by_pegs_alone(summary) < 0 ||
        (summary->rule == RT_RULE_SIMPLE ? simple : !simple && !strict))
        return NULL;
    if (summary->rule == RT_RULE_SIMPLE)
        return strict ? g_strdup("the list keeps the strict rule, under which it is optimal")
                      : NULL;
    if (!(pegs_alone->pairs_used >> RT_MIDDLE_PEG & 1))
        return NULL;
    if (simple)
        return g_strdup(
            "the list is the solution for the simple rule, where any move between pegs is allowed");
    unsigned middle = pegs_alone->pairs_used & 1 ? 2 : 0;
    return g_strdup_printf(
        "the list is right if %s is the middle peg; if it is, say so with --pegs", names[middle]);
}

static char *wrong_labels(const rt_summary *summary, const rt_puzzle *puzzle)
{
    if (!summary->illegal.number || goal_by_pegs_alone(summary) < 0 ||
        summary->pegs_alone.largest >
            puzzle->disks + (summary->disks == RT_UNKNOWN ? RT_MAX_DISKS : 0))
        return NULL;
    return g_strdup("the pegs alone make a solution, so only the disks' numbers are wrong");
}

static char *backwards(const rt_summary *summary, const rt_puzzle *puzzle)
{
    (void)puzzle;
    if (!summary->illegal.number || !rt_summary_is_legal_backwards(summary))
        return NULL;
    return g_strdup("each move is printed backwards, with its source and its target exchanged");
}

static char *printed_twice(const rt_summary *summary, const rt_puzzle *puzzle)
{
    (void)puzzle;
    const rt_move *first_moves = summary->first_moves;
    if (summary->moves < 5 || memcmp(&first_moves[0], &first_moves[1], sizeof *first_moves) != 0 ||
        memcmp(&first_moves[3], &first_moves[4], sizeof *first_moves) != 0 ||
        memcmp(&first_moves[1], &first_moves[2], sizeof *first_moves) == 0)
        return NULL;
    return g_strdup("the smallest disk's moves come twice, as when the base case does not return");
}

static char *solver_bug(const rt_summary *summary, const rt_puzzle *puzzle)
{
    /* A right list that merely stops early may match a wrong solver by chance. But with two
     * disks, stopping early is all that a missing last call does. */
    if (rt_summary_moves_on_shortest_way(summary, puzzle) == summary->moves && puzzle->disks != 2)
        return NULL;
    return rt_find_solver_bug(summary, puzzle);
}

char *rt_find_cause(const rt_summary *summary, const rt_puzzle *puzzle)
{
    static char *(*const causes[])(const rt_summary *, const rt_puzzle *) = {
        off_by_one,   other_peg, other_start,   other_rule,
        wrong_labels, backwards, printed_twice, solver_bug};
    char *cause = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(causes) && !cause; i++)
        cause = causes[i](summary, puzzle);
    return cause;
}
