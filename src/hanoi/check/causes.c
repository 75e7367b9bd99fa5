/* The usual reasons for a wrong list, each named only where the whole list bears it out. */
#include "hanoi/check/causes.h"

#include "base/count.h"

/* The peg to which the list takes a whole tower if its pegs alone are believed, or -1. */
static int loose_goal(const rt_game *game)
{
    const rt_replay *loose = &game->loose;
    return loose->played == game->moves ? rt_replay_goal(loose, loose->largest) : -1;
}

static char *off_by_one(const rt_game *game, const rt_puzzle *puzzle)
{
    unsigned moved = game->loose.largest, disks = puzzle->disks;
    if (loose_goal(game) < 0 || rt_replay_shortest(&game->loose) < game->moves)
        return NULL;
    if (moved + 1 == disks && game->first.move.disk == 2)
        return g_strdup(
            "the base case is off by one: it stops the recursion before disk 1 has moved");
    if (game->disks == RT_UNKNOWN || (moved + 1 != disks && moved != disks + 1))
        return NULL;
    return g_strdup_printf(
        "the list is right for %u disk%s, not %u, as when the base case is off by one", moved,
        rt_plural(moved), disks);
}

static char *other_peg(const rt_game *game, const rt_puzzle *puzzle)
{
    int reached = rt_replay_goal(&game->replay, puzzle->disks);
    if (game->illegal.number || reached < 0 || reached == (int)puzzle->to)
        return NULL;
    return g_strdup_printf("the tower ends on %s, not on %s, as when the first call has the goal "
                           "and the spare peg the wrong way round",
                           puzzle->names[reached], puzzle->names[puzzle->to]);
}

static char *other_start(const rt_game *game, const rt_puzzle *puzzle)
{
    if (loose_goal(game) < 0 || game->loose.start == puzzle->from)
        return NULL;
    return g_strdup_printf("the list moves a tower that starts on %s",
                           puzzle->names[game->loose.start]);
}

static char *other_rule(const rt_game *game, const rt_puzzle *puzzle)
{
    const rt_replay *loose = &game->loose;
    const char *const *names = puzzle->names;
    bool simple = loose->shortest[RT_RULE_SIMPLE] == game->moves;
    bool strict = loose->shortest[RT_RULE_STRICT] == game->moves;
    if (loose_goal(game) < 0 || (game->rule == RT_RULE_SIMPLE ? simple : !simple && !strict))
        return NULL;
    if (game->rule == RT_RULE_SIMPLE)
        return strict ? g_strdup("the list keeps the strict rule, under which it is optimal")
                      : NULL;
    if (!(loose->roads >> RT_MIDDLE_PEG & 1))
        return NULL;
    if (simple)
        return g_strdup(
            "the list is the solution for the simple rule, where any move between pegs is allowed");
    unsigned middle = loose->roads & 1 ? 2 : 0;
    return g_strdup_printf(
        "the list is right if %s is the middle peg; if it is, say so with --pegs", names[middle]);
}

static char *wrong_labels(const rt_game *game, const rt_puzzle *puzzle)
{
    if (!game->illegal.number || loose_goal(game) < 0 ||
        game->loose.largest > puzzle->disks + (game->disks == RT_UNKNOWN ? RT_MAX_DISKS : 0))
        return NULL;
    return g_strdup("the pegs alone make a solution, so only the disks' numbers are wrong");
}

static char *backwards(const rt_game *game, const rt_puzzle *puzzle)
{
    (void)puzzle;
    if (!game->illegal.number || !rt_game_is_legal_backwards(game))
        return NULL;
    return g_strdup("each move is printed backwards, with its source and its target exchanged");
}

static char *printed_twice(const rt_game *game, const rt_puzzle *puzzle)
{
    (void)puzzle;
    const rt_move *opening = game->opening;
    if (game->moves < 5 || memcmp(&opening[0], &opening[1], sizeof *opening) != 0 ||
        memcmp(&opening[3], &opening[4], sizeof *opening) != 0 ||
        memcmp(&opening[1], &opening[2], sizeof *opening) == 0)
        return NULL;
    return g_strdup("the smallest disk's moves come twice, as when the base case does not return");
}

static char *solver_bug(const rt_game *game, const rt_puzzle *puzzle)
{
    /* A right list that merely stops early may match a wrong solver by chance. But with two
     * disks, stopping early is all that a missing last call does. */
    if (rt_game_followed(game, puzzle) == game->moves && puzzle->disks != 2)
        return NULL;
    return rt_find_solver_bug(game, puzzle);
}

char *rt_find_cause(const rt_game *game, const rt_puzzle *puzzle)
{
    static char *(*const causes[])(const rt_game *, const rt_puzzle *) = {
        off_by_one,   other_peg, other_start,   other_rule,
        wrong_labels, backwards, printed_twice, solver_bug};
    char *cause = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(causes) && !cause; i++)
        cause = causes[i](game, puzzle);
    return cause;
}
