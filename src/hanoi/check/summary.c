/* What is kept of a list while it streams by, and the puzzle that this implies. */
#include "hanoi/check/summary.h"

#include "hanoi/hanoi.h"

#include "base/options.h"
#include "hanoi/check/messages.h"

static void note_first(rt_noted_move *noted, const rt_summary *summary,
                       const rt_listed_move *listed)
{
    if (!noted->number)
        *noted = (rt_noted_move){summary->moves, listed->line, listed->move,
                                 rt_quote(listed->text, listed->length)};
}

static void forget(rt_noted_move *noted)
{
    g_free(noted->text);
    *noted = (rt_noted_move){0};
}

/* Pegs that are named for their roles set the task themselves, unless the user has set another. */
static void find_task(rt_summary *summary, const rt_reading *reading)
{
    const char *const *names = (const char *const *)reading->names;
    summary->from = rt_peg_named(names, reading->order != RT_UNORDERED, summary->from_name);
    summary->to = rt_peg_named(names, reading->order != RT_UNORDERED, summary->to_name);
    if (reading->order == RT_BY_ROLE && summary->from <= 0 && !summary->to_name) {
        summary->from = summary->from_name ? summary->from : 0;
        summary->to = RT_PEG_COUNT - 1;
    }
}

static void begin(rt_summary *summary, const rt_listed_move *listed, const rt_reading *reading)
{
    find_task(summary, reading);
    unsigned source = listed->move.from;
    summary->replay = rt_replay_begin(
        summary->rule, summary->disks == RT_UNKNOWN ? RT_MAX_DISKS : (unsigned)summary->disks,
        summary->from == RT_UNKNOWN ? source : (unsigned)summary->from);
    summary->pegs_alone = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, source);
    summary->series.now = summary->pegs_alone;
    summary->line = listed->line - 1;
    note_first(&summary->first, summary, listed);
}

/* Many programs solve the puzzle for several sizes, with a heading before each. */
static bool starts_again(const rt_summary *summary, const rt_listed_move *listed)
{
    const rt_replay *pegs_alone = &summary->pegs_alone;
    bool after_break = listed->line - summary->line > MAX(summary->line_gap, 1);
    return after_break && pegs_alone->played == summary->moves - 1 &&
           rt_replay_goal(pegs_alone, pegs_alone->largest) >= 0 && listed->move.disk <= 1;
}

/* After one move, a break is only the list's habit if the next is as long. */
static void watch_for_restart(rt_summary *summary, const rt_listed_move *listed)
{
    uint64_t line_gap = listed->line - summary->line;
    if (summary->moves == 3 && summary->restart.number && line_gap >= summary->line_gap)
        forget(&summary->restart);
    if (starts_again(summary, listed))
        note_first(&summary->restart, summary, listed);
    summary->line_gap = line_gap;
    summary->line = listed->line;
}

static bool stays_shortest(rt_replay *run, rt_move move)
{
    return rt_replay_move(run, move) && rt_replay_shortest(run) == run->played;
}

