/* A comparison as one figure. Both trees are drawn in one style and folded at one level, or they
 * would look unlike where they are not. Their panels go one above the other or side by side,
 * whichever shows more; on a small page what stands round the trees gives way before they do. */
#include "compare/figure/pair.h"

#include "compare/figure/cards.h"
#include "scene/packing.h"
#include "tree/fit.h"

#include <math.h>

#define GUTTER 14.0
#define NARROWEST 560.0       /* without a page */
#define NARROWEST_PANEL 300.0 /* likewise */

enum { LAST_WITH_FINDINGS = 3, MOST_CODE_LINES = 40, MOST_EXTRA_FRAMES = 40 };

typedef struct {
    rt_card_style cards;
    const char *left_out;
} furniture;

// clang-format off
static const furniture ladder[] = {
    {{.code = true, .counts = true, .legend = true, .findings = true, .plot = true}, NULL},
    {{.code = true, .counts = true, .legend = true, .findings = true}, "the growth plot"},
    {{.code = true, .counts = true, .findings = true}, "the growth plot and the legend"},
    {{.code = true, .findings = true}, "the growth plot, the legend and the counts"},
    {{.code = true}, "all but the trees and their code"},
    {{0}, "all but the trees"},
};
// clang-format on

typedef struct {
    const rt_comparison *comparison;
    const rt_options *options;
    rt_fonts *fonts;
    rt_layered_layout place_in_layers;
    rt_point room; /* inside the margins */
    rt_tree_sizes *sizes[RT_SIDES];
} brief;

typedef struct {
    const furniture *furniture;
    bool stacked;
    double left_share; /* of the width, for panels side by side */
    double width, panel_widths[RT_SIDES];
    rt_scene *heading, *cards[RT_SIDES], *footer;
    rt_figure *trees[RT_SIDES];
} layout;

static void layout_free(layout *l)
{
    if (!l)
        return;
    rt_scene_free(l->heading);
    rt_scene_free(l->footer);
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_scene_free(l->cards[side]);
        rt_figure_free(l->trees[side]);
    }
    g_free(l);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(layout, layout_free)

static rt_scene *heading_of(const brief *b, double width)
{
    const char *given = b->options->text[RT_OPTION_TITLE];
    g_autofree char *title = rt_comparison_title(b->comparison);
    rt_scene *scene = rt_scene_new(b->fonts);
    double height = rt_draw_heading(scene, (rt_point){0, 0}, width, given ? given : title, "");
    scene->height = height > 0 ? height + 5 : 0;
    return scene;
}

static rt_card_style card_style(const layout *l, const brief *b)
{
    rt_card_style style = l->furniture->cards;
    style.legend &= !RT_GIVEN(b->options, NO_LEGEND);
    style.most_lines = (unsigned)MIN(b->room.y / 2 / RT_LINE_HEIGHT, MOST_CODE_LINES);
    return style;
}

static void add_cards(layout *l, const brief *b, double width)
{
    rt_card_style style = card_style(l, b);
    l->width = width;
    l->panel_widths[0] = l->stacked ? width : l->left_share * (width - GUTTER);
    l->panel_widths[1] = l->stacked ? width : width - GUTTER - l->panel_widths[0];
    l->heading = heading_of(b, width);
    for (size_t side = 0; side < RT_SIDES; side++)
        l->cards[side] = rt_side_card(b->comparison, side, &style, b->fonts, l->panel_widths[side]);
}

/* The legend depends on how the trees are drawn, so this comes after them. */
static void add_footer(layout *l, const brief *b)
{
    rt_card_style style = card_style(l, b);
    const rt_drawing *trees[] = {l->trees[0]->drawing, l->trees[1]->drawing};
    rt_scene_free(l->footer);
    l->footer = rt_footer_card(b->comparison, trees, &style, l->width);
}

static rt_fitting fitting_of(const brief *b, size_t side, rt_point room)
{
    const rt_side *s = &b->comparison->sides[side];
    rt_fitting fitting = rt_fitting_for(s->trace, b->options, &s->selection, b->fonts);
    fitting.sheet =
        (rt_surroundings){.title = "", .position = RT_GIVEN(b->options, AT), .room = room};
    fitting.place_in_layers = b->place_in_layers;
    fitting.sizes = b->sizes[side];
    return fitting;
}

/* A tree in the style of another, and folded like it; NULL if it is far larger. */
static rt_figure *draw_like(const rt_figure *model, rt_fitting fitting)
{
    g_autoptr(rt_figure) figure = g_new0(rt_figure, 1);
    if (model->graph->has_folds) {
        fitting.request.levels = model->graph->request.levels;
        fitting.request.breadth = model->graph->request.breadth;
    }
    figure->graph = rt_graph_build(fitting.trace, &fitting.request,
                                   (size_t)model->graph->frames + MOST_EXTRA_FRAMES);
    if (!figure->graph)
        return NULL;
    if (RT_GIVEN(fitting.options, AT))
        rt_graph_set_moment(figure->graph, fitting.selection->moment);
    figure->drawing = rt_drawing_new(figure->graph, &model->drawing->style, fitting.fonts, NULL);
    if (!figure->drawing)
        return NULL;
    figure->scene = rt_tree_figure(figure->drawing, &fitting.sheet);
    return g_steal_pointer(&figure);
}

