/* Finds a solver's recurrences by listening to it, and solves that of its moves by unrolling. */
#include "hanoi/facts/recurrence.h"

#include "hanoi/solvers/solver.h"

/* Large enough that a call for n − 1 disks cannot be taken for one for a single disk. */
enum { SAMPLE_DISKS = 5 };

enum { LEVELS_SHOWN = 3 }; /* of unrolling, before the step that goes all the way */

typedef struct {
    const rt_solver *solver;
    rt_counted counted;
} counter;

/* What one call adds by itself, without the calls that it makes. */
static unsigned own_count(const rt_body *body, rt_counted counted)
{
    bool ghost = body->steps[0].kind == END;
    unsigned moves = 0;
    for (const rt_step *step = body->steps; step->kind != END; step++)
        moves += rt_step_is_move(step);
    return counted == RT_COUNT_MOVES ? moves : ghost == (counted == RT_COUNT_GHOSTS);
}

/* A call for the fewest disks is the base case, and makes no call. */
static unsigned base_count(const counter *c, unsigned src, unsigned dst)
{
    rt_body body = rt_solver_listen(c->solver, c->solver->fewest_disks, src, dst);
    return own_count(&body, c->counted);
}

/* Two routes are alike if the solver's same test holds for both. */
static bool takes_branch(const counter *c, const rt_body *body, unsigned src, unsigned dst)
{
    return g_strcmp0(rt_solver_listen(c->solver, SAMPLE_DISKS, src, dst).test, body->test) == 0;
}

rt_recurrence rt_recurrence_of(const rt_facts *facts, rt_counted counted, bool end_to_end)
{
    const counter c = {rt_solver_find(facts->trace->run.subject, facts->puzzle), counted};
    unsigned src = end_to_end ? 0 : facts->puzzle->from,
             dst = end_to_end ? RT_PEG_COUNT - 1 : facts->puzzle->to;
    const unsigned peg[] = {[SRC] = src, [DST] = dst, [TMP] = rt_spare_peg(src, dst)};
    rt_body body = rt_solver_listen(c.solver, SAMPLE_DISKS, src, dst);
    rt_recurrence r = {.letter = "MFG"[counted],
                       .primed = end_to_end,
                       .own = own_count(&body, counted),
                       .least = c.solver->fewest_disks,
                       .first = base_count(&c, src, dst)};
    for (const rt_step *step = body.steps; step->kind != END; step++) {
        if (rt_step_is_move(step))
            continue;
        unsigned from = peg[step->pegs[SRC]], to = peg[step->pegs[DST]];
        if (step->disks == r.least)
            r.own += base_count(&c, from, to);
        else if (takes_branch(&c, &body, from, to))
            r.calls++;
        else
            r.others++;
    }
    return r;
}

static GString *next_term(GString *sum)
{
    return g_string_append(sum, sum->len > 0 ? " + " : "");
}

/* "2·M(n−1)"; nothing for a factor of 0. */
static void add_product(GString *sum, unsigned factor, const char *term)
{
    if (factor > 1)
        g_string_append_printf(next_term(sum), "%u·%s", factor, term);
    else if (factor == 1)
        g_string_append(next_term(sum), term);
}

static void add_number(GString *sum, unsigned number)
{
    if (number > 0)
        g_string_append_printf(next_term(sum), "%u", number);
}

static char *name_of(char letter, bool primed, const char *argument)
{
    return g_strdup_printf("%c%s(%s)", letter, primed ? "'" : "", argument);
}

/* "4·M(n−2)" */
static void add_earlier(GString *sum, unsigned factor, char letter, bool primed, unsigned back)
{
    g_autofree char *argument = g_strdup_printf("n−%u", back),
                    *name = name_of(letter, primed, argument);
    add_product(sum, factor, name);
}

static char *right_side(const rt_recurrence *r)
{
    GString *sum = g_string_new(NULL);
    add_earlier(sum, r->calls, r->letter, r->primed, 1);
    add_earlier(sum, r->others, r->letter, true, 1);
    add_number(sum, r->own);
    return g_string_free(sum, FALSE);
}

char *rt_recurrence_rule(const rt_recurrence *recurrence)
{
    g_autofree char *name = name_of(recurrence->letter, recurrence->primed, "n"),
                    *sum = right_side(recurrence);
    return g_strconcat(name, " = ", sum, NULL);
}

