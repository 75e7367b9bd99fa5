/* A tree's frames as JSON, for tests and marking scripts. See docs/tracing.md. */
#include "format/graphs.h"

#include "format/json.h"

/* Each frame is whole in itself, so it repeats any table that it uses. These take 150 MB or so. */
enum { MOST_ITEMS = 50000000 };

static void put_exit(rt_out *out, const rt_frame *frame)
{
    const rt_exit *exit = frame->details->exit;
    if (frame->return_line)
        rt_json_count(out, ", \"exit_line\": ", frame->return_line);
    if (exit && exit->test) {
        rt_json_string(out, ", \"test\": ", exit->test);
        rt_put(out, exit->held ? ", \"held\": true" : ", \"held\": false");
    }
}

static void put_frame(rt_out *out, const rt_graph *graph, const rt_node *node)
{
    const rt_frame *frame = &node->frame;
    rt_put_char(out, '{');
    if (frame->number) {
        rt_json_count(out, "\"frame\": ", frame->number);
        rt_put(out, ", ");
    }
    if (node->parent && node->parent->kind == RT_NODE_FRAME) {
        rt_json_count(out, "\"parent\": ", node->parent->frame.number);
        rt_put(out, ", ");
    }
    rt_json_string(out, "\"function\": ", frame->site->function->name);
    rt_json_arguments(out, frame, NULL);
    rt_json_variables(out, frame, RT_OUTER, NULL);
    rt_json_variables(out, frame, RT_LOCAL, NULL);
    rt_json_variables(out, frame, RT_AFTER, NULL);
    put_exit(out, frame);
    g_autofree char *choice = rt_node_choice(graph, node);
    if (choice)
        rt_json_string(out, ", \"choice\": ", choice);
    rt_json_result(out, frame, NULL);
    rt_put(out, frame->details->tail ? ", \"tail\": true" : "");
    if (frame->fault)
        rt_json_string(out, ", \"fault\": ", frame->fault);
    if (graph->request.unique)
        rt_json_count(out, ", \"calls\": ", node->runs);
    rt_put_char(out, '}');
}

static rt_count items_in(const rt_frame *frame)
{
    rt_count items = frame->result ? frame->result->size : 0;
    for (unsigned i = 0; i < frame->site->arity; i++)
        items += frame->args[i]->size;
    for (unsigned i = 0; i < frame->details->variable_count; i++)
        items += frame->details->variables[i].value->size;
    return items;
}

static bool values_fit(const rt_graph *graph, rt_error *error)
{
    rt_count items = 0;
    for (size_t i = 1; i < graph->nodes->len; i++)
        if (rt_graph_node(graph, i)->kind != RT_NODE_FOLD)
            items += items_in(&rt_graph_node(graph, i)->frame);
    return items <= MOST_ITEMS ||
           rt_fail(error,
                   "these frames' values have %s items, and JSON takes up to %s; take a part with "
                   "--depth or --frame, or use trace -f jsonl, which writes only what changes",
                   rt_count_grouped(items).text, rt_count_grouped(MOST_ITEMS).text);
}

bool rt_write_tree_json(rt_out *out, const rt_graph *graph, const rt_options *options,
                        rt_error *error)
{
    (void)options;
    if (!values_fit(graph, error))
        return false;
    const char *before = "\n  ";
    rt_put(out, "{\"frames\": [");
    for (size_t i = 1; i < graph->nodes->len && !out->failed; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->kind == RT_NODE_FOLD)
            continue;
        rt_put(out, before);
        put_frame(out, graph, node);
        before = ",\n  ";
    }
    rt_put(out, "\n]}\n");
    return true;
}
