/* The table of --levels: for each level of a tree, its calls and their size; then the sum. */
#ifndef RT_TREE_LEVELS_H
#define RT_TREE_LEVELS_H

#include "tree/layout/drawing.h"

enum { RT_LEVEL_COLUMNS = 3 };

typedef struct {
    rt_digits cells[RT_LEVEL_COLUMNS]; /* "2", "4–5", "9"; one that is not known is empty */
    unsigned level;                    /* from 1; 0 for the head and the sum */
} rt_level_row;

/* The head, a row for each level, one for all that is folded below those, and the sum. */
GArray *rt_level_rows(const rt_graph *graph);

/* "Size: the length of a[lo..hi]."; NULL if the calls have no size. The caller frees it. */
char *rt_note_size(const rt_graph *graph);

/* Adds the table to the right of an upright tree, in the drawing's own coordinates. */
void rt_paint_levels(const rt_drawing *drawing, rt_scene *scene);

#endif
