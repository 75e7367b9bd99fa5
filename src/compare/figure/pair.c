/* Chooses a comparison's figure. Its panels go one above the other or side by side, whichever shows
 * more; on a small page what stands round the trees is left out before they are folded. */
#include "compare/figure/pair.h"

#include "compare/figure/panels.h"

#include <math.h>

/* Both margins, and a little more, so that rounding cannot take the figure over the page's edge. */
#define MARGINS (2.1 * RT_MARGIN)

/* From the most room to the least. */
// clang-format off
static const rt_extras extras_by_room[] = {
    {{.code = true, .counts = true, .legend = true, .findings = true, .plot = true}, NULL},
    {{.code = true, .counts = true, .legend = true, .findings = true}, "the growth plot"},
    {{.code = true, .counts = true, .findings = true}, "the growth plot and the legend"},
    {{.code = true, .findings = true}, "the growth plot, the legend and the counts"},
    {{.legend = true, .findings = true}, "the growth plot, the counts and the code"},
    {{.findings = true}, "all but the trees and the findings"},
    {{.code = true}, "all but the trees and their code"},
    {{0}, "all but the trees"},
};
// clang-format on

static rt_count frames_shown(const rt_panels *panels)
{
    return panels->trees[0]->graph->frames + panels->trees[1]->graph->frames;
}

/* Two recursions differ in their bindings, so to leave those out loses more than any shortening. */
static int compare_forms(rt_form a, rt_form b)
{
    bool a_lacks = a.bindings == RT_BINDINGS_NONE, b_lacks = b.bindings == RT_BINDINGS_NONE;
    return a_lacks || b_lacks ? a_lacks - b_lacks : rt_form_compare(a, b);
}

/* Frames count first, then rich labels, then a root at the top. */
static bool is_better(const rt_panels *a, const rt_panels *b)
{
    const rt_tree_style *ours = &a->trees[0]->drawing->style,
                        *theirs = &b->trees[0]->drawing->style;
    int barer = compare_forms(ours->form, theirs->form);
    if (frames_shown(a) != frames_shown(b))
        return frames_shown(a) > frames_shown(b);
    return barer != 0 ? barer < 0 : !ours->sideways && theirs->sideways;
}

static bool is_whole(const rt_panels *panels)
{
    return !panels->trees[0]->graph->has_folds && !panels->trees[1]->graph->has_folds;
}

static bool shows_recursion(const rt_panels *panels)
{
    return is_whole(panels) || frames_shown(panels) > RT_SIDES;
}

/* Frees the one that it does not return. */
static rt_panels *choose(rt_panels *kept, rt_panels *next, bool take_next)
{
    rt_panels_free(take_next ? kept : next);
    return take_next ? next : kept;
}

/* The boxes of one puzzle are all of a size, so a tree with under two thirds of the other's frames
 * is not the one that decides what fits. */
static bool is_worth_fitting_first(const rt_pair_request *request, size_t side)
{
    const rt_trace *own = request->comparison->sides[side].trace,
                   *other = request->comparison->sides[!side].trace;
    return !rt_shared_plugin(own, other) ||
           3 * own->run.total.frames >= 2 * other->run.total.frames;
}

static rt_panels *best_with(const rt_pair_request *request, const rt_extras *extras)
{
    /* Slightly uneven panels may hold a tree that just fails to fit half the width. */
    const double shares[] = {RT_STACKED, 0.5, 0.44, 0.56, request->needed_share};
    rt_panels *best = NULL;
    size_t count = G_N_ELEMENTS(shares) - (request->needed_share > 0 ? 0 : 1);
    for (size_t i = 0; i < count; i++)
        for (size_t first = 0; first < RT_SIDES; first++) {
            rt_panels *next = is_worth_fitting_first(request, first)
                                  ? rt_panels_fit(request, extras, shares[i], first)
                                  : NULL;
            best = choose(best, next, next && (!best || is_better(next, best)));
        }
    return best;
}

/* To have both trees whole, the extras are given up as far as the findings. */
static rt_panels *whole_on_page(const rt_pair_request *request)
{
    rt_pair_request unfolded = *request;
    unfolded.only_whole = true;
    rt_panels *panels = NULL;
    for (const rt_extras *extras = extras_by_room; !panels && extras->cards.findings; extras++)
        panels = best_with(&unfolded, extras);
    return panels;
}

/* Small runs are compared by their trees, and to have more than their roots all the extras are
 * given up. Of large runs, the counts and the plot say more than the trees can, so they keep the
 * most extras that fit. */
static rt_panels *best_on_page(const rt_pair_request *request)
{
    const rt_side *sides = request->comparison->sides;
    bool small =
        sides[0].trace->run.total.frames + sides[1].trace->run.total.frames < RT_MOST_UNFOLDED;
    rt_panels *best = small ? whole_on_page(request) : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(extras_by_room); i++) {
        if (best && (request->options->depth || !small || shows_recursion(best)))
            break;
        rt_panels *next = best_with(request, &extras_by_room[i]);
        best = choose(best, next, next && (!best || frames_shown(next) > frames_shown(best)));
    }
    return best;
}

bool rt_draw_pair(const rt_comparison *comparison, const rt_options *options, rt_fonts *fonts,
                  rt_layered_layout place_in_layers, rt_pair_figure *figure, rt_error *error)
{
    for (size_t side = 0; side < RT_SIDES; side++)
        if (!rt_graph_is_possible(comparison->sides[side].trace, options, error))
            return false;
    rt_point page = rt_page_room(&options->page);
    g_autoptr(rt_tree_sizes) left_sizes = rt_tree_sizes_new(), right_sizes = rt_tree_sizes_new();
    rt_pair_request request = {comparison,
                               options,
                               fonts,
                               place_in_layers,
                               {page.x - MARGINS, page.y - MARGINS},
                               {left_sizes, right_sizes},
                               0,
                               false};
    request.needed_share = isinf(page.x) ? 0 : rt_panels_needed_share(&request);
    g_autoptr(rt_panels) panels = isinf(page.x)
                                      ? rt_panels_unbounded(&request, extras_by_room, error)
                                      : best_on_page(&request);
    if (!panels)
        return rt_fail(error,
                       "these trees do not fit --page %s together with text of %g pt; give %sa "
                       "larger --page",
                       options->text[RT_OPTION_PAGE], options->page.smallest_text,
                       options->depth ? "a smaller --depth or " : "");
    const rt_graph *left = panels->trees[0]->graph, *right = panels->trees[1]->graph;
    *figure = (rt_pair_figure){rt_panels_scene(panels, &request), left->frames + right->frames,
                               left->hidden, panels->extras->left_out};
    rt_tally_add(&figure->folded, &right->hidden);
    return true;
}
