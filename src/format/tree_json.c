/* A tree's frames as JSON, for tests and marking scripts. See docs/tracing.md. */
#include "format/graphs.h"

#include "format/json.h"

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

bool rt_write_tree_json(rt_out *out, const rt_graph *graph, const rt_options *options,
                        rt_error *error)
{
    (void)options;
    (void)error;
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
