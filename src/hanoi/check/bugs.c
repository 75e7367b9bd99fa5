/* Finds the mistake in a recursive solver from what it printed: it makes each usual mistake in the
 * right solver's table of steps, and sees whether the same moves come out. */
#include "hanoi/check/causes.h"

#include "hanoi/solvers/solver.h"

enum { FEWEST_MOVES = 2 };

static const rt_role orders[][RT_PEG_COUNT] = {{SRC, DST, TMP}, {SRC, TMP, DST}, {DST, SRC, TMP},
                                               {DST, TMP, SRC}, {TMP, SRC, DST}, {TMP, DST, SRC}};
static const char *const role_names[] = {"source", "target", "spare"};
static const char *const ordinals[] = {"first", "second", "third"};

typedef struct {
    const rt_summary *summary;
    const rt_puzzle *puzzle;
    const rt_step *right;
    int count; /* of steps */
} search;

typedef struct {
    const rt_summary *summary;
    const rt_step *steps;
    size_t matched, wanted;
    bool differs;
} comparison;

static void run(comparison *t, unsigned n, const unsigned pegs[RT_PEG_COUNT])
{
    for (const rt_step *step = t->steps; n > 0 && step->kind != END; step++) {
        if (t->differs || t->matched == t->wanted)
            return;
        const unsigned passed[] = {pegs[step->pegs[0]], pegs[step->pegs[1]], pegs[step->pegs[2]]};
        if (rt_step_is_move(step)) {
            rt_move move = t->summary->first_moves[t->matched++];
            bool labelled = move.disk && t->summary->first.move.disk == 1;
            t->differs =
                move.from != passed[0] || move.to != passed[1] || (labelled && move.disk != n);
        } else {
            run(t, n - 1, passed);
        }
    }
}

/* The number of disks for which the steps make so many moves, or 0. */
static unsigned disks_for(const rt_step *steps, uint64_t moves)
{
    uint64_t calls = 0, own = 0, total = 0;
    for (; steps->kind != END; steps++)
        *(rt_step_is_move(steps) ? &own : &calls) += 1;
    unsigned disks = 0;
    for (; total < moves && disks < RT_MAX_DISKS; disks++)
        total = calls * total + own;
    return total == moves ? disks : 0;
}

/* A wrong first move hides where the solver was told to start, so any start and goal will do that
 * the user has not ruled out. */
static bool prints_the_list(const search *s, const rt_step *steps, unsigned start)
{
    const rt_summary *summary = s->summary;
    unsigned disks = disks_for(steps, summary->moves);
    if (disks < 2 || (summary->disks != RT_UNKNOWN && disks != s->puzzle->disks))
        return false;
    for (unsigned turn = 1; turn < RT_PEG_COUNT; turn++) {
        unsigned goal = (start + turn) % RT_PEG_COUNT;
        comparison t = {summary, steps, 0, MIN(summary->moves, RT_FIRST_MOVES), false};
        run(&t, disks, (const unsigned[]){start, goal, rt_spare_peg(start, goal)});
        if (!t.differs && (summary->to == RT_UNKNOWN || summary->to == (int)goal))
            return true;
    }
    return false;
}

static char *name_of_step(const search *s, int index)
{
    bool move = rt_step_is_move(&s->right[index]);
    unsigned before = 0, alike = 0;
    for (int i = 0; i < s->count; i++) {
        alike += rt_step_is_move(&s->right[i]) == move;
        before += rt_step_is_move(&s->right[i]) == move && i < index;
    }
    const char *noun = move ? "move" : "recursive call";
    return alike > 1 ? g_strdup_printf("the %s %s", ordinals[before], noun) : g_strdup("the move");
}

static char *describe_order(const search *s, int index, const rt_role *used)
{
    g_autofree char *step = name_of_step(s, index);
    const rt_role *right = s->right[index].pegs;
    /* By what the pegs are for, since students name and order their parameters in many ways. */
    const char *fault =
        rt_step_is_move(&s->right[index]) ? "" : " has its arguments in the wrong order: it";
    return g_strdup_printf("%s%s goes from the %s peg to the %s, not from the %s to the %s", step,
                           fault, role_names[used[0]], role_names[used[1]], role_names[right[0]],
                           role_names[right[1]]);
}

static char *missing_call(const search *s, int index, rt_step *steps, unsigned start)
{
    memmove(steps + index, steps + index + 1, (size_t)(s->count - index) * sizeof *steps);
    if (rt_step_is_move(&s->right[index]) || !prints_the_list(s, steps, start))
        return NULL;
    g_autofree char *step = name_of_step(s, index);
    return g_strdup_printf("%s is missing", step);
}

static char *wrong_order(const search *s, int index, rt_step *steps, unsigned start)
{
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        memcpy(steps[index].pegs, orders[i], sizeof orders[i]);
        if (prints_the_list(s, steps, start))
            return describe_order(s, index, orders[i]);
    }
    return NULL;
}

static char *misplaced_step(const search *s, int index, rt_step *steps, unsigned start)
{
    if (index + 1 == s->count)
        return NULL;
    steps[index] = s->right[index + 1];
    steps[index + 1] = s->right[index];
    if (!prints_the_list(s, steps, start))
        return NULL;
    g_autofree char *early = name_of_step(s, index + 1), *late = name_of_step(s, index);
    return g_strdup_printf("%s comes before %s, where it should come after it", early, late);
}

static char *both_calls_wrong(const search *s, int index, rt_step *steps, unsigned start)
{
    for (size_t i = 0; index == 0 && i < G_N_ELEMENTS(orders) * G_N_ELEMENTS(orders); i++) {
        memcpy(steps[0].pegs, orders[i / G_N_ELEMENTS(orders)], sizeof *orders);
        memcpy(steps[s->count - 1].pegs, orders[i % G_N_ELEMENTS(orders)], sizeof *orders);
        if (prints_the_list(s, steps, start))
            return g_strconcat("the recursive calls have their arguments in the wrong order",
                               i == 0 ? ", or the pegs' names are printed as fixed text" : "",
                               NULL);
    }
    return NULL;
}

char *rt_find_solver_bug(const rt_summary *summary, const rt_puzzle *puzzle)
{
    static char *(*const mistakes[])(const search *, int, rt_step *, unsigned) = {
        missing_call, wrong_order, misplaced_step, both_calls_wrong};
    const rt_puzzle end_to_end = {.from = 0, .to = RT_PEG_COUNT - 1};
    rt_body right = rt_solver_listen(rt_solver_find(rt_rule_name(puzzle->rule), &end_to_end), 2,
                                     end_to_end.from, end_to_end.to);
    search s = {summary, puzzle, right.steps, 0};
    while (s.right[s.count].kind != END)
        s.count++;
    if (summary->moves < FEWEST_MOVES || prints_the_list(&s, s.right, summary->first.move.from))
        return NULL;

    char *bug = NULL;
    for (unsigned start = 0; start < RT_PEG_COUNT; start++) {
        if (summary->from != RT_UNKNOWN && summary->from != (int)start)
            continue;
        for (size_t kind = 0; kind < G_N_ELEMENTS(mistakes); kind++) {
            for (int index = 0; index < s.count && !bug; index++) {
                rt_step steps[RT_MOST_STEPS + 1];
                memcpy(steps, s.right, (size_t)(s.count + 1) * sizeof *steps);
                bug = mistakes[kind](&s, index, steps, start);
            }
        }
    }
    return bug;
}
