/* Colour by exit: frames that ended in one way share a paint, and the legend quotes their test.
 * That sets solutions, dead ends and memo hits apart, with no guess at which is which. */
#include "tree/graph/graph.h"

#include "base/text.h"
#include "data/changes.h"
#include "story/story.h"

enum { WIDEST_TEST = 70 };

/* Among the inks for exits. */
enum { GREY, GREEN, BLUE };

/* What a frame that makes no call does, besides returning. */
typedef struct {
    const rt_value *truth; /* its result, if that is true or false */
    const char *changed;   /* the first variable that it leaves changed */
    bool adds, acts;       /* whether that one only grew; whether it prints */
} effect;

typedef struct {
    const rt_function *function; /* NULL for a cache or an exception */
    const rt_exit *exit;         /* or NULL, unless it has a test */
    unsigned line;
    bool cached, raised, is_leaf;
    effect effect;
    unsigned count; /* of its boxes */
    bool has_value; /* whether any of them returns more than nothing, false or 0 */
    rt_box_paint paint;
} ending;

static effect effect_of(const rt_graph *graph, const rt_frame *frame, bool all_act)
{
    effect e = {.truth = frame->result && frame->result->kind == RT_BOOLEAN ? frame->result : NULL,
                .acts = frame->size.actions > 0 && !all_act};
    for (unsigned i = 0; i < frame->details->variable_count && !e.changed; i++) {
        const rt_variable *v = &frame->details->variables[i];
        const rt_datum *datum = v->role == RT_AFTER ? rt_survey_find(graph->survey, v->name) : NULL;
        const rt_value *before = datum ? rt_datum_at_call(datum, frame) : NULL;
        if (before && datum->showing < RT_SHOWN_ON_REQUEST) {
            e.changed = v->name;
            e.adds = rt_value_grew(before, v->value, NULL);
        }
    }
    return e;
}

/* All frames that make calls and end with no test are alike, whatever their line. So is one that
 * merely runs past its last `if`. */
static ending ending_of(const rt_graph *graph, const rt_frame *frame, bool all_act)
{
    const rt_exit *exit = frame->details->exit;
    if (frame->details->cached || frame->ending == RT_RAISED)
        return (ending){.cached = frame->details->cached, .raised = frame->ending == RT_RAISED};
    ending e = {.function = frame->site->function,
                .exit = exit && exit->test ? exit : NULL,
                .is_leaf = frame->size.frames + frame->size.ghosts == 1};
    if (e.exit && !e.exit->held && !e.is_leaf && !frame->result)
        e.exit = NULL;
    e.line = e.exit || e.is_leaf ? frame->return_line : 0;
    if (e.is_leaf)
        e.effect = effect_of(graph, frame, all_act);
    return e;
}

static bool is_same_way_out(const ending *a, const ending *b)
{
    return a->function == b->function && a->line == b->line && a->cached == b->cached &&
           a->raised == b->raised &&
           (a->exit && b->exit ? a->exit->test == b->exit->test && a->exit->held == b->exit->held
                               : a->exit == b->exit);
}

static bool is_same_ending(const ending *a, const ending *b)
{
    return is_same_way_out(a, b) && a->is_leaf == b->is_leaf &&
           a->effect.truth == b->effect.truth && a->effect.changed == b->effect.changed &&
           a->effect.adds == b->effect.adds && a->effect.acts == b->effect.acts;
}

static bool has_ending(const rt_node *node)
{
    return node->kind == RT_NODE_FRAME && node->frame.ending != RT_OPEN && !node->varies &&
           (!node->frame.fault || node->frame.ending == RT_RAISED);
}

enum { MOST_ENDINGS = 4 * RT_EXIT_INKS }; /* the usual ones need no ink */

typedef struct {
    ending at[MOST_ENDINGS];
    unsigned count;
} endings;

/* Adds it if it is new. NULL once there is no more room. */
static ending *find(endings *all, ending wanted)
{
    for (unsigned i = 0; i < all->count; i++)
        if (is_same_ending(&all->at[i], &wanted))
            return &all->at[i];
    if (all->count == MOST_ENDINGS)
        return NULL;
    all->at[all->count] = wanted;
    return &all->at[all->count++];
}

static bool is_something(const rt_value *result)
{
    if (!result || result->kind == RT_LIST)
        return result && result->length > 0;
    return result->kind == RT_OTHER
               ? result->structure != NULL
               : !g_str_equal(result->text, "0") && !g_str_equal(result->text, "false");
}

/* The usual way stays white. It is to make calls and end with no test, or else the only way in
 * which that function ends after calls. */
static bool is_usual(const endings *all, const ending *e)
{
    unsigned ways = 0;
    for (const ending *other = all->at; other < all->at + all->count; other++)
        ways += other->function == e->function && !other->is_leaf;
    return e->function && !e->is_leaf && (!e->exit || ways == 1);
}

