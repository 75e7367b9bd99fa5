/* Lays out a comparison's two panels. Both trees are drawn in one style and folded at one level, or
 * they would look different where they are not. */
#include "compare/figure/panels.h"

#include "scene/packing.h"

#include <math.h>

#define GUTTER 14.0
#define CORNER_SHARE 0.45 /* of the width, for a footer under a tree's root */
#define BELOW_HEADING 5.0

/* Without a page. */
#define NARROWEST 560.0
#define NARROWEST_PANEL 300.0
#define WIDE_TREE 1.5 /* the width over the height, beyond which the panels are stacked */

/* Trees that are too tall shrink roughly in proportion to their room, so most of the way can be
 * gone at once. It stops a little short, since that is only rough, but always shrinks some. */
#define CAUTION 1.1
#define LEAST_SHRINKING 0.99

enum {
    MOST_CODE_LINES = 40,
    MOST_BESIDE = 128,      /* frames of a tree that is whole in half a page */
    MOST_EXTRA_FRAMES = 40, /* that the second tree may have beyond the first */
};

static void free_trees(rt_panels *panels)
{
    for (size_t side = 0; side < RT_SIDES; side++)
        rt_figure_free(panels->trees[side]);
    rt_scene_free(panels->footer);
}

void rt_panels_free(rt_panels *panels)
{
    if (!panels)
        return;
    free_trees(panels);
    rt_scene_free(panels->heading);
    for (size_t side = 0; side < RT_SIDES; side++)
        rt_scene_free(panels->cards[side]);
    g_free(panels);
}

/* Where even the counts must go, the panels' own headings are title enough. */
static rt_scene *heading_of(const rt_panels *panels, const rt_pair_request *request)
{
    const char *given = request->options->text[RT_OPTION_TITLE];
    g_autofree char *title =
        panels->extras->cards.counts ? rt_comparison_title(request->comparison) : g_strdup("");
    rt_scene *scene = rt_scene_new(request->fonts);
    double height =
        rt_draw_heading(scene, (rt_point){0, 0}, panels->width, given ? given : title, "");
    scene->height = height > 0 ? height + BELOW_HEADING : 0;
    return scene;
}

static rt_card_style card_style(const rt_panels *panels, const rt_pair_request *request)
{
    rt_card_style style = panels->extras->cards;
    style.legend &= !RT_GIVEN(request->options, NO_LEGEND);
    style.most_lines = (unsigned)MIN(request->room.y / 2 / RT_LINE_HEIGHT, MOST_CODE_LINES);
    return style;
}

static void add_cards(rt_panels *panels, const rt_pair_request *request, double width)
{
    rt_card_style style = card_style(panels, request);
    panels->width = width;
    panels->panel_widths[0] = panels->stacked ? width : panels->left_share * (width - GUTTER);
    panels->panel_widths[1] = panels->stacked ? width : width - GUTTER - panels->panel_widths[0];
    panels->heading = heading_of(panels, request);
    for (size_t side = 0; side < RT_SIDES; side++)
        panels->cards[side] = rt_side_card(request->comparison, side, &style, request->fonts,
                                           panels->panel_widths[side]);
}

static rt_fitting fitting_of(const rt_pair_request *request, size_t side, rt_point room)
{
    const rt_side *s = &request->comparison->sides[side];
    rt_fitting fitting = rt_fitting_for(s->trace, request->options, &s->selection, request->fonts);
    fitting.surroundings =
        (rt_surroundings){.title = "", .position = RT_GIVEN(request->options, AT), .room = room};
    fitting.place_in_layers = request->place_in_layers;
    fitting.sizes = request->sizes[side];
    return fitting;
}

/* Infinite if the tree has too many frames for the room. */
static double width_in(const rt_pair_request *request, size_t side, rt_tree_style style)
{
    style.without_diamonds = style.without_choices = !request->comparison->sides[side].puzzle;
    rt_fitting fitting = fitting_of(request, side, request->room);
    g_autoptr(rt_graph) graph = fitting.request.unique
                                    ? NULL
                                    : rt_graph_build(fitting.trace, &fitting.request, MOST_BESIDE);
    g_autoptr(rt_drawing) drawing =
        graph ? rt_drawing_new(graph, &style, fitting.fonts, NULL) : NULL;
    return drawing ? drawing->extent.width + 2 * RT_MARGIN : INFINITY;
}

