/* Hanoi on a worksheet: a start and a goal for each copy, the rules, and where the disks are. */
#include "hanoi/plugin/plugin.h"

#include "hanoi/solvers/solvers.h"
#include "worksheet/plugin.h"

#define WHICH_IS_SMALLEST "Disk 1 is the smallest."

enum {
    MOST_NUMBERED_DISKS = 6, /* the picture of more does not show which is which */
    MOST_ASKED_DISKS = 9,    /* so that each is one digit */
    LEAST_ROOM = 3,          /* a blank has room for so many disks, even if there are fewer */
};

/* Start and goal by seed; 1 is the usual task. The strict rule keeps to those from end to end. */
static const unsigned tasks[][2] = {{2, 0}, {0, 2}, {1, 0}, {0, 1}, {2, 1}, {1, 2}};
enum { END_TO_END_TASKS = 2 };

static rt_trace *vary_pegs(const rt_trace *trace, const rt_options *options, uint64_t seed)
{
    if (!rt_hanoi_made(trace) || options->given & (RT_WITH(FROM) | RT_WITH(TO)))
        return NULL;
    rt_puzzle puzzle = *trace->run.puzzle;
    if (puzzle.from != 0 || puzzle.to != RT_PEG_COUNT - 1) /* chosen when the trace was opened */
        return NULL;
    const unsigned *task =
        tasks[seed % (puzzle.rule == RT_RULE_STRICT ? END_TO_END_TASKS : G_N_ELEMENTS(tasks))];
    puzzle.from = task[0];
    puzzle.to = task[1];
    return rt_hanoi_solve(trace->run.subject, &puzzle, rt_language_named(trace->run.language));
}

static void say_rules(GString *text, const rt_run *run)
{
    if (run->puzzle->rule == RT_RULE_STRICT)
        g_string_append_printf(text, " Every move is to or from the middle peg, %s.",
                               run->puzzle->names[RT_MIDDLE_PEG]);
    if (run->puzzle->disks > MOST_NUMBERED_DISKS)
        g_string_append(text, " " WHICH_IS_SMALLEST);
}

/* "3 2", or "none" */
static const char *list_disks(rt_question *question, const rt_pegs *pegs, unsigned peg)
{
    g_autoptr(GString) text = g_string_new(pegs->height[peg] ? "" : "none");
    for (unsigned i = 0; i < pegs->height[peg]; i++)
        g_string_append_printf(text, i > 0 ? " %u" : "%u", pegs->disks[peg][i]);
    return rt_question_text(question, "%s", text->str);
}

static void ask_pegs(rt_question *question, const rt_position *position, const char *action)
{
    const rt_puzzle *puzzle = question->trace->run.puzzle;
    rt_pegs tower = rt_pegs_tower(MAX(puzzle->disks, LEAST_ROOM), 0);
    rt_question_add_sentence(question, "List each peg's disks, bottom first, just after %s.",
                             action);
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        rt_question_add_field(question,
                              (rt_field){.label = puzzle->names[peg],
                                         .answer = list_disks(question, &position->pegs, peg),
                                         .room = list_disks(question, &tower, 0)});
}

const rt_worksheet_plugin rt_hanoi_worksheet = {
    .vary = vary_pegs,
    .say_rules = say_rules,
    .table_hint = WHICH_IS_SMALLEST,
    .ask_position = ask_pegs,
    .most_asked_pieces = MOST_ASKED_DISKS,
};
