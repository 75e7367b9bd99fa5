/* What the graph formats share. */
#include "format/graphs.h"

rt_node_name rt_name_of_node(const rt_node *node)
{
    static const char *const prefixes[] = {
        [RT_NODE_FRAME] = "f", [RT_NODE_GHOST] = "ghost", [RT_NODE_FOLD] = "fold"};
    rt_node_name name = {""};
    rt_count number = node->kind == RT_NODE_FRAME ? node->frame.number : node->index;
    g_snprintf(name.text, sizeof name.text, "%s%s", prefixes[node->kind],
               rt_count_text(number).text);
    return name;
}

void rt_say_diamonds(GString *text, const rt_graph *graph, const rt_node *node)
{
    if (!rt_graph_has_diamonds(graph))
        return;
    for (size_t i = 0; i < MIN(rt_node_actions_kept(node), RT_MOST_DIAMONDS); i++) {
        const rt_node_action *action = rt_node_action_at(node, i);
        g_string_append(text, i > 0 ? " " : "");
        g_string_append(text, rt_graph_has_reached(graph, action->index) ? "◆" : "◇");
        g_string_append(text, rt_count_text(action->order).text);
    }
    if (node->action_count > RT_MOST_DIAMONDS)
        g_string_append(text, " …");
}
