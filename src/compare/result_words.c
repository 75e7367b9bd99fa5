/* What two runs return, leave changed and print, in words. */
#include "compare/result_words.h"

#include "story/story.h"

enum { SHORT_LIST = 8 }; /* items, among which the eye finds a difference */

static const rt_run *run_of(const rt_comparison *c, size_t side)
{
    return &c->sides[side].trace->run;
}

static char *call_of(const rt_comparison *c, const rt_result *result, size_t side)
{
    GString *text = g_string_new(NULL);
    rt_say_call(text, run_of(c, side), &result->frames[side], RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

/* "returns 5", "raises ValueError", "leaves a as [1, 2]" */
static void say_result(GString *text, const rt_comparison *c, const rt_result *result, size_t side)
{
    static const char *const endings[] = {
        [RT_RETURNED] = "returns ", [RT_RAISED] = "raises ", [RT_OPEN] = "never returns"};
    rt_ending ending = result->frames[side].ending;
    if (result->names[side])
        g_string_append_printf(text, "leaves %s as ", result->names[side]);
    else
        g_string_append(text, endings[ending]);
    if (result->values[side])
        rt_say_value(text, run_of(c, side), result->values[side], RT_VALUE_WIDTH);
    else if (ending == RT_RETURNED)
        g_string_append(text, "nothing");
}

/* "fib(5) returns 8 in a.py, and returns 5 in b.py." */
static void say_each(GString *text, const rt_comparison *c, const rt_result *result)
{
    g_autofree char *left = call_of(c, result, 0), *right = call_of(c, result, 1);
    for (size_t side = 0; side < RT_SIDES; side++) {
        if (side == 0 || strcmp(left, right) != 0)
            g_string_append_printf(text, "%s ", side == 0 ? left : right);
        say_result(text, c, result, side);
        if (strcmp(c->sides[side].name, side == 0 ? left : right) != 0)
            g_string_append_printf(text, " in %s", c->sides[side].name);
        g_string_append(text, side == 0 ? ", and " : ".");
    }
}

/* Long lists are cut short in a sentence, perhaps before they differ. */
static void say_first_item(GString *text, const rt_comparison *c, const rt_result *result)
{
    const rt_value *a = result->values[0], *b = result->values[1];
    if (!a || !b || a->kind != RT_LIST || b->kind != RT_LIST || a->size <= SHORT_LIST)
        return;
    for (unsigned i = 0; i < MIN(a->length, b->length); i++) {
        if (rt_compare_values(a->items[i], b->items[i]) != RT_DISAGREE)
            continue;
        g_string_append_printf(text, " The first items that differ are at [%u]: ", i);
        rt_say_value(text, run_of(c, 0), a->items[i], RT_VALUE_WIDTH);
        rt_say_value(g_string_append(text, " and "), run_of(c, 1), b->items[i], RT_VALUE_WIDTH);
        g_string_append_c(text, '.');
        return;
    }
}

static void say_verdict(GString *text, const rt_comparison *c, const rt_result *result,
                        const char *what)
{
    unsigned roots = run_of(c, 0)->roots;
    if (result->agreement == RT_AGREE && roots > 1) {
        g_string_append_printf(text, "%s agree, in all %s top-level calls.", what,
                               rt_count_grouped(roots).text);
    } else if (result->agreement == RT_AGREE) {
        g_string_append_printf(text, "%s agree: each ", what);
        say_result(text, c, result, 0);
        g_string_append_c(text, '.');
    } else if (result->agreement != RT_NOTHING_TO_COMPARE) {
        g_string_append_printf(text, "%s %s: ", what,
                               result->agreement == RT_DISAGREE ? "differ"
                                                                : "cannot be compared in full");
        say_each(text, c, result);
        say_first_item(text, c, result);
    }
}

void rt_say_returned(GString *text, const rt_comparison *c)
{
    say_verdict(text, c, &c->results.returned, "The results");
    if (c->results.cause.agreement == RT_DISAGREE)
        say_each(g_string_append(text, " Before that, "), c, &c->results.cause);
}

void rt_say_changed(GString *text, const rt_comparison *c)
{
    say_verdict(text, c, &c->results.changed, "The changes");
}

/* Of the first call: "memo, count". */
static void say_unmatched(GString *names, const rt_frame *frame, const rt_frame *other)
{
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *own = &frame->details->variables[i];
        if (own->role == RT_AFTER && !rt_counterpart(frame, own->name, other))
            g_string_append(g_string_append(names, names->len > 0 ? ", " : ""), own->name);
    }
}

void rt_say_changed_alone(GString *text, const rt_comparison *c)
{
    if (c->sides[0].puzzle || c->sides[1].puzzle || !run_of(c, 0)->roots || !run_of(c, 1)->roots)
        return;
    const rt_frame first[] = {rt_trace_frame_at(c->sides[0].trace, 1),
                              rt_trace_frame_at(c->sides[1].trace, 1)};
    for (size_t side = 0; side < RT_SIDES; side++) {
        g_autoptr(GString) names = g_string_new(NULL);
        say_unmatched(names, &first[side], &first[!side]);
        if (names->len > 0)
            g_string_append_printf(text, "%sOnly %s changes %s.", text->len > 0 ? " " : "",
                                   c->sides[side].name, names->str);
    }
}

void rt_say_printed_alone(GString *text, const rt_comparison *c)
{
    size_t side = rt_lines_printed(run_of(c, 1)) > 0;
    rt_count lines = rt_lines_printed(run_of(c, side));
    if (c->printed != RT_DISAGREE || rt_lines_printed(run_of(c, !side)) > 0)
        return;
    g_string_append_printf(text, "Only the calls of %s print: ", c->sides[side].name);
    rt_say_many(text, lines, "line");
    g_string_append_c(text, '.');
}

void rt_say_calls(GString *text, const rt_comparison *c)
{
    rt_count left = run_of(c, 0)->total.frames, right = run_of(c, 1)->total.frames;
    if (c->sides[0].puzzle || c->sides[1].puzzle)
        return;
    g_string_append_printf(text, "%s makes ", left == right ? "Each" : c->sides[0].name);
    rt_say_many(text, left, "call");
    if (left != right)
        g_string_append_printf(text, ", and %s makes %s", c->sides[1].name,
                               rt_count_grouped(right).text);
    g_string_append(text, c->same_shape && left > 0 ? ", and the two trees have one shape." : ".");
}
