/* The formulas of each course and each solver. */
#include "hanoi/facts/facts.h"

#include "hanoi/solvers/solvers.h"

#include <string.h>

// clang-format off
static const rt_course direct = {
    .base = 2,
    .moves = {"2^n − 1", 1, 0, -1, 1},
    .by_disk = {"2^(n−k)", 1, 0, 0, 1},
    .milestones = {{"disk n−1 to ", RT_SPARE_PEG, {"2^(n−2)",   1, 2,  0, 1}},
                   {"disk n to ",   RT_GOAL_PEG,  {"2^(n−1)",   1, 1,  0, 1}},
                   {"disk n−1 to ", RT_GOAL_PEG,  {"3·2^(n−2)", 3, 2,  0, 1}},
                   {"last move",    RT_NO_PEG,    {"2^n − 1",   1, 0, -1, 1}}},
    .join = "RnR",
    .before = "1", .gap = "1", .after = "1",
    .rules = {{"1", "121"}},
    .joining = "the row for n−1, then n, then that row again",
    .inserting = "put a 1 before, between and after them",
    .remark = "The largest disk moves once, at the midpoint of the run.",
};

static const rt_course end_to_end = {
    .base = 3,
    .moves = {"3^n − 1", 1, 0, -1, 1},
    .by_disk = {"2·3^(n−k)", 2, 0, 0, 1},
    .milestones = {{"disk n to ", RT_SPARE_PEG, {"3^(n−1)",   1, 1,  0, 1}},
                   {"disk n to ", RT_GOAL_PEG,  {"2·3^(n−1)", 2, 1,  0, 1}},
                   {"last move",  RT_NO_PEG,    {"3^n − 1",   1, 0, -1, 1}}},
    .join = "RnRnR",
    .before = "11", .gap = "11", .after = "11",
    .rules = {{"11", "11211211"}},
    .joining = "the row for n−1 three times, with n in both gaps",
    .inserting = "put two 1s before, between and after them",
    .remark = "The largest disk moves twice. The run passes through every position exactly once, "
              "and halfway it has the whole tower on the middle peg.",
};

static const rt_course to_middle = {
    .base = 3,
    .moves = {"(3^n − 1)/2", 1, 0, -1, 2},
    .by_disk = {"3^(n−k)", 1, 0, 0, 1},
    .milestones = {{"disk n to ", RT_GOAL_PEG, {"3^(n−1)",     1, 1,  0, 1}},
                   {"last move",  RT_NO_PEG,   {"(3^n − 1)/2", 1, 0, -1, 2}}},
    .join = "EnR",
    .before = "11", .gap = "11", .after = "1",
    .rules = {{"11", "11211211"}, {"1", "1121"}},
    .joining = "the row for n−1 disks from end to end, then n, then the row for n−1",
    .inserting = "put two 1s before and between them, and one 1 after them",
    .remark = "The largest disk moves once. The run is the first half of the one from end to end.",
};

static const rt_course from_middle = {
    .base = 3,
    .moves = {"(3^n − 1)/2", 1, 0, -1, 2},
    .by_disk = {"3^(n−k)", 1, 0, 0, 1},
    .milestones = {{"disk n to ", RT_GOAL_PEG, {"(3^(n−1) + 1)/2", 1, 1,  1, 2}},
                   {"last move",  RT_NO_PEG,   {"(3^n − 1)/2",     1, 0, -1, 2}}},
    .join = "RnE",
    .before = "1", .gap = "11", .after = "11",
    .rules = {{"11", "11211211"}, {"1", "1211"}},
    .joining = "the row for n−1, then n, then the row for n−1 disks from end to end",
    .inserting = "put one 1 before them, and two 1s between and after them",
    .remark = "The largest disk moves once. The run is the second half of the one from end to end.",
};

static const struct {
    const char *subject;
    const rt_course *course;
    const char *frames, *ghosts;
} solvers[] = {
    {"simple",     &direct,      "2^n − 1",          "2^n"},
    {"strict",     &end_to_end,  "(3^n − 1)/2",      "3^n"},
    {"strict",     &to_middle,   "(3^n + 2n − 1)/4", "(3^n + 1)/2"},
    {"strict",     &from_middle, "(3^n + 2n − 1)/4", "(3^n + 1)/2"},
    {"three-call", &direct,      "3·2^(n−1) − 2",    "0"},
    {"unrolled",   &direct,      "3·2^(n−1) − 2",    "0"},
};
// clang-format on

static const rt_course *course_of(const rt_puzzle *puzzle)
{
    if (puzzle->rule == RT_RULE_SIMPLE)
        return &direct;
    if (puzzle->to == RT_MIDDLE_PEG)
        return &to_middle;
    return puzzle->from == RT_MIDDLE_PEG ? &from_middle : &end_to_end;
}

/* A saved trace may bear a solver's name and yet hold some other run. */
static bool is_the_solvers_run(const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    if (rt_hanoi_made(trace))
        return true;
    g_autoptr(rt_trace) model = rt_hanoi_solve(run->subject, run->puzzle, RT_PYTHON);
    return model && run->outcome == RT_COMPLETED &&
           memcmp(&run->total, &model->run.total, sizeof run->total) == 0;
}

bool rt_facts_of(const rt_trace *trace, rt_facts *facts, rt_error *error)
{
    const rt_run *run = &trace->run;
    for (size_t i = 0; run->puzzle && i < G_N_ELEMENTS(solvers); i++) {
        *facts =
            (rt_facts){trace, run->puzzle, solvers[i].course, solvers[i].frames, solvers[i].ghosts};
        if (strcmp(run->subject, solvers[i].subject) == 0 &&
            facts->course == course_of(run->puzzle) && is_the_solvers_run(trace))
            return true;
    }
    return rt_fail(error,
                   "facts are formulas for the built-in Tower of Hanoi solvers, and %s; choose "
                   "simple, strict, three-call or unrolled, or count its frames with compare",
                   run->puzzle ? "this is not a whole run of one" : "this subject moves no disks");
}

rt_count rt_formula_value(const rt_facts *facts, const rt_formula *formula, unsigned n)
{
    if (n < formula->less)
        return 0;
    rt_count value = formula->times;
    for (unsigned i = formula->less; i < n; i++)
        value *= facts->course->base;
    value = formula->plus < 0 ? value - (unsigned)-formula->plus : value + (unsigned)formula->plus;
    return value / formula->over;
}

rt_count rt_moves_of_disk(const rt_facts *facts, unsigned disk)
{
    return rt_formula_value(facts, &facts->course->by_disk, facts->puzzle->disks - disk);
}

char *rt_milestone_name(const rt_facts *facts, const rt_milestone *milestone)
{
    const rt_puzzle *puzzle = facts->puzzle;
    const char *pegs[] = {[RT_NO_PEG] = "",
                          [RT_SPARE_PEG] = puzzle->names[rt_spare_peg(puzzle->from, puzzle->to)],
                          [RT_GOAL_PEG] = puzzle->names[puzzle->to]};
    return g_strconcat(milestone->what, pegs[milestone->peg], NULL);
}

double rt_years_for(rt_count moves)
{
    return (double)moves / RT_SECONDS_A_YEAR;
}
