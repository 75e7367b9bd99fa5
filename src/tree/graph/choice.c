/* What tells a call from its siblings. */
#include "tree/graph/graph.h"

#include "base/text.h"
#include "data/changes.h"
#include "story/story.h"

enum { MOST_COMPARED = 32, WIDEST_CHOICE = 16, WIDEST_TURN = 28 };

static bool siblings_differ_in(const rt_node *node, const char *name, const rt_value *value)
{
    const rt_node *sibling = node->parent->first;
    for (unsigned i = 0; sibling && i < MOST_COMPARED; i++, sibling = sibling->next) {
        const rt_value *other = rt_frame_value_at_call(&sibling->frame, name);
        if (other && rt_values_differ(other, value))
            return true;
    }
    return false;
}

static void say_if_it_differs(GString *text, const rt_run *run, const rt_node *node,
                              const char *name, const rt_value *value)
{
    if (siblings_differ_in(node, name, value))
        rt_say_variable(text, run, name, " = ", value);
}

char *rt_node_choice(const rt_graph *graph, const rt_node *node)
{
    const rt_run *run = &graph->trace->run;
    const rt_frame *frame = &node->frame;
    char *turn = rt_tell_variables(run, frame, RT_TURN, " = ");
    if (turn || graph->request.unique || node->parent->kind == RT_NODE_TOP)
        return turn;

    /* The simplest kind of difference is enough: a number, else a list, else an outer variable. */
    GString *text = g_string_new(NULL);
    for (int with_items = false; with_items <= true && text->len == 0; with_items++)
        for (unsigned i = 0; i < frame->site->arity; i++)
            if (with_items || (frame->args[i]->kind != RT_LIST && !frame->args[i]->structure))
                say_if_it_differs(text, run, node, frame->site->names[i], frame->args[i]);
    const rt_variable *variables = frame->details->variables;
    for (unsigned i = 0, count = text->len ? 0 : frame->details->variable_count; i < count; i++)
        if (variables[i].role == RT_OUTER)
            say_if_it_differs(text, run, node, variables[i].name, variables[i].value);
    return g_string_free(text, text->len == 0);
}

/* "+ [4]", if the callee has its caller's list with more items. */
static bool say_growth(GString *text, const rt_run *run, const rt_value *before,
                       const rt_value *after)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    if (after->kind != RT_LIST || !rt_value_grew(before, after, added) || added->len == 0)
        return false;
    g_string_append(text, "+ ");
    rt_value items = {RT_LIST, added->len, .items = (const rt_value *const *)added->pdata};
    rt_say_value(text, run, &items, WIDEST_CHOICE);
    return true;
}

static bool say_difference(GString *text, const char *name, const rt_value *before,
                           const rt_value *after)
{
    int from = 0, to = 0;
    if (!rt_value_integer(before, &from) || !rt_value_integer(after, &to))
        return false;
    g_string_append_printf(text, "%s %c %d", name, to < from ? '-' : '+', ABS(to - from));
    return true;
}

/* "n - 1" says more than the number does, but "owed - 5" more than "owed - coins[i]". A part
 * of itself, as in "n - n / 2", stays as it is written. */
static bool is_sum_of_variables(const char *source, const char *name)
{
    const char *rest = g_str_has_prefix(source, name) ? source + strlen(name) : "";
    rest += strspn(rest, " ");
    return (*rest == '+' || *rest == '-') && !rt_code_has_word(rest, name) &&
           rest[1 + strspn(rest + 1, " 0123456789")];
}

/* How the callee's variable came from its caller's, if it is one in which siblings differ. A
 * slice of a list needs no words, since its cells show it. */
static void say_step(GString *steps, const rt_survey *survey, const rt_node *node,
                     const rt_datum *datum)
{
    const rt_value *before = rt_datum_at_call(datum, node->frame.parent);
    const rt_value *after = rt_datum_at_call(datum, &node->frame);
    if (datum->showing != RT_SHOWN_WHOLE || !before || !after || before == after ||
        !(datum->sources_vary || siblings_differ_in(node, datum->name, after)))
        return;
    g_autoptr(GString) step = g_string_new(NULL);
    const char *source = rt_datum_source(datum, &node->frame);
    bool is_another = source && rt_survey_find(survey, source); /* as when two change places */
    bool said = (!is_another && say_growth(step, survey->run, before, after)) ||
                ((!source || is_sum_of_variables(source, datum->name)) &&
                 say_difference(step, datum->name, before, after));
    if (!said && after->kind != RT_LIST && source && rt_text_width(source) <= WIDEST_CHOICE &&
        (datum->is_self || rt_code_has_word(source, datum->name)))
        g_string_assign(step, source);
    if (step->len > 0 && (steps->len == 0 || steps->len + step->len <= WIDEST_CHOICE))
        g_string_append(g_string_append(steps, steps->len > 0 ? ", " : ""), step->str);
}

/* Returns whether a loop made the call. A flag that keeps the loop going is no choice, and what is
 * too long for an edge, such as a subtree, is in the callee's box. */
static bool say_turn(GString *text, const rt_run *run, const rt_details *details)
{
    unsigned turns = 0;
    for (unsigned i = 0; i < details->variable_count; i++)
        turns += details->variables[i].role == RT_TURN;
    for (unsigned i = 0; i < details->variable_count; i++) {
        const rt_variable *v = &details->variables[i];
        size_t length = text->len;
        if (v->role == RT_TURN)
            rt_say_variable(text, run, v->name, " = ", v->value);
        if (rt_text_width(text->str) > WIDEST_TURN || (v->value->kind == RT_BOOLEAN && turns > 1))
            g_string_truncate(text, length);
    }
    return turns > 0;
}

char *rt_edge_choice(const rt_graph *graph, const rt_node *callee)
{
    const rt_run *run = &graph->trace->run;
    if (graph->trace->plugin || graph->blanks || graph->request.unique || callee->fold ||
        !callee->frame.parent)
        return NULL;
    GString *text = g_string_new(NULL);
    bool in_loop = say_turn(text, run, callee->frame.details);
    for (size_t i = 0; !in_loop && i < graph->survey->data->len; i++)
        say_step(text, graph->survey, callee, rt_survey_datum(graph->survey, i));
    if (text->len == 0 && graph->survey->only_tail_calls)
        g_string_append(text, "tail call");
    return g_string_free(text, text->len == 0);
}
