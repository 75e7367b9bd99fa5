/* The four ways to solve the Tower of Hanoi, as tables of steps. */
#include "hanoi/solvers/hanoi.h"

#include <string.h>

// clang-format off

/* Clear the way, move the largest disk, and put the rest back on top. */
static const rt_step simple[] = {
    {CALL_SMALLER, {SRC, TMP, DST}},
    {MOVE_N,       {SRC, DST}},
    {CALL_SMALLER, {TMP, DST, SRC}},
    {END,          {0}},
};

/* The largest disk must stop on the middle peg, so the rest get out of its way twice. */
static const rt_step end_to_end[] = {
    {CALL_SMALLER, {SRC, DST, TMP}},
    {MOVE_N,       {SRC, TMP}},
    {CALL_SMALLER, {DST, SRC, TMP}},
    {MOVE_N,       {TMP, DST}},
    {CALL_SMALLER, {SRC, DST, TMP}},
    {END,          {0}},
};

static const rt_step one_move[] = {
    {MOVE_TOP,     {SRC, DST}},
    {END,          {0}},
};

static const rt_step three_calls[] = {
    {CALL_SMALLER, {SRC, TMP, DST}},
    {CALL_ONE,     {SRC, DST, TMP}},
    {CALL_SMALLER, {TMP, DST, SRC}},
    {END,          {0}},
};

static const rt_variant variants[] = {
    {"simple",     "simpleHanoi", RT_RULE_SIMPLE, 0, 64, false, {{IF_ANY_DISKS, simple}}},
    {"strict",     "strictHanoi", RT_RULE_STRICT, 0, 64, false, {{IF_ANY_DISKS, end_to_end}}},
    {"three-call", "hanoi",       RT_RULE_SIMPLE, 1, 64, false, {{IF_ONE_DISK, one_move}, {OTHERWISE, three_calls}}},
    {"unrolled",   "move",        RT_RULE_SIMPLE, 1, 9,  true,  {{IF_ONE_DISK, one_move}, {OTHERWISE, three_calls}}},
};

/* To or from the middle peg, the pegs are neighbours already, and each call picks its body. */
static const rt_variant strict_with_middle =
    {"strict",     "strictHanoi", RT_RULE_STRICT, 0, 64, false, {{IF_END_TO_END, end_to_end}, {IF_ANY_DISKS, simple}}};

// clang-format on

const rt_variant *rt_variant_find(const char *subject, const rt_puzzle *puzzle)
{
    const rt_variant *variant = variants;
    while (strcmp(variant->subject, subject) != 0)
        variant++;
    bool with_middle = rt_spare_peg(puzzle->from, puzzle->to) != RT_MIDDLE_PEG;
    return variant->rule == RT_RULE_STRICT && with_middle ? &strict_with_middle : variant;
}

const rt_step *rt_variant_steps(const rt_variant *variant, unsigned n, unsigned tmp)
{
    static const rt_step nothing[] = {{END, {0}}};
    const bool holds[] = {[IF_ANY_DISKS] = n > 0,
                          [IF_END_TO_END] = n > 0 && tmp == RT_MIDDLE_PEG,
                          [IF_ONE_DISK] = n == 1,
                          [OTHERWISE] = true};
    for (const rt_branch *branch = variant->branches; branch->steps; branch++)
        if (holds[branch->guard])
            return branch->steps;
    return nothing;
}
