/* What is kept of a list while it streams by, and the puzzle that this implies. */
#include "hanoi/check/game.h"

#include "hanoi/hanoi.h"

#include "base/options.h"

static void mark(rt_landmark *landmark, const rt_game *game, const rt_listed_move *listed)
{
    if (!landmark->number)
        *landmark = (rt_landmark){game->moves, listed->line, listed->move,
                                  rt_quote(listed->text, listed->length)};
}

static void unmark(rt_landmark *landmark)
{
    g_free(landmark->text);
    *landmark = (rt_landmark){0};
}

/* Pegs that are named for their roles set the task themselves, unless the user has set another. */
static void find_task(rt_game *game, const rt_reading *reading)
{
    const char *const *names = (const char *const *)reading->names;
    game->from = rt_peg_named(names, reading->order != RT_UNORDERED, game->from_name);
    game->to = rt_peg_named(names, reading->order != RT_UNORDERED, game->to_name);
    if (reading->order == RT_BY_ROLE && game->from <= 0 && !game->to_name) {
        game->from = game->from_name ? game->from : 0;
        game->to = RT_PEG_COUNT - 1;
    }
}

static void begin(rt_game *game, const rt_listed_move *listed, const rt_reading *reading)
{
    find_task(game, reading);
    unsigned source = listed->move.from;
    game->replay = rt_replay_begin(game->rule,
                                   game->disks == RT_UNKNOWN ? RT_MAX_DISKS : (unsigned)game->disks,
                                   game->from == RT_UNKNOWN ? source : (unsigned)game->from);
    game->loose = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, source);
    game->series.now = game->loose;
    game->line = listed->line - 1;
    mark(&game->first, game, listed);
}

/* Many programs solve the puzzle for several sizes, with a heading before each. */
static bool starts_again(const rt_game *game, const rt_listed_move *listed)
{
    const rt_replay *loose = &game->loose;
    bool after_break = listed->line - game->line > MAX(game->stride, 1);
    return after_break && loose->played == game->moves - 1 &&
           rt_replay_goal(loose, loose->largest) >= 0 && listed->move.disk <= 1;
}

/* After one move, a break is only the list's habit if the next is as long. */
static void watch_for_restart(rt_game *game, const rt_listed_move *listed)
{
    uint64_t stride = listed->line - game->line;
    if (game->moves == 3 && game->restart.number && stride >= game->stride)
        unmark(&game->restart);
    if (starts_again(game, listed))
        mark(&game->restart, game, listed);
    game->stride = stride;
    game->line = listed->line;
}

static bool stays_shortest(rt_replay *run, rt_move move)
{
    return rt_replay_move(run, move) && rt_replay_shortest(run) == run->played;
}

static void follow_series(rt_game *game, const rt_listed_move *listed)
{
    rt_series *s = &game->series;
    if (listed->move.from == s->now.start && rt_replay_goal(&s->now, s->now.largest) >= 0) {
        s->next = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, s->now.start);
        s->has_next = true;
        if (!s->has_restarted) {
            unmark(&s->second);
            mark(&s->second, game, listed);
        }
    }
    s->has_next = s->has_next && stays_shortest(&s->next, listed->move);
    if (stays_shortest(&s->now, listed->move))
        return;
    s->broken = !s->has_next;
    s->now = s->next;
    s->has_next = false;
    s->has_restarted = true;
}

/* A line that was misread makes a list go wrong within so many moves. */
static bool is_near(const rt_passage *guess, uint64_t move)
{
    enum { REACH = 4 };
    return guess->line && move <= guess->after + REACH;
}

void rt_game_play(rt_game *game, const rt_listed_move *listed, const rt_reading *reading)
{
    rt_move move = listed->move;
    if (++game->moves == 1)
        begin(game, listed, reading);
    if (game->moves <= RT_OPENING)
        game->opening[game->moves - 1] = move;
    if (move.disk != RT_NO_SUCH_DISK)
        game->largest_named = MAX(game->largest_named, move.disk);
    watch_for_restart(game, listed);
    if (!game->series.broken)
        follow_series(game, listed);
    if (game->loose.played == game->moves - 1)
        rt_replay_move(&game->loose, (rt_move){0, move.from, move.to});
    if (!game->illegal.number && !rt_replay_move(&game->replay, move))
        mark(&game->illegal, game, listed);
    if (game->replay.shortest[game->rule] < game->moves)
        mark(&game->stray, game, listed);
    bool goes_wrong = game->stray.number == game->moves || game->illegal.number == game->moves;
    if (goes_wrong && is_near(&reading->guess, game->moves))
        game->guess = reading->guess;
}

