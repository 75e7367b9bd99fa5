/* A comparison's counts and findings in words, the same in a document and in a figure. */
#include "compare/result_words.h"

#include "story/action_table.h"
#include "story/story.h"

enum { MOST_CASES_NAMED = 9, MOST_MOVES_NAMED = 6 };

char *rt_comparison_title(const rt_comparison *comparison)
{
    return g_strconcat(comparison->sides[0].name, " compared with ", comparison->sides[1].name,
                       NULL);
}

static void say_shape(GString *text, const rt_comparison *c)
{
    bool said_with_calls = !c->sides[0].puzzle && !c->sides[1].puzzle;
    if (!c->same_shape || said_with_calls || c->sides[0].trace->run.total.frames == 0)
        return;
    g_string_append(text, "The two trees have one shape, of ");
    rt_say_many(text, c->sides[0].trace->run.total.frames, "frame");
    g_string_append_c(text, '.');
}

static void say_cases(GString *text, const rt_comparison *c)
{
    if (!c->cases)
        return;
    g_string_append_printf(text, "The %u functions of %s fold into one: ", c->cases->len,
                           c->sides[c->folded_side].name);
    for (guint i = 0; i < MIN(c->cases->len, MOST_CASES_NAMED); i++) {
        const rt_case *it = &g_array_index(c->cases, rt_case, i);
        if (i == 0)
            g_string_append_printf(text, "%s is %s with ", it->function->name, it->into->name);
        else
            g_string_append_printf(text, ", %s with ", it->function->name);
        g_string_append_printf(text, "%s=", it->parameter);
        rt_say_value(text, &c->sides[!c->folded_side].trace->run, it->value, RT_VALUE_WIDTH);
    }
    g_string_append(text, c->cases->len > MOST_CASES_NAMED ? ", and so on." : ".");
}

typedef struct {
    GString *text;
    const rt_comparison *comparison;
} difference_sentence;

static bool say_row(rt_count order, const rt_compared_action row[RT_SIDES], void *data)
{
    const difference_sentence *s = data;
    const rt_side *sides = s->comparison->sides;
    const char *word = s->comparison->action_word;
    if (row[0].text && row[1].text) {
        g_string_append_printf(s->text, "They first differ at %s %s: \"%s\" in %s, \"%s\" in %s.",
                               word, rt_count_grouped(order).text, row[0].text, sides[0].name,
                               row[1].text, sides[1].name);
    } else {
        g_string_append_printf(s->text, "%s until %s ends, after ",
                               s->comparison->printed ? "They print the same" : "They agree",
                               sides[row[0].text != NULL].name);
        rt_say_many(s->text, order - 1, word);
        g_string_append_c(s->text, '.');
    }
    return false;
}

/* Runs under different rules must differ, and say_forbidden tells why. */
static bool differ_by_rule(const rt_comparison *c)
{
    const rt_side *side = &c->sides[c->sides[1].under_strict_rule];
    return side->under_strict_rule && side->profile.moves.forbidden > 0;
}

static void say_difference(GString *text, const rt_comparison *c)
{
    if (differ_by_rule(c))
        return;
    if (c->difference) {
        rt_comparison one_row = *c;
        one_row.first_row = c->difference;
        one_row.row_count = 1;
        rt_comparison_rows(&one_row, say_row, &(difference_sentence){text, c});
    } else if (c->printed == RT_AGREE) {
        rt_say_many(g_string_append(text, "Their calls print the same "), c->longest, "line");
        g_string_append_c(text, '.');
    } else if (c->same_actions && c->longest > 0 && !c->sides[0].trace->run.returns_are_actions) {
        rt_say_many(g_string_append(text, "They make the same "), c->longest, c->action_word);
        g_string_append_c(text, '.');
    }
}

typedef struct {
    GString *text;
    const rt_comparison_plugin *puzzle;
    rt_count left;
} forbidden_list;