/* Where a tree goes in its panel. One that lies sideways keeps to the right, and rises past its
 * card for as far as it stays clear. */
static rt_point tree_place(const layout *l, size_t side)
{
    const rt_scene *card = l->cards[side], *tree = l->trees[side]->scene;
    double spare = l->panel_widths[side] - tree->width;
    if (!l->stacked || !l->trees[side]->drawing->style.sideways)
        return (rt_point){spare / 2, MAX(card->height, l->stacked ? 0 : l->cards[!side]->height)};
    return (rt_point){spare, rt_tuck_under(card, tree, spare)};
}

static double panel_height(const layout *l, size_t side)
{
    return MAX(l->cards[side]->height, tree_place(l, side).y + l->trees[side]->scene->height);
}

static double combined(const layout *l, double left, double right)
{
    return l->stacked ? left + GUTTER / 2 + right : MAX(left, right);
}

/* The leader is fitted into less and less height, until the other tree fits beside it. */
static bool fit_trees(layout *l, const brief *b, size_t leader)
{
    double height = b->room.y - l->heading->height;
    for (rt_point room = {l->panel_widths[leader], height}; room.y > 0;) {
        rt_fitting fitting = fitting_of(b, leader, room);
        for (size_t side = 0; side < RT_SIDES; side++)
            g_clear_pointer(&l->trees[side], rt_figure_free);
        rt_figure *model = l->trees[leader] = rt_figure_most(&fitting, NULL);
        if (!model)
            return false;
        fitting = fitting_of(b, !leader, (rt_point){l->panel_widths[!leader], room.y});
        const rt_figure *other = l->trees[!leader] = draw_like(model, fitting);
        if (!other)
            return false;
        add_footer(l, b);
        double excess =
            combined(l, panel_height(l, 0), panel_height(l, 1)) + l->footer->height - height;
        if (excess <= 0 && other->scene->width <= fitting.sheet.room.x)
            return true;
        /* Trees shrink roughly in proportion, so most of the way can be gone at once. */
        double share = 1 - excess / combined(l, model->scene->height, other->scene->height);
        room.y = model->scene->height * MIN(1.1 * share, 0.99);
    }
    return false;
}

/* A share of 0 stacks the panels. NULL if the trees do not fit. */
static layout *lay_out(const brief *b, const furniture *f, double left_share, size_t leader)
{
    g_autoptr(layout) l = g_new(layout, 1);
    *l = (layout){.furniture = f, .stacked = left_share == 0, .left_share = left_share};
    add_cards(l, b, b->room.x);
    return fit_trees(l, b, leader) ? g_steal_pointer(&l) : NULL;
}

static rt_count frames_shown(const layout *l)
{
    return l->trees[0]->graph->frames + l->trees[1]->graph->frames;
}

/* Two recursions differ in their bindings, so to leave those out loses more than any shortening. */
static int compare_forms(rt_form a, rt_form b)
{
    bool a_lacks = a.bindings == RT_BINDINGS_NONE, b_lacks = b.bindings == RT_BINDINGS_NONE;
    return a_lacks || b_lacks ? a_lacks - b_lacks : rt_form_compare(a, b);
}

/* Frames count first, then rich labels, then a root at the top. */
static bool is_better(const layout *a, const layout *b)
{
    const rt_tree_style *ours = &a->trees[0]->drawing->style,
                        *theirs = &b->trees[0]->drawing->style;
    int barer = compare_forms(ours->form, theirs->form);
    if (frames_shown(a) != frames_shown(b))
        return frames_shown(a) > frames_shown(b);
    return barer != 0 ? barer < 0 : !ours->sideways && theirs->sideways;
}

static bool is_whole(const layout *l)
{
    return !l->trees[0]->graph->has_folds && !l->trees[1]->graph->has_folds;
}

static bool shows_recursion(const layout *l)
{
    return is_whole(l) || frames_shown(l) > RT_SIDES;
}

/* Frees the one that it does not return. */
static layout *choose(layout *kept, layout *next, bool take_next)
{
    layout_free(take_next ? kept : next);
    return take_next ? next : kept;
}

/* Boxes of moves are all alike, so what fits is settled by a tree that is far larger. */
static bool may_lead(const brief *b, size_t side)
{
    const rt_trace *own = b->comparison->sides[side].trace,
                   *other = b->comparison->sides[!side].trace;
    return !rt_shared_plugin(own, other) ||
           3 * own->run.total.frames >= 2 * other->run.total.frames;
}

static layout *best_with(const brief *b, const furniture *f)
{
    static const double shares[] = {0, 0.5, 0.44, 0.56};
    layout *best = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++)
        for (size_t leader = 0; leader < RT_SIDES; leader++) {
            layout *next = may_lead(b, leader) ? lay_out(b, f, shares[i], leader) : NULL;
            best = choose(best, next, next && (!best || is_better(next, best)));
        }
    return best;
}