char *rt_recurrence_base(const rt_recurrence *recurrence)
{
    g_autofree char *name =
        name_of(recurrence->letter, recurrence->primed, rt_count_text(recurrence->least).text);
    return g_strdup_printf("%s = %u", name, recurrence->first);
}

/* "2·3^(n−1)" */
static void add_power(GString *sum, unsigned factor, unsigned base, unsigned less)
{
    g_autofree char *power =
        less ? g_strdup_printf("%u^(n−%u)", base, less) : g_strdup_printf("%u^n", base);
    add_product(sum, factor, power);
}

/* "2·3^(n−1) + … + 6 + 2", whose largest power is n − less. */
static void add_series(GString *sum, unsigned factor, unsigned base, unsigned less)
{
    add_power(sum, factor, base, less);
    add_product(sum, 1, "…");
    add_number(sum, factor * base);
    add_number(sum, factor);
}

/* The sum of the series up to the power n − 1. */
static char *series_sum(unsigned factor, unsigned base)
{
    g_autoptr(GString) times = g_string_new(NULL);
    g_autofree char *less_one = g_strdup_printf("(%u^n − 1)", base);
    if (factor == base - 1)
        return g_strdup_printf("%u^n − 1", base);
    add_product(times, factor, less_one);
    return g_strdup_printf("%s/%u", times->str, base - 1);
}

static void end_line(GStrvBuilder *lines, GString *sum)
{
    g_strv_builder_add(lines, sum->str);
    g_string_truncate(sum, 0);
}

/* The base case, which the rule has multiplied so many times. */
static void add_base_case(GString *sum, const rt_recurrence *r)
{
    g_autofree char *name = name_of(r->letter, r->primed, rt_count_text(r->least).text);
    if (r->calls > 1)
        add_power(sum, 1, r->calls, r->least);
    g_string_append_printf(sum, "%s%s", r->calls > 1 ? "·" : "", name);
}

/* Where all calls are alike, each level has `calls` times the moves of the one above. */
static void unroll_alike(GStrvBuilder *lines, GString *sum, const rt_recurrence *r)
{
    unsigned powers[LEVELS_SHOWN + 1] = {1};
    for (unsigned back = 1; back <= LEVELS_SHOWN; back++) {
        powers[back] = r->calls * powers[back - 1];
        add_earlier(sum, powers[back], r->letter, r->primed, back);
        for (unsigned level = back; level > 0; level--)
            add_number(sum, r->own * powers[level - 1]);
        end_line(lines, sum);
    }
    add_base_case(sum, r);
    add_series(sum, r->own, r->calls, r->least + 1);
    end_line(lines, sum);
}

/* The call from end to end makes base^(n−1) − 1 moves, and the frame's own move is one more. */
static void unroll_mixed(GStrvBuilder *lines, GString *sum, const rt_recurrence *r, unsigned base)
{
    g_autofree char *rule = right_side(r);
    g_strv_builder_add(lines, rule);
    for (unsigned back = 1; back <= LEVELS_SHOWN; back++) {
        add_earlier(sum, r->calls, r->letter, r->primed, back);
        for (unsigned less = 1; less <= back; less++)
            add_power(sum, r->others, base, less);
        end_line(lines, sum);
    }
    add_base_case(sum, r);
    add_series(sum, r->others, base, 1);
    end_line(lines, sum);
}

GStrv rt_unroll_moves(const rt_facts *facts, bool end_to_end)
{
    rt_recurrence r = rt_recurrence_of(facts, RT_COUNT_MOVES, end_to_end);
    unsigned base = rt_recurrence_of(facts, RT_COUNT_MOVES, true).calls;
    unsigned factor = r.others ? r.others : r.own;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autoptr(GString) sum = g_string_new(NULL);
    if (r.others)
        unroll_mixed(lines, sum, &r, base);
    else
        unroll_alike(lines, sum, &r);
    /* A base case moves just the disks that it has, so it adds nothing, or the largest term. */
    add_series(sum, factor, base, 1);
    end_line(lines, sum);
    g_autofree char *closed = series_sum(factor, base);
    g_strv_builder_add(lines, closed);
    return g_strv_builder_end(lines);
}