double rt_panels_needed_share(const rt_pair_request *request)
{
    static const rt_tree_style narrowest[] = {
        {.form = {.wording = RT_IN_COLUMNS,
                  .bindings = RT_BINDINGS_NONE,
                  .height = RT_HEIGHT_ONE_LINE},
         .sideways = true,
         .tight = true},
        {.form = {.wording = RT_IN_SYMBOLS, .bindings = RT_BINDINGS_VALUES}, .tight = true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(narrowest); i++) {
        double left = width_in(request, 0, narrowest[i]),
               right = width_in(request, 1, narrowest[i]);
        if (left + GUTTER + right <= request->room.x)
            return left / (left + right);
    }
    return 0;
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
    figure->scene = rt_tree_figure(figure->drawing, &fitting.surroundings);
    return g_steal_pointer(&figure);
}

/* Where a tree goes in its panel. One that lies sideways keeps to the right, and rises past its
 * card for as far as it stays clear. */
static rt_point tree_place(const rt_panels *panels, size_t side)
{
    const rt_scene *card = panels->cards[side], *tree = panels->trees[side]->scene;
    double spare = panels->panel_widths[side] - tree->width;
    if (!panels->stacked || !panels->trees[side]->drawing->style.sideways)
        return (rt_point){spare / 2,
                          MAX(card->height, panels->stacked ? 0 : panels->cards[!side]->height)};
    return (rt_point){spare, rt_first_clear_y(card, tree, spare)};
}

static double panel_height(const rt_panels *panels, size_t side)
{
    return MAX(panels->cards[side]->height,
               tree_place(panels, side).y + panels->trees[side]->scene->height);
}

/* The height of both panels together. */
static double combined(const rt_panels *panels, double left, double right)
{
    return panels->stacked ? left + GUTTER / 2 + right : MAX(left, right);
}

static double panels_height(const rt_panels *panels)
{
    return combined(panels, panel_height(panels, 0), panel_height(panels, 1));
}

static double total_height(const rt_panels *panels)
{
    return MAX(panels_height(panels), panels->footer_at.y + panels->footer->height);
}

static rt_scene *footer_of(const rt_panels *panels, const rt_pair_request *request, double width)
{
    rt_card_style style = card_style(panels, request);
    const rt_drawing *drawings[] = {panels->trees[0]->drawing, panels->trees[1]->drawing};
    return rt_footer_card(request->comparison, drawings, &style, width);
}

/* Keeps a narrower footer, in that place, if it makes the figure lower. */
static void offer_footer(rt_panels *panels, rt_scene **footer, rt_point at)
{
    if (at.y + (*footer)->height >= total_height(panels) ||
        rt_right(rt_scene_bounds(*footer)) > (*footer)->width)
        return;
    rt_scene_free(panels->footer);
    panels->footer = g_steal_pointer(footer);
    double level_with_trees = panels_height(panels) - RT_MARGIN - panels->footer->height;
    panels->footer_at = (rt_point){at.x, MAX(at.y, level_with_trees)};
}

/* Beside a tall tree there is room under the short one. */
static void try_footer_beside(rt_panels *panels, const rt_pair_request *request)
{
    size_t shorter = panel_height(panels, 1) < panel_height(panels, 0);
    rt_point at = {shorter ? panels->panel_widths[0] + GUTTER : 0, panel_height(panels, shorter)};
    if (panels_height(panels) - at.y < panels->footer->height)
        return;
    g_autoptr(rt_scene) footer = footer_of(panels, request, panels->panel_widths[shorter]);
    offer_footer(panels, &footer, at);
}

/* A tree that lies sideways leaves room under its root. */
static void try_footer_in_corner(rt_panels *panels, const rt_pair_request *request)
{
    g_autoptr(rt_scene) footer = footer_of(panels, request, CORNER_SHARE * panels->width);
    rt_point tree = tree_place(panels, 1);
    double y = MAX(tree.y + rt_first_clear_y(panels->trees[1]->scene, footer, -tree.x),
                   panels->cards[1]->height);
    offer_footer(panels, &footer, (rt_point){0, combined(panels, panel_height(panels, 0), y)});
}

/* Takes over the trees. The footer comes with them, since its legend depends on their style.
 * It goes under both panels, unless the page is too low for that. */
static void set_trees(rt_panels *panels, const rt_pair_request *request, rt_figure *left,
                      rt_figure *right)
{
    free_trees(panels);
    panels->trees[0] = left;
    panels->trees[1] = right;
    panels->footer = footer_of(panels, request, panels->width);
    panels->footer_at = (rt_point){0, panels_height(panels)};
    bool fits = panels->heading->height + total_height(panels) <= request->room.y;
    if (fits || panels->footer->height == 0 || panels->extras->cards.plot)
        return;
    if (!panels->stacked)
        try_footer_beside(panels, request);
    else if (right->drawing->style.sideways)
        try_footer_in_corner(panels, request);
}

/* The first tree is fitted into less and less height, until the other fits as well. */
static bool fit_trees(rt_panels *panels, const rt_pair_request *request, size_t first)
{
    double height = request->room.y - panels->heading->height;
    for (rt_point room = {panels->panel_widths[first], height}; room.y > 0;) {
        rt_fitting fitting = fitting_of(request, first, room);
        rt_figure *model = (request->only_whole ? rt_figure_try : rt_figure_most)(&fitting, NULL);
        fitting = fitting_of(request, !first, (rt_point){panels->panel_widths[!first], room.y});
        rt_figure *other = model ? draw_like(model, fitting) : NULL;
        if (!other) {
            rt_figure_free(model);
            return false;
        }
        set_trees(panels, request, first == 0 ? model : other, first == 0 ? other : model);
        double excess = total_height(panels) - height;
        if (excess <= 0 && other->scene->width <= fitting.surroundings.room.x)
            return true;
        double share = 1 - excess / combined(panels, model->scene->height, other->scene->height);
        room.y = model->scene->height * MIN(CAUTION * share, LEAST_SHRINKING);
    }
    return false;
}

rt_panels *rt_panels_fit(const rt_pair_request *request, const rt_extras *extras, double left_share,
                         size_t first)
{
    g_autoptr(rt_panels) panels = g_new(rt_panels, 1);
    *panels = (rt_panels){
        .extras = extras, .stacked = left_share == RT_STACKED, .left_share = left_share};
    add_cards(panels, request, request->room.x);
    return fit_trees(panels, request, first) ? g_steal_pointer(&panels) : NULL;
}

static rt_figure *unbounded_tree(const rt_pair_request *request, size_t side, rt_error *error)
{
    rt_fitting fitting = fitting_of(request, side, request->room);
    return rt_figure_fit(&fitting, error);
}

rt_panels *rt_panels_unbounded(const rt_pair_request *request, const rt_extras *extras,
                               rt_error *error)
{
    g_autoptr(rt_figure) left = unbounded_tree(request, 0, error);
    rt_figure *right = left ? unbounded_tree(request, 1, error) : NULL;
    if (!right)
        return NULL;
    double width = MAX(left->scene->width, right->scene->width),
           height = MAX(left->scene->height, right->scene->height);
    rt_panels *panels = g_new(rt_panels, 1);
    *panels =
        (rt_panels){.extras = extras, .stacked = width > WIDE_TREE * height, .left_share = 0.5};
    add_cards(panels, request,
              panels->stacked ? MAX(width, NARROWEST) : 2 * MAX(width, NARROWEST_PANEL) + GUTTER);
    set_trees(panels, request, g_steal_pointer(&left), right);
    return panels;
}

static void describe(rt_scene *scene, const rt_pair_request *request)
{
    const char *given = request->options->text[RT_OPTION_TITLE];
    g_autofree char *title = rt_comparison_title(request->comparison);
    g_autoptr(GPtrArray) findings = rt_comparison_findings(request->comparison);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "The call trees of %s and %s.", request->comparison->sides[0].title,
                    request->comparison->sides[1].title);
    for (guint i = 0; i < findings->len; i++)
        g_string_append(g_string_append_c(text, ' '), findings->pdata[i]);
    rt_scene_describe(scene, given && *given ? given : title, text->str);
}

rt_scene *rt_panels_scene(const rt_panels *panels, const rt_pair_request *request)
{
    rt_scene *scene = rt_scene_new(request->fonts);
    describe(scene, request);
    rt_scene_place(scene, panels->heading, (rt_point){0, 0}, "");
    rt_point at = {0, panels->heading->height};
    for (size_t side = 0; side < RT_SIDES; side++) {
        rt_point tree = tree_place(panels, side);
        rt_scene_place(scene, panels->cards[side], at, rt_side_prefix(side));
        rt_scene_place(scene, panels->trees[side]->scene, (rt_point){at.x + tree.x, at.y + tree.y},
                       rt_side_prefix(side));
        at = panels->stacked ? (rt_point){0, at.y + panel_height(panels, side) + GUTTER / 2}
                             : (rt_point){panels->panel_widths[0] + GUTTER, at.y};
    }
    rt_scene_place(scene, panels->footer,
                   (rt_point){panels->footer_at.x, panels->heading->height + panels->footer_at.y},
                   "");
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}