/* For small runs all but the code and the findings is given up to have whole trees, and the rest to
 * have more than their roots. Of large runs the counts and the plot say more than the trees can. */
static layout *best_on_page(const brief *b)
{
    const rt_side *sides = b->comparison->sides;
    bool small =
        sides[0].trace->run.total.frames + sides[1].trace->run.total.frames < RT_MOST_UNFOLDED;
    layout *best = best_with(b, &ladder[0]);
    for (size_t rung = 1; rung < G_N_ELEMENTS(ladder); rung++) {
        bool good = best && (b->options->depth || !small || shows_recursion(best));
        if (good && (rung > LAST_WITH_FINDINGS || !small || is_whole(best)))
            break;
        layout *next = best_with(b, &ladder[rung]);
        best = choose(
            best, next,
            next && (good ? is_whole(next) : !best || frames_shown(next) > frames_shown(best)));
    }
    return best;
}

/* Without a page, the panels go whichever way makes the figure more nearly square. */
static layout *unbounded(const brief *b, rt_error *error)
{
    g_autoptr(layout) l = g_new0(layout, 1);
    rt_point most = {0, 0};
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_fitting fitting = fitting_of(b, side, b->room);
        l->trees[side] = rt_figure_fit(&fitting, error);
        if (!l->trees[side])
            return NULL;
        most = (rt_point){MAX(most.x, l->trees[side]->scene->width),
                          MAX(most.y, l->trees[side]->scene->height)};
    }
    l->furniture = ladder;
    l->left_share = 0.5;
    l->stacked = most.x > 1.5 * most.y;
    add_cards(l, b,
              l->stacked ? MAX(most.x, NARROWEST) : 2 * MAX(most.x, NARROWEST_PANEL) + GUTTER);
    add_footer(l, b);
    return g_steal_pointer(&l);
}

static void describe(rt_scene *scene, const brief *b)
{
    const char *given = b->options->text[RT_OPTION_TITLE];
    g_autofree char *title = rt_comparison_title(b->comparison);
    g_autoptr(GPtrArray) findings = rt_comparison_findings(b->comparison);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "The call trees of %s and %s.", b->comparison->sides[0].title,
                    b->comparison->sides[1].title);
    for (guint i = 0; i < findings->len; i++)
        g_string_append(g_string_append_c(text, ' '), findings->pdata[i]);
    rt_scene_describe(scene, given && *given ? given : title, text->str);
}

static rt_scene *compose(const layout *l, const brief *b)
{
    rt_scene *scene = rt_scene_new(b->fonts);
    describe(scene, b);
    rt_scene_place(scene, l->heading, (rt_point){0, 0}, "");
    rt_point at = {0, l->heading->height};
    double bottom = 0;
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_point tree = tree_place(l, side);
        rt_scene_place(scene, l->cards[side], at, rt_side_prefix(side));
        rt_scene_place(scene, l->trees[side]->scene, (rt_point){at.x + tree.x, at.y + tree.y},
                       rt_side_prefix(side));
        bottom = MAX(bottom, at.y + panel_height(l, side));
        at = l->stacked ? (rt_point){0, bottom + GUTTER / 2}
                        : (rt_point){l->panel_widths[0] + GUTTER, at.y};
    }
    rt_scene_place(scene, l->footer, (rt_point){0, bottom}, "");
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}

bool rt_draw_pair(const rt_comparison *comparison, const rt_options *options, rt_fonts *fonts,
                  rt_layered_layout place_in_layers, rt_pair_figure *figure, rt_error *error)
{
    for (size_t side = 0; side < RT_SIDES; side++)
        if (!rt_label_is_possible(comparison->sides[side].trace, options->label, error))
            return false;
    /* A little is kept back, so that rounding cannot take the figure over the page's edge. */
    rt_point page = rt_page_room(&options->page);
    g_autoptr(rt_tree_sizes) left_sizes = rt_tree_sizes_new(), right_sizes = rt_tree_sizes_new();
    brief b = {comparison,
               options,
               fonts,
               place_in_layers,
               {page.x - 2.1 * RT_MARGIN, page.y - 2.1 * RT_MARGIN},
               {left_sizes, right_sizes}};
    g_autoptr(layout) l = isinf(page.x) ? unbounded(&b, error) : best_on_page(&b);
    if (!l)
        return rt_fail(error,
                       "these trees do not fit --page %s together with text of %ld pt; give %sa "
                       "larger --page",
                       options->text[RT_OPTION_PAGE], lround(options->page.smallest_text),
                       options->depth ? "a smaller --depth or " : "");
    const rt_graph *left = l->trees[0]->graph, *right = l->trees[1]->graph;
    *figure = (rt_pair_figure){compose(l, &b), left->frames + right->frames, left->hidden,
                               l->furniture->left_out};
    rt_tally_add(&figure->folded, &right->hidden);
    return true;
}