static void follow_series(rt_summary *summary, const rt_listed_move *listed)
{
    rt_series *s = &summary->series;
    if (listed->move.from == s->now.start && rt_replay_goal(&s->now, s->now.largest) >= 0) {
        s->next = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, s->now.start);
        s->has_next = true;
        if (!s->has_restarted) {
            forget(&s->second);
            note_first(&s->second, summary, listed);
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

void rt_summary_add(rt_summary *summary, const rt_listed_move *listed, const rt_reading *reading)
{
    rt_move move = listed->move;
    if (++summary->moves == 1)
        begin(summary, listed, reading);
    if (summary->moves <= RT_FIRST_MOVES)
        summary->first_moves[summary->moves - 1] = move;
    if (move.disk != RT_NO_SUCH_DISK)
        summary->largest_named = MAX(summary->largest_named, move.disk);
    watch_for_restart(summary, listed);
    if (!summary->series.broken)
        follow_series(summary, listed);
    if (summary->pegs_alone.played == summary->moves - 1)
        rt_replay_move(&summary->pegs_alone, (rt_move){0, move.from, move.to});
    if (!summary->illegal.number && !rt_replay_move(&summary->replay, move))
        note_first(&summary->illegal, summary, listed);
    if (summary->replay.shortest[summary->rule] < summary->moves)
        note_first(&summary->departure, summary, listed);
    bool goes_wrong =
        summary->departure.number == summary->moves || summary->illegal.number == summary->moves;
    if (goes_wrong && is_near(&reading->guess, summary->moves))
        summary->guess = reading->guess;
}

void rt_summary_clear(rt_summary *summary)
{
    g_free(summary->first.text);
    g_free(summary->illegal.text);
    g_free(summary->departure.text);
    g_free(summary->restart.text);
    g_free(summary->series.second.text);
}

const rt_passage *rt_summary_guess(const rt_summary *summary, const rt_reading *reading)
{
    if (summary->guess.line)
        return &summary->guess;
    return !summary->illegal.number && is_near(&reading->guess, summary->moves) ? &reading->guess
                                                                                : NULL;
}

bool rt_summary_is_legal_backwards(const rt_summary *summary)
{
    rt_replay replay = rt_replay_begin(RT_RULE_SIMPLE, RT_MAX_DISKS, summary->first.move.to);
    for (size_t i = 0; i < MIN(summary->moves, RT_FIRST_MOVES); i++) {
        rt_move move = summary->first_moves[i];
        if (!rt_replay_move(&replay, (rt_move){move.disk, move.to, move.from}))
            return false;
    }
    return summary->moves > RT_FIRST_MOVES || rt_replay_goal(&replay, replay.largest) >= 0;
}

const rt_noted_move *rt_summary_second_run(const rt_summary *summary)
{
    if (summary->restart.number)
        return &summary->restart;
    /* A first or a last move that comes twice is a fault, and no run for one disk. */
    const rt_series *s = &summary->series;
    bool doubled = s->now.largest == 1 || (s->second.number == 2 && summary->first_moves[0].to ==
                                                                        summary->first_moves[1].to);
    bool whole = s->has_restarted && !s->broken && rt_replay_goal(&s->now, s->now.largest) >= 0;
    return whole && !doubled ? &s->second : NULL;
}

static unsigned count_disks(const rt_summary *summary)
{
    if (summary->disks != RT_UNKNOWN)
        return (unsigned)summary->disks;
    unsigned disks = MAX(summary->replay.largest, 1);
    if (!summary->illegal.number)
        return disks;
    if (summary->pegs_alone.played == summary->moves)
        return MAX(MAX(disks, summary->largest_named), summary->pegs_alone.largest);
    if (summary->largest_named > 0)
        return MAX(disks, summary->largest_named);
    unsigned fitting = rt_disks_for_moves(summary->rule, summary->moves);
    disks = MAX(disks, fitting ? fitting : rt_disks_for_moves(RT_RULE_SIMPLE, summary->moves));
    /* The illegal move may be the first to lift a disk, which must then be there. */
    bool lifts = summary->illegal.move.from == summary->replay.start && !fitting;
    return lifts ? MAX(disks, rt_pegs_top(&summary->replay.pegs, summary->replay.start)) : disks;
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
static unsigned guess_goal(const rt_summary *summary, rt_puzzle puzzle)
{
    const rt_replay *whole =
        summary->pegs_alone.played == summary->moves ? &summary->pegs_alone : &summary->replay;
    int reached = rt_replay_goal(whole, puzzle.disks);
    if (reached < 0 && whole == &summary->pegs_alone && whole->largest > 1)
        reached = rt_replay_goal(whole, whole->largest); /* a tower of another height */
    if (reached >= 0 && (unsigned)reached != puzzle.from)
        return (unsigned)reached;
    puzzle.to = puzzle.from == RT_PEG_COUNT - 1 ? 0 : RT_PEG_COUNT - 1;
    unsigned other = rt_spare_peg(puzzle.from, puzzle.to);
    bool has_begun = summary->replay.played > 0;
    return has_begun && summary->first.move.to != first_move(&puzzle).to ? other : puzzle.to;
}

void rt_summary_puzzle(const rt_summary *summary, rt_puzzle *puzzle)
{
    puzzle->rule = summary->rule;
    puzzle->disks = count_disks(summary);
    puzzle->from = summary->replay.start;
    puzzle->to = summary->to == RT_UNKNOWN ? guess_goal(summary, *puzzle) : (unsigned)summary->to;
}

uint64_t rt_summary_moves_on_shortest_way(const rt_summary *summary, const rt_puzzle *puzzle)
{
    return summary->first.move.to == first_move(puzzle).to ? summary->replay.shortest[puzzle->rule]
                                                           : 0;
}
