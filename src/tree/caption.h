/* What is said of a graph as a whole, in any format. The caller frees each string. */
#ifndef RT_TREE_CAPTION_H
#define RT_TREE_CAPTION_H

#include "tree/graph/graph.h"

char *rt_caption_title(const rt_graph *graph);       /* simpleHanoi(4, A, C, B) */
char *rt_caption_totals(const rt_graph *graph);      /* 15 frames, 15 moves */
char *rt_caption_description(const rt_graph *graph); /* for a screen reader */

/* The title and the totals on one line, or just what --title says. */
char *rt_caption_heading(const rt_graph *graph, const rt_options *options);

/* The event whose position goes with the graph: its moment, or its end. */
rt_count rt_graph_last_event(const rt_graph *graph);

/* "Final pegs: A []  B []  C [2 1]", for a run with a puzzle. */
char *rt_caption_position(const rt_graph *graph);

/* What a key says of the circles, and after the action word of the diamonds. */
#define RT_CIRCLES_MEAN "frame, in order of calling"
#define RT_DIAMONDS_MEAN ", in order of execution"

#endif