static unsigned favourite_ink(const ending *e)
{
    if (!e->is_leaf)
        return BLUE;
    return e->effect.acts || e->effect.changed || e->has_value ? GREEN : GREY;
}

/* Each takes its favourite ink or the next that is free. The leaves choose first. */
static void choose_paints(endings *all)
{
    unsigned taken = 0, free = RT_EXIT_INKS;
    for (int leaves = true; leaves >= false; leaves--) {
        for (ending *e = all->at; e < all->at + all->count; e++) {
            if (e->is_leaf != leaves)
                continue;
            e->paint = RT_NO_PAINT;
            if (is_usual(all, e) || free == 0)
                continue;
            unsigned ink = taken >> favourite_ink(e) & 1 ? BLUE : favourite_ink(e);
            while (taken >> ink & 1)
                ink = (ink + 1) % RT_EXIT_INKS;
            taken |= 1U << ink;
            free--;
            e->paint = (rt_box_paint){
                rt_nth_ink(RT_INK_EXIT, ink),         RT_INK_GLOW, ink % 2 == 1, e->cached, true,
                (char)('a' + RT_EXIT_INKS - free - 1)};
        }
    }
}

/* Whether frames go out this way both with calls and without. */
static bool has_twin(const endings *all, const ending *one)
{
    for (const ending *e = all->at; e < all->at + all->count; e++)
        if (e->is_leaf != one->is_leaf && is_same_way_out(e, one))
            return true;
    return false;
}

static GString *clause(GString *text)
{
    return g_string_append(text, text->len > 0 ? ", " : "");
}

static void say_effect(GString *text, const rt_run *run, const effect *e)
{
    if (e->acts && g_str_equal(run->action_word, RT_PRINTED_LINE))
        g_string_append(clause(text), "prints");
    else if (e->acts)
        g_string_append_printf(clause(text), "has a %s", run->action_word);
    if (e->changed)
        g_string_append_printf(clause(text), e->adds ? "adds to %s" : "changes %s", e->changed);
    if (e->truth)
        rt_say_value(g_string_append(clause(text), "returns "), run, e->truth, RT_VALUE_WIDTH);
}

static void say_ending(GString *text, const rt_run *run, const endings *all, const ending *e)
{
    if (e->cached || e->raised)
        g_string_append(text, e->cached ? "answered by the cache" : "ended by an exception");
    if (e->exit && !e->exit->held)
        g_string_append(text, "does not hold");
    if (e->function && run->function_count > 1)
        rt_text_append_clipped(g_string_append(text, text->len > 0 ? " in " : "in "),
                               e->function->name, RT_VALUE_WIDTH);
    if ((e->is_leaf && !e->exit) || has_twin(all, e))
        g_string_append(clause(text), e->is_leaf ? "makes no call" : "after its calls");
    if (e->is_leaf && !e->exit && e->line)
        rt_say_line(clause(text), "ends at line ", run, e->line);
    say_effect(text, run, &e->effect);
}

static void explain(rt_graph *graph, const endings *all, const ending *e)
{
    g_autoptr(GString) code = g_string_new(e->exit ? "if " : ""), words = g_string_new(NULL);
    if (e->exit)
        rt_text_append_clipped(code, e->exit->test, WIDEST_TEST);
    say_ending(words, &graph->trace->run, all, e);
    size_t brief = words->len;
    if (!graph->request.unique) {
        rt_say_many(g_string_append(words, words->len > 0 ? " (" : "("), e->count, "call");
        g_string_append(words, graph->has_folds ? " shown)" : ")");
    }
    rt_graph_add_meaning(graph, e->paint, code->str, words->str)->count_at = brief;
}

/* Where every frame prints, or its return is its action, that tells nothing. */
static bool do_all_frames_act(const rt_graph *graph)
{
    for (size_t i = 1; i < graph->nodes->len; i++)
        if (has_ending(rt_graph_node(graph, i)) && rt_graph_node(graph, i)->action_count == 0)
            return graph->trace->run.returns_are_actions;
    return true;
}

void rt_graph_paint_exits(rt_graph *graph)
{
    bool all_act = do_all_frames_act(graph);
    endings all = {0};
    g_autofree ending **by_node = g_new0(ending *, graph->nodes->len);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        by_node[i] = has_ending(node) ? find(&all, ending_of(graph, &node->frame, all_act)) : NULL;
        if (by_node[i]) {
            by_node[i]->count++;
            by_node[i]->has_value |= is_something(node->frame.result);
        }
    }
    choose_paints(&all);
    for (size_t i = 1; i < graph->nodes->len; i++)
        if (by_node[i])
            rt_graph_node(graph, i)->paint = by_node[i]->paint;
    for (int mark = 'a'; mark < 'a' + RT_EXIT_INKS; mark++)
        for (const ending *e = all.at; e < all.at + all.count; e++)
            if (e->paint.mark == mark)
                explain(graph, &all, e);
}
