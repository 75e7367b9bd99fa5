/* A value as cells, for whoever draws them: a box of the tree, the page's panel, the terminal. */
#ifndef RT_DATA_DIAGRAM_H
#define RT_DATA_DIAGRAM_H

#include "data/survey.h"

typedef struct {
    const char *text; /* short, and a string has no quotes; "…" stands for cells left out */
    bool changed;     /* since the earlier value */
    bool marked;      /* the frame's index or pivot is at it, or it is the frame's own node */
    bool lit;         /* in a whole value: it is in the frame's range, or under its node */

    /* The cells of a chain or a tree are its nodes, each before those that it leads to. */
    const void *identity; /* see rt_node_identity */
    int parent;           /* the index of its cell, or -1 */
    unsigned depth;       /* from 0 */
    unsigned children;    /* that have cells */
    double column;        /* from 0, for a tree; nodes of one depth are at least 1 apart */
} rt_cell;

typedef struct {
    rt_look look;
    GArray *cells;    /* a grid's row by row; text is one cell */
    unsigned columns; /* of a grid or a tree */
    unsigned first;   /* the index that an array's first cell has in its list */
    GStringChunk *texts;
} rt_diagram;

/* One look at a variable. All but `shape` and `value` may be left 0. */
typedef struct {
    const rt_data_shape *shape;
    const rt_value *value;
    const rt_value *earlier; /* cells that differ from it are changed */
    const rt_datum *datum;   /* these two give the range and the marks */
    const rt_frame *frame;
    bool with_pivot; /* a local, and so known only at the return */
    bool whole;      /* all of a list or a tree, not just the frame's range or the first nodes; and
                      * strings, sets, lists of lists and dictionaries as arrays */
} rt_sight;

rt_diagram *rt_diagram_new(const rt_survey *survey, const rt_sight *sight);
void rt_diagram_free(rt_diagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_diagram, rt_diagram_free)

static inline rt_cell *rt_diagram_cell(const rt_diagram *diagram, size_t index)
{
    return &g_array_index(diagram->cells, rt_cell, index);
}

/* The index of the first cell that is changed or marked, or -1. */
int rt_diagram_focus(const rt_diagram *diagram);

/* Cuts an array or a chain down to so many cells: those about the focus, or else both ends. */
void rt_diagram_cut(rt_diagram *diagram, int focus, unsigned most);

/* Appends it on one line: [1, 2], Q./.Q for a grid, 1→2 for a chain, 5(3 8) for a tree. */
void rt_say_diagram(GString *text, const rt_diagram *diagram);

/* diagram.c and nodes.c share these. */
rt_cell *rt_diagram_add(rt_diagram *diagram, const rt_run *run, const rt_value *value);
void rt_diagram_add_nodes(rt_diagram *diagram, const rt_run *run, const rt_sight *sight);

#endif
