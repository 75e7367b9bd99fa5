/* What is said once, under the heading, and not in every box. */
#ifndef RT_TREE_NOTES_H
#define RT_TREE_NOTES_H

#include "tree/graph/graph.h"

/* Each is NULL if there is nothing to say. The caller frees it. `drawn` says that the figure
 * has the cards of tree/data_cards.h. */

/* "Throughout: a = "cat", n = 3." */
char *rt_note_constants(const rt_graph *graph, bool drawn);

/* How to read the cells in a box: "In a box: a[lo..hi] at the call, and under it at the return." A
 * box of one line has its grids as text. */
char *rt_note_cells(const rt_graph *graph, bool drawn, bool with_grids);

/* What else is true of the whole tree: "Not shown: indent. Every call is a tail call." */
char *rt_note_calls(const rt_graph *graph);

#endif
