/* What tells a call from its siblings. */
#include "tree/graph/graph.h"

#include "story/story.h"

enum { MOST_COMPARED = 32 };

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