void rt_game_clear(rt_game *game)
{
    g_free(game->first.text);
    g_free(game->illegal.text);
    g_free(game->stray.text);
    g_free(game->restart.text);
    g_free(game->series.second.text);
}

const rt_passage *rt_game_guess(const rt_game *game, const rt_reading *reading)
{
    if (game->guess.line)
        return &game->guess;
    return !game->illegal.number && is_near(&reading->guess, game->moves) ? &reading->guess : NULL;
}

bool rt_game_is_legal_backwards(const rt_game *game)
{
    rt_replay replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, game->first.move.to);
    for (size_t i = 0; i < MIN(game->moves, RT_OPENING); i++) {
        rt_move move = game->opening[i];
        if (!rt_replay_move(&replay, (rt_move){move.disk, move.to, move.from}))
            return false;
    }
    return game->moves > RT_OPENING || rt_replay_goal(&replay, replay.largest) >= 0;
}

const rt_landmark *rt_game_second_run(const rt_game *game)
{
    if (game->restart.number)
        return &game->restart;
    /* A first or a last move that comes twice is a fault, and no run for one disk. */
    const rt_series *s = &game->series;
    bool doubled = s->now.largest == 1 ||
                   (s->second.number == 2 && game->opening[0].to == game->opening[1].to);
    bool whole = s->has_restarted && !s->broken && rt_replay_goal(&s->now, s->now.largest) >= 0;
    return whole && !doubled ? &s->second : NULL;
}

static unsigned count_disks(const rt_game *game)
{
    if (game->disks != RT_UNKNOWN)
        return (unsigned)game->disks;
    unsigned disks = MAX(game->replay.largest, 1);
    if (!game->illegal.number)
        return disks;
    if (game->loose.played == game->moves)
        return MAX(MAX(disks, game->largest_named), game->loose.largest);
    if (game->largest_named > 0)
        return MAX(disks, game->largest_named);
    unsigned fitting = rt_disks_for_moves(game->rule, game->moves);
    disks = MAX(disks, fitting ? fitting : rt_disks_for_moves(RT_RULE_SIMPLE, game->moves));
    /* The illegal move may be the first to lift a disk, which must then be there. */
    bool lifts = game->illegal.move.from == game->replay.start && !fitting;
    return lifts ? MAX(disks, rt_pegs_top(&game->replay.pegs, game->replay.start)) : disks;
}

/* Of the shortest solution. */
static rt_move first_move(const rt_puzzle *puzzle)
{
    unsigned from = puzzle->from, to = puzzle->to;
    if (puzzle->rule == RT_RULE_STRICT && from != RT_MIDDLE_PEG)
        return (rt_move){1, from, RT_MIDDLE_PEG};
    return (rt_move){1, from, puzzle->disks % 2 == 1 ? to : rt_spare_peg(from, to)};
}

/* Where the tower ends, or else where the first move was heading. */
static unsigned guess_goal(const rt_game *game, rt_puzzle puzzle)
{
    const rt_replay *whole = game->loose.played == game->moves ? &game->loose : &game->replay;
    int reached = rt_replay_goal(whole, puzzle.disks);
    if (reached < 0 && whole == &game->loose && whole->largest > 1)
        reached = rt_replay_goal(whole, whole->largest); /* a tower of another height */
    if (reached >= 0 && (unsigned)reached != puzzle.from)
        return (unsigned)reached;
    puzzle.to = puzzle.from == RT_PEG_COUNT - 1 ? 0 : RT_PEG_COUNT - 1;
    unsigned other = rt_spare_peg(puzzle.from, puzzle.to);
    bool has_begun = game->replay.played > 0;
    return has_begun && game->first.move.to != first_move(&puzzle).to ? other : puzzle.to;
}

void rt_game_puzzle(const rt_game *game, rt_puzzle *puzzle)
{
    puzzle->rule = game->rule;
    puzzle->disks = count_disks(game);
    puzzle->from = game->replay.start;
    puzzle->to = game->to == RT_UNKNOWN ? guess_goal(game, *puzzle) : (unsigned)game->to;
}

uint64_t rt_game_followed(const rt_game *game, const rt_puzzle *puzzle)
{
    return game->first.move.to == first_move(puzzle).to ? game->replay.shortest[puzzle->rule] : 0;
}
