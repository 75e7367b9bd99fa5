/* What is said of a graph as a whole, in any format. The caller frees each string. */
#ifndef RT_CAPTION_H
#define RT_CAPTION_H

#include "view/graph.h"

char *rt_caption_title(const rt_graph *graph);       /* simpleHanoi(4, A, C, B) */
char *rt_caption_totals(const rt_graph *graph);      /* 15 frames, 15 moves */
char *rt_caption_description(const rt_graph *graph); /* for a screen reader */

/* The title and the totals on one line, or just what --title says. */
char *rt_caption_heading(const rt_graph *graph, const rt_options *options);

/* The position that goes with the graph: at its moment, or at its end. */
rt_pegs rt_graph_pegs(const rt_graph *graph);
char *rt_caption_pegs(const rt_graph *graph); /* Final pegs */

#endif
