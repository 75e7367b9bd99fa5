/* Two runs side by side: what is found out about them, and their actions row by row. */
#include "compare/comparison.h"

#include "story/action_table.h"
#include "story/story.h"

/* Without --count, a listing of more rows than anyone would read is cut to about a screenful. */
enum { MOST_ROWS_UNASKED = 1000, ROWS_WHEN_CUT = 32 };

enum { ROWS_AT_ONCE = 1 << 16 }; /* a few megabytes */

static void name_sides(rt_side *sides)
{
    static const char *const places[] = {" (left)", " (right)"};
    bool one_subject = strcmp(sides[0].trace->run.subject, sides[1].trace->run.subject) == 0;
    bool one_title = strcmp(sides[0].title, sides[1].title) == 0;
    for (size_t i = 0; i < RT_SIDES; i++)
        sides[i].name = one_subject && !one_title ? g_strdup(sides[i].title)
                                                  : g_strconcat(sides[i].trace->run.subject,
                                                                one_subject ? places[i] : "", NULL);
}

static bool is_held_to_strict_rule(const rt_trace *trace, const rt_trace *other)
{
    const rt_comparison_plugin *puzzle = rt_shared_plugin(trace, other);
    return puzzle && !puzzle->is_strict(&trace->run) && puzzle->is_strict(&other->run);
}

rt_selection rt_select_side(const rt_trace *trace, const rt_options *options, rt_count order)
{
    g_autoptr(rt_options) ghosts = rt_options_keep(options, RT_WITH_GHOSTS);
    rt_selection selection;
    rt_select(trace, ghosts, &selection, NULL);
    selection.moment = order > trace->run.total.actions ? trace->run.total.events
                                                        : rt_trace_find_action(trace, order);
    return selection;
}

static rt_side side_of(const rt_trace *trace, const rt_trace *other, const rt_options *options,
                       rt_count at)
{
    return (rt_side){.trace = trace,
                     .puzzle = rt_comparison_plugin_of(trace),
                     .title = rt_tell_title(trace),
                     .profile = rt_profile_of(trace),
                     .under_strict_rule = is_held_to_strict_rule(trace, other),
                     .selection = rt_select_side(trace, options, at)};
}

static void find_sameness(rt_comparison *c, const rt_trace *left, const rt_trace *right)
{
    c->same_shape = rt_have_same_shape(left, right);
    c->comparable = rt_actions_are_comparable(left, right);
    rt_count difference = c->comparable ? rt_first_difference(left, right) : 0;
    c->same_actions = c->comparable && !difference;
    c->difference = left->run.returns_are_actions ? 0 : difference;
    c->action_word = c->comparable ? left->run.action_word : "action";
    c->folded_side = right->run.function_count > left->run.function_count;
    if (c->same_shape)
        c->cases =
            rt_fold_functions(c->sides[c->folded_side].trace, c->sides[!c->folded_side].trace);
}

/* A run that was ended from outside might have printed the rest. */
static bool ended_too_soon(const rt_comparison *c, const rt_run *run)
{
    return (run->outcome == RT_STOPPED || run->outcome == RT_CUT_OFF) &&
           rt_lines_printed(run) < MAX(c->difference, 1);
}

static void find_results(rt_comparison *c, const rt_trace *left, const rt_trace *right)
{
    if (left->plugin || right->plugin)
        return;
    c->results = rt_results_of(left, right);
    if (!rt_lines_printed(&left->run) && !rt_lines_printed(&right->run))
        return;
    bool unknown = ended_too_soon(c, &left->run) || ended_too_soon(c, &right->run);
    c->printed = c->same_actions ? RT_AGREE : unknown ? RT_MAY_AGREE : RT_DISAGREE;
}

rt_comparison *rt_compare(const rt_trace *left, const rt_trace *right, const rt_options *options,
                          rt_error *error)
{
    const rt_trace *longer = right->run.total.actions > left->run.total.actions ? right : left;
    rt_selection selection;
    if (!rt_select(longer, options, &selection, error))
        return NULL;
    rt_count at = selection.moment ? selection.first_action : 0;
    bool cut = !RT_GIVEN(options, COUNT) && selection.action_count > MOST_ROWS_UNASKED;
    rt_comparison *c = g_new(rt_comparison, 1);
    *c = (rt_comparison){
        .sides = {side_of(left, right, options, at), side_of(right, left, options, at)},
        .growth = rt_growth_of(left, right),
        .longest = longer->run.total.actions,
        .first_row = selection.first_action,
        .row_count = cut ? ROWS_WHEN_CUT : selection.action_count};
    name_sides(c->sides);
    for (size_t i = 0; i < RT_SIDES; i++)
        c->growth.names[i] = c->sides[i].name;
    find_sameness(c, left, right);
    find_results(c, left, right);
    return c;
}

void rt_comparison_free(rt_comparison *comparison)
{
    if (!comparison)
        return;
    for (size_t i = 0; i < RT_SIDES; i++) {
        g_free(comparison->sides[i].name);
        g_free(comparison->sides[i].title);
    }
    g_clear_pointer(&comparison->cases, g_array_unref);
    g_free(comparison);
}

/* Two walks cannot go in step, so rows are filled a batch at a time, one side after the other. */
typedef struct {
    const rt_comparison *comparison;
    rt_compared_action *entries; /* row after row */
    rt_count first, last;
    size_t side;
    GStringChunk *texts;
    GString *text;
} batch;

static rt_next fill_entry(const rt_event *event, void *data)
{
    const batch *b = data;
    const rt_side *side = &b->comparison->sides[b->side];
    rt_compared_action *entry = &b->entries[(size_t)(event->order - b->first) * RT_SIDES + b->side];
    rt_say_ordered(g_string_truncate(b->text, 0), &side->trace->run, event);
    entry->text = g_string_chunk_insert(b->texts, b->text->str);
    if (event->action) {
        entry->action = *event->action;
        entry->forbidden =
            side->under_strict_rule && side->puzzle->breaks_strict_rule(event->action);
    }
    return event->order < b->last ? RT_GO_ON : RT_STOP;
}

static void fill(batch *b)
{
    memset(b->entries, 0, (size_t)(b->last + 1 - b->first) * RT_SIDES * sizeof *b->entries);
    g_string_chunk_clear(b->texts);
    for (b->side = 0; b->side < RT_SIDES; b->side++) {
        const rt_trace *trace = b->comparison->sides[b->side].trace;
        rt_window rest = {rt_trace_find_action(trace, b->first), 0, true};
        if (rest.first)
            rt_trace_walk(trace, rest, fill_entry, b);
    }
}

void rt_comparison_rows(const rt_comparison *comparison,
                        bool (*take)(rt_count order, const rt_compared_action row[RT_SIDES],
                                     void *data),
                        void *data)
{
    rt_count end = comparison->first_row + comparison->row_count;
    g_autofree rt_compared_action *entries =
        g_new(rt_compared_action, RT_SIDES * (size_t)MIN(comparison->row_count, ROWS_AT_ONCE));
    g_autoptr(GStringChunk) texts = g_string_chunk_new(ROWS_AT_ONCE);
    g_autoptr(GString) text = g_string_new(NULL);
    batch b = {.comparison = comparison, .entries = entries, .texts = texts, .text = text};
    for (b.first = comparison->first_row; b.first < end; b.first = b.last + 1) {
        b.last = MIN(b.first + ROWS_AT_ONCE, end) - 1;
        fill(&b);
        for (rt_count order = b.first; order <= b.last; order++)
            if (!take(order, &entries[(size_t)(order - b.first) * RT_SIDES], data))
                return;
    }
}
