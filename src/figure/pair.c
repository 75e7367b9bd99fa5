/* A comparison as one figure. The two panels go one above the other or side by side, whichever
 * shows more; on a small page what stands round the trees gives way before they do. */
#include "figure/pair.h"

#include "figure/cards.h"
#include "figure/fit.h"
#include "figure/growth.h"

#include <math.h>

#define GUTTER 14.0
#define NARROWEST 560.0       /* without a page */
#define NARROWEST_PANEL 300.0 /* likewise */
#define WIDEST_TEXT 460.0
#define PLOT ((rt_point){270, 150})

enum { MOST_CODE_LINES = 40 };

typedef struct {
    bool footer, counts, code;
    const char *left_out;
} furniture;

static const furniture ladder[] = {
    {true, true, true, NULL},
    {false, true, true, "the findings and the growth plot"},
    {false, false, true, "the counts, the findings and the growth plot"},
    {false, false, false, "all but the trees"},
};

typedef struct {
    const rt_comparison *comparison;
    const rt_options *options;
    rt_type *type;
    rt_point room; /* inside the margins */
} brief;

typedef struct {
    const furniture *furniture;
    bool stacked;
    double width, panel_width;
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
    rt_scene *scene = rt_scene_new(b->type);
    double height = rt_draw_heading(scene, (rt_point){0, 0}, width, given ? given : title, "");
    scene->height = height > 0 ? height + 5 : 0;
    return scene;
}

static double add_findings(rt_scene *scene, const rt_comparison *c, rt_point at, double width)
{
    g_autoptr(GPtrArray) findings = rt_comparison_findings(c);
    rt_scene_begin(scene, (rt_group){.id = "findings"});
    for (guint i = 0; i < findings->len; i++)
        at.y += 5 + rt_scene_paragraph(scene, at, MIN(width, WIDEST_TEXT), findings->pdata[i],
                                       (rt_font){.ink = RT_INK_TEXT});
    rt_scene_end(scene);
    return at.y;
}

/* The plot, with the findings beside it or, on a narrow page, below it. */
static rt_scene *footer_of(const brief *b, double width)
{
    rt_scene *scene = rt_scene_new(b->type);
    rt_point text = {0, GUTTER / 2};
    if (b->comparison->growth.largest > 1) {
        rt_point size = {CLAMP(width, RT_LEAST_PLOT.x, PLOT.x), PLOT.y};
        g_autoptr(rt_scene) plot = rt_growth_scene(&b->comparison->growth, b->type, size);
        rt_scene_place(scene, plot, text, "");
        scene->height = text.y + size.y;
        text = width >= 1.7 * size.x ? (rt_point){size.x + 2 * GUTTER, text.y}
                                     : (rt_point){0, scene->height + 5};
    }
    double bottom = add_findings(scene, b->comparison, text, width - text.x);
    scene->height = bottom > text.y ? MAX(scene->height, bottom) : scene->height;
    return scene;
}

static void furnish(layout *l, const brief *b, double width)
{
    l->width = width;
    l->panel_width = l->stacked ? width : (width - GUTTER) / 2;
    l->heading = heading_of(b, width);
    l->footer = l->furniture->footer ? footer_of(b, width) : rt_scene_new(b->type);
    rt_card_style style = {l->furniture->code, l->furniture->counts, l->panel_width,
                           (unsigned)MIN(b->room.y / 2 / RT_LINE_HEIGHT, MOST_CODE_LINES)};
    for (size_t side = 0; side < RT_SIDES; side++)
        l->cards[side] = rt_side_card(b->comparison, side, &style, b->type);
}

static rt_fitting fitting_of(const brief *b, size_t side, rt_point room)
{
    const rt_side *s = &b->comparison->sides[side];
    rt_fitting fitting = rt_fitting_for(s->trace, b->options, &s->selection, b->type);
    fitting.sheet.title = "";
    fitting.sheet.pegs = RT_GIVEN(b->options, AT);
    fitting.sheet.room = room;
    return fitting;
}

/* Keeps the tree that it has if none fits. Returns the height of what it has then. */
static double fit_tree(layout *l, const brief *b, size_t side, double height)
{
    rt_fitting fitting = fitting_of(b, side, (rt_point){l->panel_width, MAX(height, 0)});
    rt_figure *tree = rt_figure_try(&fitting, NULL);
    if (!tree && !b->options->depth)
        tree = rt_figure_fold(&fitting, NULL);
    if (tree) {
        rt_figure_free(l->trees[side]);
        l->trees[side] = tree;
    }
    return l->trees[side] ? l->trees[side]->scene->height : height;
}

/* The smaller tree has that share of the height at first, and in the end all that is left. */
static void fit_stacked(layout *l, const brief *b, double height, double share)
{
    const rt_side *sides = b->comparison->sides;
    size_t larger = sides[1].trace->run.total.frames >= sides[0].trace->run.total.frames;
    double taken = fit_tree(l, b, larger, height - fit_tree(l, b, !larger, share * height));
    if (height - taken > share * height)
        fit_tree(l, b, !larger, height - taken);
}

