/* What the stack shows of a recursion that met a limit: a call that repeats itself, or arguments
 * that move on. Only the first can prove that it would never have ended. */
#include "program/diagnosis/diagnosis.h"

#include "trace/code.h"
#include "trace/spelling.h"

#include <string.h>

/* These keep the diagnosis to a few lines. */
enum {
    VALUES_QUOTED = 4,
    UNEVEN_QUOTED = 6, /* where the steps become even only later */
    QUOTED_WIDTH = 20,
    ARGUMENTS_TOLD = 2,
};

enum { RECENT = 64 }; /* the innermost frames, which show where the recursion is heading */

/* The open frames of one function. */
typedef struct {
    const rt_findings *findings;
    const rt_logged_function *callee;
    GArray *levels; /* their places on the stack */
} chain;

static size_t level_of(const chain *c, size_t nth)
{
    return g_array_index(c->levels, size_t, nth);
}

static const rt_value *const *args_of(const chain *c, size_t nth)
{
    return c->findings->args + c->findings->stack[level_of(c, nth)].first_arg;
}

static bool same_call(const chain *c, size_t a, size_t b)
{
    return memcmp(args_of(c, a), args_of(c, b), c->callee->arity * sizeof(rt_value *)) == 0;
}

/* After how many frames the innermost calls repeat; 0 if they do not. */
static size_t period_of(const chain *c)
{
    size_t last = c->levels->len - 1;
    for (size_t period = 1; period <= last / 2; period++)
        if (same_call(c, last, last - period))
            return same_call(c, last, last - 2 * period) ? period : 0;
    return 0;
}

static void explain_repetition(GString *text, const chain *c, size_t period)
{
    size_t first = c->levels->len - 1 - period;
    while (first > 0 && same_call(c, first - 1, first - 1 + period))
        first--;
    size_t between = level_of(c, first + period) - level_of(c, first) - 1;
    bool certain = c->callee->self_contained;
    bool whole = c->callee->arity > 0 && rt_values_are_whole(args_of(c, first), c->callee->arity);
    g_string_append(text,
                    certain ? "Runaway recursion: the call " : "Very deep recursion: the call ");
    rt_spell_frame(text, c->findings, level_of(c, first));
    g_string_append(text, certain || whole ? " repeats itself" : " seems to repeat itself");
    if (between > 0)
        rt_spell_frame(g_string_append(text, ", by way of "), c->findings, level_of(c, first) + 1);
    if (between > 1)
        g_string_append_printf(text, " and %s more", rt_count_grouped(between - 1).text);
    g_string_append(
        text,
        certain ? ", so its arguments come no closer to a base case."
        : whole
            ? ". Unless something other than its arguments ends it, that is a runaway recursion."
            : ", but what it goes by may not be shown. Try a small input.");
}

/* How an argument changes among so many of the innermost frames. */
typedef struct {
    bool changes, rises, falls, steady;
    double step;
} trend;

static double size_of(const rt_value *value)
{
    return value->kind == RT_NUMBER ? g_ascii_strtod(value->text, NULL) : 0;
}

static trend trend_of(const chain *c, unsigned argument, size_t frames)
{
    trend t = {.rises = true, .falls = true, .steady = true};
    size_t count = c->levels->len, first = count - MIN(count - 1, frames);
    for (size_t nth = first; nth < count; nth++) {
        const rt_value *before = args_of(c, nth - 1)[argument], *now = args_of(c, nth)[argument];
        double step = size_of(now) - size_of(before);
        t.changes |= now != before;
        t.rises &= step > 0;
        t.falls &= step < 0;
        t.steady &= step != 0 && (nth == first || step == t.step);
        t.step = step;
    }
    return t;
}

static size_t length_of(const rt_value *value)
{
    return value->kind == RT_STRING ? strlen(value->text) : value->length;
}

/* Whether the argument got longer at each call until it was cut short. From there on its values
 * look alike, though they need not be. */
