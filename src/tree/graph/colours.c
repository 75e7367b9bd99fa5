/* Gives each box its paint, as --colour asks. */
#include "tree/graph/graph.h"

rt_legend_entry *rt_graph_add_meaning(rt_graph *graph, rt_box_paint paint, const char *code,
                                      const char *words)
{
    rt_legend_entry meaning = {paint, g_strdup(code), g_strdup(words), strlen(words)};
    g_ptr_array_add(graph->owned, (void *)meaning.code);
    g_ptr_array_add(graph->owned, (void *)meaning.words);
    g_array_append_val(graph->meanings, meaning);
    return &g_array_index(graph->meanings, rt_legend_entry, graph->meanings->len - 1);
}

static rt_box_paint nth_paint(unsigned n)
{
    return (rt_box_paint){.fill = rt_nth_ink(RT_INK_TINT, n), .glow = rt_nth_ink(RT_INK_GLOW, n)};
}

void rt_graph_paint(rt_graph *graph)
{
    rt_colouring by = graph->request.colouring;
    if (by == RT_BY_PIECE && !graph->trace->plugin)
        by = graph->request.code ? RT_BY_NOTHING : RT_BY_EXIT;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        node->paint = by == RT_BY_PIECE   ? nth_paint(node->colour)
                      : by == RT_BY_DEPTH ? nth_paint(node->frame.depth - 1)
                                          : RT_NO_PAINT;
    }
    if (by == RT_BY_EXIT)
        rt_graph_paint_exits(graph);
    else if (by == RT_BY_REPEATS)
        rt_graph_paint_repeats(graph);
    else if (by != RT_BY_NOTHING && graph->frames > 1)
        rt_graph_add_meaning(graph, nth_paint(0), "",
                             by == RT_BY_DEPTH ? "one colour a level"
                                               : graph->trace->plugin->colour_key);
}
