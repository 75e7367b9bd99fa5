/* One arrangement of a comparison's figure: a heading, a panel for each side with its card and its
 * tree, and a footer. */
#ifndef RT_COMPARE_FIGURE_PANELS_H
#define RT_COMPARE_FIGURE_PANELS_H

#include "compare/figure/cards.h"
#include "tree/fit.h"

/* What is drawn besides the trees. */
typedef struct {
    rt_card_style cards;
    const char *left_out; /* the rest, in words; or NULL */
} rt_extras;

#define RT_STACKED 0.0 /* in place of the left panel's share of the width */

typedef struct {
    const rt_comparison *comparison;
    const rt_options *options;
    rt_fonts *fonts;
    rt_layered_layout place_in_layers;
    rt_point room; /* inside the margins */
    rt_tree_sizes *sizes[RT_SIDES];
    double needed_share; /* see rt_panels_needed_share */
    bool only_whole;     /* no tree may be folded to fit */
} rt_pair_request;

typedef struct {
    const rt_extras *extras;
    bool stacked;
    double left_share; /* of the width, for panels side by side */
    double width, panel_widths[RT_SIDES];
    rt_scene *heading, *cards[RT_SIDES], *footer;
    rt_point footer_at; /* from the top left of the first panel */
    rt_figure *trees[RT_SIDES];
} rt_panels;

/* The left panel's share, if both trees are to be whole and as narrow as they can be. It is 0 if
 * they would not fit side by side even so. */
double rt_panels_needed_share(const rt_pair_request *request);

/* The tree of the side `first` is fitted to its panel, and the other is drawn like it. NULL if they
 * do not fit the room. */
rt_panels *rt_panels_fit(const rt_pair_request *request, const rt_extras *extras, double left_share,
                         size_t first);

/* Without a page: the panels go whichever way makes the figure more nearly square. */
rt_panels *rt_panels_unbounded(const rt_pair_request *request, const rt_extras *extras,
                               rt_error *error);

void rt_panels_free(rt_panels *panels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_panels, rt_panels_free)

/* The whole figure, cropped. The caller frees it. */
rt_scene *rt_panels_scene(const rt_panels *panels, const rt_pair_request *request);

#endif
