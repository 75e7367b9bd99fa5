/* Data that is drawn once, beside the tree: the tree that the calls walk, a grid that they read. */
#ifndef RT_TREE_DATA_CARDS_H
#define RT_TREE_DATA_CARDS_H

#include "scene/scene.h"
#include "tree/graph/graph.h"

bool rt_datum_has_card(const rt_datum *datum);

/* All the graph's cards side by side, cropped. The scene may be empty. The caller frees it. */
rt_scene *rt_data_cards(const rt_graph *graph, rt_fonts *fonts);

#endif
