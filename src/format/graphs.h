/* The formats that take a graph as it is, and leave any layout to their reader. */
#ifndef RT_FORMAT_GRAPHS_H
#define RT_FORMAT_GRAPHS_H

#include "base/out.h"
#include "tree/graph/graph.h"

typedef bool (*rt_graph_writer)(rt_out *out, const rt_graph *graph, const rt_options *options,
                                rt_error *error);

bool rt_write_tree_text(rt_out *out, const rt_graph *graph, const rt_options *options,
                        rt_error *error);
bool rt_write_tree_json(rt_out *out, const rt_graph *graph, const rt_options *options,
                        rt_error *error);
bool rt_write_tree_mermaid(rt_out *out, const rt_graph *graph, const rt_options *options,
                           rt_error *error);

/* A node's name in DOT and Mermaid: f7 for frame 7, and ghost3 or fold4 by its place. */
typedef struct {
    char text[sizeof(rt_digits) + 8];
} rt_node_name;

rt_node_name rt_name_of_node(const rt_node *node);

/* A box has no more than these, and then an ellipsis. */
enum { RT_MOST_DIAMONDS = 6 };

/* Appends the node's orders: "◆3 ◆6", hollow for what has not happened yet. */
void rt_say_diamonds(GString *text, const rt_graph *graph, const rt_node *node);

#endif