/* A share of 0 puts the panels side by side. NULL if a tree does not fit. */
static layout *lay_out(const brief *b, const furniture *f, double share)
{
    g_autoptr(layout) l = g_new(layout, 1);
    *l = (layout){.furniture = f, .stacked = share > 0};
    furnish(l, b, b->room.x);
    double height = b->room.y - l->heading->height - l->footer->height;
    double cards[] = {l->cards[0]->height, l->cards[1]->height};
    if (l->stacked)
        fit_stacked(l, b, height - cards[0] - cards[1] - GUTTER / 2, share);
    for (size_t side = 0; side < RT_SIDES && !l->stacked; side++)
        fit_tree(l, b, side, height - MAX(cards[0], cards[1]));
    return l->trees[0] && l->trees[1] ? g_steal_pointer(&l) : NULL;
}

/* More is better: levels of the tree that is folded most, then frames, then rich labels. */
static double merit(const layout *l)
{
    double levels = RT_MAX_DISKS, frames = 0, bareness = 0;
    for (size_t side = 0; side < RT_SIDES; side++) {
        const rt_figure *tree = l->trees[side];
        rt_form form = tree->drawing->style.form;
        levels = tree->graph->has_folds ? MIN(levels, tree->graph->levels) : levels;
        frames += (double)tree->graph->frames;
        bareness += form == RT_FORM_BARE ? RT_FORM_LEAST : form;
    }
    return levels * RT_MOST_DRAWN + frames - bareness / 100;
}

static bool shows_recursion(const layout *l)
{
    for (size_t side = 0; side < RT_SIDES; side++)
        if (l->trees[side]->graph->has_folds && l->trees[side]->graph->frames < 2)
            return false;
    return true;
}

static layout *best_on_page(const brief *b)
{
    static const double shares[] = {0.5, 0.35, 0};
    layout *best = NULL;
    for (size_t rung = 0; rung < G_N_ELEMENTS(ladder); rung++) {
        for (size_t i = 0; i < G_N_ELEMENTS(shares); i++) {
            layout *next = lay_out(b, &ladder[rung], shares[i]);
            bool better = next && (!best || merit(next) > merit(best));
            layout_free(better ? best : next);
            best = better ? next : best;
        }
        if (best && (b->options->depth || shows_recursion(best)))
            break;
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
    l->stacked = most.x > most.y + PLOT.y;
    furnish(l, b, l->stacked ? MAX(most.x, NARROWEST) : 2 * MAX(most.x, NARROWEST_PANEL) + GUTTER);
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
    static const char *const prefixes[] = {"left-", "right-"};
    rt_scene *scene = rt_scene_new(b->type);
    describe(scene, b);
    rt_scene_place(scene, l->heading, (rt_point){0, 0}, "");
    rt_point at = {0, l->heading->height};
    double bottom = 0;
    for (size_t side = 0; side < RT_SIDES; side++) {
        const rt_scene *tree = l->trees[side]->scene;
        double card = MAX(l->cards[side]->height, l->stacked ? 0 : l->cards[!side]->height);
        rt_point below = {at.x + (l->panel_width - tree->width) / 2, at.y + card};
        rt_scene_place(scene, l->cards[side], at, prefixes[side]);
        rt_scene_place(scene, tree, below, prefixes[side]);
        bottom = MAX(bottom, below.y + tree->height);
        at = l->stacked ? (rt_point){0, bottom + GUTTER / 2}
                        : (rt_point){l->panel_width + GUTTER, at.y};
    }
    rt_scene_place(scene, l->footer, (rt_point){0, bottom}, "");
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}

bool rt_draw_pair(const rt_comparison *comparison, const rt_options *options, rt_type *type,
                  rt_pair_figure *figure, rt_error *error)
{
    for (size_t side = 0; side < RT_SIDES; side++)
        if (!rt_label_is_possible(comparison->sides[side].trace, options->label, error))
            return false;
    /* A little is kept back, so that rounding cannot take the figure over the page's edge. */
    rt_point page = rt_page_room(&options->page);
    brief b = {comparison, options, type, {page.x - 2.1 * RT_MARGIN, page.y - 2.1 * RT_MARGIN}};
    g_autoptr(layout) l = isinf(page.x) ? unbounded(&b, error) : best_on_page(&b);
    if (!l)
        return rt_fail(error,
                       "these trees do not fit --page %s together with text of %ld pt; give %sa "
                       "larger --page",
                       options->text[RT_OPTION_PAGE], lround(options->page.smallest_text),
                       options->depth ? "a smaller --depth or " : "");
    const rt_graph *left = l->trees[0]->graph, *right = l->trees[1]->graph;
    *figure = (rt_pair_figure){compose(l, &b), left->frames + right->frames,
                               left->hidden_frames + right->hidden_frames, l->furniture->left_out};
    return true;
}