static bool outgrows_its_room(const chain *c, unsigned argument)
{
    for (size_t nth = 0; nth < c->levels->len; nth++) {
        const rt_value *const *now = args_of(c, nth) + argument;
        if (!rt_values_are_whole(now, 1))
            return nth > 1;
        if (nth > 0 && length_of(*now) <= length_of(args_of(c, nth - 1)[argument]))
            return false;
    }
    return false;
}

static bool any_outgrows_its_room(const chain *c)
{
    for (unsigned i = 0; i < c->callee->arity; i++)
        if (outgrows_its_room(c, i))
            return true;
    return false;
}

static void say_trend(GString *text, const chain *c, unsigned argument, trend t)
{
    trend whole = trend_of(c, argument, SIZE_MAX);
    bool from_the_start = whole.steady;
    size_t quoted = t.steady && !from_the_start ? UNEVEN_QUOTED : VALUES_QUOTED;
    g_string_append(text, c->callee->parameters[argument]);
    if (from_the_start) {
        char step[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, " %s by %s at each call (", t.rises ? "rises" : "falls",
                               g_ascii_formatd(step, sizeof step, "%.15g", ABS(t.step)));
    } else if (outgrows_its_room(c, argument)) {
        g_string_append(text, " keeps growing (");
    } else {
        g_string_append_printf(text, " keeps %s (",
                               whole.rises   ? "rising"
                               : whole.falls ? "falling"
                                             : "changing");
    }
    for (size_t nth = 0; nth < MIN(quoted, c->levels->len); nth++) {
        rt_say_value(text, c->findings->run, args_of(c, nth)[argument], QUOTED_WIDTH);
        g_string_append(text, ", ");
    }
    g_string_append(text, "…)");
}

/* Tells the arguments that move steadily, or with `steady` false, any that change. */
static unsigned say_trends(GString *text, const chain *c, bool steady)
{
    unsigned told = 0;
    for (unsigned i = 0; i < c->callee->arity && told < ARGUMENTS_TOLD; i++) {
        trend t = trend_of(c, i, RECENT);
        if (steady ? t.steady : (t.changes || outgrows_its_room(c, i)))
            say_trend(g_string_append(text, told++ > 0 ? ", " : ""), c, i, t);
    }
    return told;
}

static void explain_trends(GString *text, const chain *c)
{
    g_string_append_printf(text, "Very deep recursion: in %s, ", c->callee->function.name);
    if (say_trends(text, c, true) > 0 || say_trends(text, c, false) > 0)
        g_string_append(text, ", and ");
    rt_spell_frame(g_string_append(text, "the last call is "), c->findings,
                   level_of(c, c->levels->len - 1));
    g_string_append(text, ". Check that a base case lies ahead of it; if so, try a smaller input.");
}

/* The first function on the stack that comes again among the innermost frames. */
static const rt_logged_function *runaway_function(const rt_findings *findings)
{
    const rt_open_frame *stack = findings->stack;
    size_t depth = findings->depth, recent = depth - MIN(depth / 2, RECENT);
    for (size_t outer = 0; outer < recent; outer++)
        for (size_t inner = recent; inner < depth; inner++)
            if (stack[outer].site->callee == stack[inner].site->callee)
                return stack[outer].site->callee;
    return NULL;
}

bool rt_explain_runaway(GString *text, const rt_findings *findings)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(size_t));
    chain c = {findings, runaway_function(findings), levels};
    if (!c.callee)
        return false;
    for (size_t level = 0; level < findings->depth; level++)
        if (findings->stack[level].site->callee == c.callee)
            g_array_append_val(levels, level);
    size_t period = period_of(&c);
    if (period > 0 && !any_outgrows_its_room(&c))
        explain_repetition(text, &c, period);
    else
        explain_trends(text, &c);
    unsigned line = findings->stack[level_of(&c, levels->len - 1) - 1].line;
    if (line > 0)
        g_string_append_c(
            rt_say_line(text, " The latest call came from line ", findings->run, line), '.');
    g_string_append(text, findings->endings == 0 ? " No call ever returned. " : " ");
    return true;
}