static rt_next list_forbidden(const rt_event *event, void *data)
{
    forbidden_list *l = data;
    if (event->action && l->puzzle->breaks_strict_rule(event->action)) {
        l->left--;
        g_string_append(g_string_append(l->text, rt_count_text(event->order).text),
                        l->left > 1    ? ", "
                        : l->left == 1 ? " and "
                                       : ")");
    }
    return l->left > 0 ? RT_GO_ON : RT_STOP;
}

static void say_forbidden(GString *text, const rt_comparison *c)
{
    const rt_side *side = &c->sides[c->sides[1].under_strict_rule];
    const rt_run *run = &side->trace->run;
    if (!side->under_strict_rule || run->total.actions == 0)
        return;
    rt_count forbidden = side->profile.moves.forbidden;
    g_string_append_printf(text, "The strict rule forbids %s of %s's ",
                           forbidden ? rt_count_grouped(forbidden).text : "none", side->name);
    rt_say_many(text, run->total.actions, "move");
    if (forbidden > 0 && forbidden <= MOST_MOVES_NAMED) {
        forbidden_list list = {g_string_append(text, forbidden > 1 ? " (numbers " : " (number "),
                               side->puzzle, forbidden};
        rt_trace_walk(side->trace, (rt_window){.actions_only = true}, list_forbidden, &list);
    }
    side->puzzle->say_strict_rule(g_string_append(text, ": "), run);
    g_string_append_c(text, '.');
}

GPtrArray *rt_comparison_findings(const rt_comparison *comparison)
{
    static void (*const sentences[])(GString *, const rt_comparison *) = {
        rt_say_returned, rt_say_changed,       rt_say_changed_alone, say_shape,   say_cases,
        say_difference,  rt_say_printed_alone, say_forbidden,        rt_say_calls};
    GPtrArray *findings = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        sentences[i](text, comparison);
        if (text->len > 0)
            g_ptr_array_add(findings, g_strdup(text->str));
    }
    return findings;
}

static void add_count(GPtrArray *counts, const char *label, GString *value)
{
    g_ptr_array_add(counts, g_strdup(label));
    g_ptr_array_add(counts, g_strdup(value->str));
    g_string_truncate(value, 0);
}

static void add_number(GPtrArray *counts, const char *label, rt_count number)
{
    g_autoptr(GString) value = g_string_new(rt_count_grouped(number).text);
    add_count(counts, label, value);
}

/* Where a run has only its returns for actions, the frames have counted those already. */
static void add_actions(GPtrArray *counts, const rt_side *side, const rt_run *other)
{
    const rt_run *run = &side->trace->run;
    bool acts = !run->returns_are_actions, other_acts = !other->returns_are_actions;
    bool two_kinds = acts && other_acts && strcmp(run->action_word, other->action_word) != 0;
    if (!acts && !other_acts)
        return;
    g_autoptr(GString) value = g_string_new(NULL),
                       label =
                           g_string_new(two_kinds ? "action" : (acts ? run : other)->action_word);
    rt_capitalise(g_string_append_c(label, 's'), 0);
    if (two_kinds)
        rt_say_many(value, run->total.actions, run->action_word);
    else
        g_string_assign(value, rt_count_grouped(acts ? run->total.actions : 0).text);
    add_count(counts, label->str, value);
    rt_say_places(value, acts ? &side->profile : &(rt_profile){0});
    add_count(counts, g_string_append(label, " come")->str, value);
}

GPtrArray *rt_comparison_counts(const rt_comparison *comparison, size_t side)
{
    const rt_side *s = &comparison->sides[side];
    const rt_run *run = &s->trace->run, *other = &comparison->sides[!side].trace->run;
    GPtrArray *counts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) value = g_string_new(NULL);
    add_number(counts, "Frames", run->total.frames);
    if (run->total.ghosts > 0 || other->total.ghosts > 0)
        add_number(counts, "Ghosts", run->total.ghosts);
    add_number(counts, "Depth", run->depth);
    rt_say_calls_per_frame(value, &s->profile);
    add_count(counts, "Calls per frame", value);
    add_actions(counts, s, other);
    return counts;
}
