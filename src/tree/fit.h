/* Finds the richest form of a tree that fits its room with legible text. */
#ifndef RT_TREE_FIT_H
#define RT_TREE_FIT_H

#include "tree/figure.h"

/* The sizes that one tree has turned out to have, however folded and labelled. A search that fits
 * it into room after room keeps them, and so lays each out only once more. */
typedef GHashTable rt_tree_sizes;
rt_tree_sizes *rt_tree_sizes_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_tree_sizes, g_hash_table_unref)

typedef struct {
    const rt_trace *trace;
    const rt_options *options; /* what these ask for is never given up */
    const rt_selection *selection;
    rt_fonts *fonts;
    rt_graph_request request;
    rt_surroundings surroundings;
    rt_layered_layout place_in_layers; /* the caller sets it, for --unique */
    rt_tree_sizes *sizes;              /* or NULL */
    void (*prepare)(rt_graph *graph,
                    void *data); /* sees each graph before it is laid out; or NULL */
    void *data;
} rt_fitting;

/* A fitting of the options' tree to their page. Change its surroundings for another room. */
rt_fitting rt_fitting_for(const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection, rt_fonts *fonts);

typedef struct {
    rt_graph *graph;
    rt_drawing *drawing;
    rt_scene *scene; /* cropped, and not yet scaled: see rt_scene_fit */
} rt_figure;

/* Fails, saying what would fit, if the options cannot be kept. In boundless room it is the
 * richest form, folded only if the tree is large. */
rt_figure *rt_figure_fit(const rt_fitting *fitting, rt_error *error);

/* The same for exactly the fitting's request, with no further folding; NULL if it does not fit. */
rt_figure *rt_figure_try(const rt_fitting *fitting, rt_error *error);

/* The largest part of the request that fits; NULL if even one frame does not. */
rt_figure *rt_figure_fold(const rt_fitting *fitting, rt_error *error);

/* The whole request, or else, unless --depth has chosen the levels, the largest part that fits. */
rt_figure *rt_figure_most(const rt_fitting *fitting, rt_error *error);

void rt_figure_free(rt_figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_figure, rt_figure_free)

/* The whole tree over as many pages as it needs, each fold naming the page that opens it.
 * Each page is scaled and handed to `take`, which returns whether to go on. */
bool rt_figure_pages(const rt_fitting *fitting,
                     bool (*take)(rt_scene *page, double done, void *data), void *data,
                     rt_error *error);

#endif
