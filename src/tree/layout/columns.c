/* In a tree that lies sideways each level is a column. Where every box of a column moves the same
 * piece, a heading says "disk 2" once, and the boxes say only where it goes. */
#include "tree/layout/drawing.h"

#define HEADING_HEIGHT (RT_LINE_HEIGHT + 2)

/* Gives the node's level its heading. False if the node does not go under the one that it has. */
static bool note_pieces(GPtrArray *headings, const rt_graph *graph, const rt_node *node)
{
    g_autoptr(GString) piece = g_string_new(NULL);
    for (size_t i = 0; i < rt_node_actions_kept(node); i++) {
        graph->trace->plugin->say_piece(g_string_truncate(piece, 0),
                                        &rt_node_action_at(node, i)->what);
        if (!headings->pdata[node->level])
            headings->pdata[node->level] = g_strdup(piece->str);
        if (strcmp(headings->pdata[node->level], piece->str) != 0)
            return false;
    }
    return piece->len > 0;
}

GPtrArray *rt_column_headings(const rt_graph *graph)
{
    if (!graph->trace->plugin || graph->blanks || graph->request.timeline || graph->request.unique)
        return NULL;
    g_autoptr(GPtrArray) headings = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(headings, (gint)graph->levels + 1);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->kind == RT_NODE_FRAME && !note_pieces(headings, graph, node))
            return NULL;
    }
    return g_steal_pointer(&headings);
}

void rt_make_room_for_headings(rt_drawing *drawing)
{
    drawing->extent.y -= HEADING_HEIGHT;
    drawing->extent.height += HEADING_HEIGHT;
}

void rt_paint_headings(const rt_drawing *drawing, rt_scene *scene)
{
    rt_scene_begin(scene, (rt_group){.id = "columns"});
    for (unsigned level = 1; level < drawing->headings->len; level++) {
        rt_point at = {(drawing->level_starts[level] + drawing->level_ends[level]) / 2,
                       drawing->extent.y + RT_LINE_HEIGHT / 2};
        if (drawing->headings->pdata[level])
            rt_scene_text(scene, at, drawing->headings->pdata[level],
                          (rt_font){RT_INK_TEXT, RT_BOLD, RT_CENTRE, 0});
    }
    rt_scene_end(scene);
}
