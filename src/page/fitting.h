/* A page does not know its reader's screen, so it holds a tree in a few styles, and the script
 * takes the first that suits the panel. */
#ifndef RT_PAGE_FITTING_H
#define RT_PAGE_FITTING_H

#include "page/parts.h"
#include "tree/layout/drawing.h"

typedef struct {
    rt_point room;    /* the least panel that it suits */
    unsigned drawing; /* an index */
} rt_tree_choice;

typedef struct {
    GPtrArray *drawings;
    /* Of rt_tree_choice: first those that show the whole tree, from the richest labels to the
     * barest, and then those that follow the running frame through it. */
    GArray *choices;
} rt_fitted_tree;

/* Each drawing takes time, so unless the tree is `foremost`, other screens make do with the
 * laptop's. */
rt_fitted_tree rt_fit_to_panels(const rt_page_context *context, const rt_graph *graph,
                                rt_label label, bool foremost);
void rt_fitted_tree_clear(rt_fitted_tree *fitted);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_fitted_tree, rt_fitted_tree_clear)

/* The drawing's extent with a margin, which keeps a thick outline in view. */
rt_rect rt_page_extent(const rt_drawing *drawing);

#endif
