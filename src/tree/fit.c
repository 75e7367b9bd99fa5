/* Fitting tries full labels, shorter labels, sideways, and only then folding. */
#include "tree/fit.h"

#include "tree/graph/depth.h"
#include "tree/styles.h"

#include <math.h>

/* No box with its gaps is smaller, so a room holds only so many. */
#define SMALLEST_BOX (40.0 * 24.0)

enum { MOST_ON_A_PAGE = 5000 };

rt_fitting rt_fitting_for(const rt_trace *trace, const rt_options *options,
                          const rt_selection *selection, rt_fonts *fonts)
{
    return (rt_fitting){.trace = trace,
                        .options = options,
                        .selection = selection,
                        .fonts = fonts,
                        .request = rt_graph_request_for(options, selection),
                        .surroundings = rt_surroundings_for(options)};
}

void rt_figure_free(rt_figure *figure)
{
    if (!figure)
        return;
    rt_scene_free(figure->scene);
    rt_drawing_free(figure->drawing);
    rt_graph_free(figure->graph);
    g_free(figure);
}

static bool fits(double width, double height, rt_point room)
{
    return width <= room.x && height <= room.y;
}

rt_tree_sizes *rt_tree_sizes_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                 g_free);
}

/* All that changes a tree's size in one search. */
static GBytes *key_of(const rt_graph *graph, const rt_tree_style *style)
{
    const unsigned key[] = {graph->has_folds ? graph->request.levels : 0,
                            graph->request.breadth,
                            style->form.wording,
                            style->form.bindings,
                            style->form.height,
                            style->form.without_idle_lines,
                            style->form.without_output,
                            style->form.cut_short,
                            style->without_diamonds,
                            style->without_choices,
                            style->full_levels,
                            style->sideways,
                            style->tight};
    return g_bytes_new(key, sizeof key);
}

static bool is_known_not_to_fit(const rt_fitting *f, const rt_graph *graph,
                                const rt_tree_style *style)
{
    g_autoptr(GBytes) key = key_of(graph, style);
    const rt_point *size = g_hash_table_lookup(f->sizes, key);
    return size && !fits(size->x, size->y, f->surroundings.room);
}

static void note_size(const rt_fitting *f, const rt_drawing *drawing)
{
    rt_point size = {drawing->extent.width, drawing->extent.height};
    g_hash_table_insert(f->sizes, key_of(drawing->graph, &drawing->style),
                        g_memdup2(&size, sizeof size));
}

/* Once the choices are given up, so may be the rows of the legend that go without saying. */
static rt_scene *scene_that_fits(const rt_drawing *drawing, rt_surroundings around)
{
    g_autoptr(rt_scene) scene = rt_tree_figure(drawing, &around);
    if (fits(scene->width, scene->height, around.room))
        return g_steal_pointer(&scene);
    if (!around.legend || around.brief_legend || !drawing->style.without_choices)
        return NULL;
    around.brief_legend = true;
    return scene_that_fits(drawing, around);
}

static bool draw(rt_figure *figure, const rt_fitting *f, rt_tree_style style, rt_error *error)
{
    if (is_known_not_to_fit(f, figure->graph, &style))
        return false;
    style.longest = style.sideways ? f->surroundings.room.x : f->surroundings.room.y;
    style.broadest = style.sideways ? f->surroundings.room.y : f->surroundings.room.x;
    style.widest_legend = f->surroundings.room.x - 2 * RT_MARGIN;
    style.place_in_layers = f->place_in_layers;
    g_autoptr(rt_drawing) drawing = rt_drawing_new(figure->graph, &style, f->fonts, error);
    if (!drawing)
        return false;
    note_size(f, drawing);
    if (!fits(drawing->extent.width, drawing->extent.height, f->surroundings.room))
        return false;
    figure->scene = scene_that_fits(drawing, f->surroundings);
    figure->drawing = figure->scene ? g_steal_pointer(&drawing) : NULL;
    return figure->scene != NULL;
}

/* The many styles of a run's data are a few forms with more or less left out. If a form does not
 * fit at its barest, none of its styles need be laid out. */
static bool may_fit(const rt_fitting *f, const rt_graph *graph, rt_tree_style style)
{
    if (graph->trace->plugin || graph->request.unique)
        return true;
    style.tight = style.without_diamonds = style.without_choices = style.form.cut_short = true;
    g_autoptr(GBytes) key = key_of(graph, &style);
    if (!g_hash_table_contains(f->sizes, key)) {
        g_autoptr(rt_drawing) barest = rt_drawing_new(graph, &style, f->fonts, NULL);
        note_size(f, barest);
    }
    return !is_known_not_to_fit(f, graph, &style);
}

/* The graph in the first style that fits. Takes over the graph. */
static rt_figure *first_that_fits(const rt_fitting *f, rt_graph *graph, rt_error *error)
{
    if (!graph)
        return NULL;
    g_autoptr(rt_figure) figure = g_new0(rt_figure, 1);
    figure->graph = graph;
    if (RT_GIVEN(f->options, AT))
        rt_graph_set_moment(graph, f->selection->moment);
    if (f->prepare)
        f->prepare(graph, f->data);
    g_autoptr(GArray) styles = rt_styles_to_try(graph, f->options);
    g_autoptr(rt_tree_sizes) sizes = f->sizes ? g_hash_table_ref(f->sizes) : rt_tree_sizes_new();
    rt_fitting remembering = *f;
    remembering.sizes = sizes;
    for (guint i = 0; i < styles->len; i++) {
        rt_tree_style style = g_array_index(styles, rt_tree_style, i);
        if ((i == 0 || may_fit(&remembering, graph, style)) &&
            draw(figure, &remembering, style, error))
            return g_steal_pointer(&figure);
    }
    return NULL;
}

static size_t capacity(const rt_fitting *f)
{
    double most = f->request.unique ? RT_MOST_UNFOLDED : MOST_ON_A_PAGE;
    return (size_t)MIN(f->surroundings.room.x * f->surroundings.room.y / SMALLEST_BOX + 1, most);
}

rt_figure *rt_figure_try(const rt_fitting *fitting, rt_error *error)
{
    return first_that_fits(
        fitting, rt_graph_build(fitting->trace, &fitting->request, capacity(fitting)), error);
}

typedef struct {
    rt_fitting fitting;
    rt_figure *best;
    rt_error *error;
} search;

static rt_fit try_levels(unsigned levels, void *data)
{
    search *s = data;
    s->fitting.request.levels = levels;
    rt_figure *figure = rt_figure_try(&s->fitting, s->error);
    if (!figure)
        return RT_TOO_LARGE;
    rt_figure_free(s->best);
    s->best = figure;
    return figure->graph->levels < levels ? RT_FITS_WHOLE : RT_FITS;
}

static rt_figure *deepest(rt_fitting f, rt_error *error)
{
    search s = {f, NULL, error};
    rt_deepest_fit(f.request.levels, try_levels, &s);
    return s.best;
}

static unsigned most_children(const rt_graph *graph)
{
    unsigned most = 0;
    for (size_t i = 1; i < graph->nodes->len; i++)
        most = MAX(most, rt_graph_node(graph, i)->place + 1);
    return most;
}

static unsigned most_children_at_top(rt_fitting f)
{
    f.request.levels = 2;
    g_autoptr(rt_graph) graph = rt_graph_build(f.trace, &f.request, capacity(&f));
    return graph ? most_children(graph) : G_MAXUINT;
}

rt_figure *rt_figure_fold(const rt_fitting *fitting, rt_error *error)
{
    static const unsigned breadths[] = {16, 6, 2};
    rt_fitting f = *fitting;
    rt_figure *best = deepest(f, error);
    /* Where frames make many calls, it is better to see some of them than none. */
    for (size_t i = 0; i < G_N_ELEMENTS(breadths) && !f.request.unique; i++) {
        if (best && (!best->graph->has_folds ||
                     (best->graph->frames > 1 && most_children(best->graph) <= breadths[i] + 1)))
            break;
        if ((!best || best->graph->frames <= 1) &&
            most_children_at_top(*fitting) <= breadths[i] + 1)
            continue;
        f.request.breadth = breadths[i];
        rt_figure *figure = deepest(f, error);
        bool better = figure && (!best || figure->graph->frames > best->graph->frames);
        rt_figure_free(better ? best : figure);
        best = better ? figure : best;
    }
    return best;
}

rt_figure *rt_figure_most(const rt_fitting *fitting, rt_error *error)
{
    rt_figure *whole = rt_figure_try(fitting, error);
    return whole || fitting->options->depth ? whole : rt_figure_fold(fitting, error);
}

/* Tries without each option that could be in the way, to find what to advise. */
static void advise(GString *advice, const rt_fitting *f)
{
    static const rt_option_set suspects[] = {RT_WITH(LABEL), RT_WITH(TIMELINE), RT_WITH(SIDEWAYS),
                                             RT_WITH(GHOSTS), RT_WITH(TITLE)};
    g_autoptr(rt_figure) folded = f->options->depth ? deepest(*f, NULL) : NULL;
    if (folded)
        g_string_append_printf(advice, "--depth %u would fit; ", folded->graph->request.levels);
    for (size_t i = 0; i < G_N_ELEMENTS(suspects); i++) {
        if (!(f->options->given & suspects[i]))
            continue;
        g_autoptr(rt_options) fewer = rt_options_keep(f->options, ~suspects[i]);
        rt_fitting other = rt_fitting_for(f->trace, fewer, f->selection, f->fonts);
        other.surroundings.room = f->surroundings.room;
        other.place_in_layers = f->place_in_layers;
        g_autoptr(rt_figure) figure = rt_figure_most(&other, NULL);
        if (figure)
            g_string_append_printf(advice, "it would fit without --%s; ",
                                   rt_options_first(suspects[i]));
    }
    if (f->options->depth == RT_ALL_LEVELS && !f->request.unique)
        g_string_append(advice, "a PDF from rectree tree goes on over many pages; ");
}

rt_figure *rt_figure_fit(const rt_fitting *fitting, rt_error *error)
{
    const rt_options *options = fitting->options;
    if (!rt_graph_is_possible(fitting->trace, options, error))
        return NULL;
    if (isinf(fitting->surroundings.room.x))
        return first_that_fits(
            fitting,
            rt_graph_for(fitting->trace, options, fitting->selection, &fitting->request, error),
            error);

    rt_fitting f = *fitting;
    if (!options->depth && rt_trace_ran_away(f.trace))
        f.request.levels = MIN(f.request.levels, RT_FOLDED_LEVELS);
    rt_figure *figure = rt_figure_most(&f, error);
    if (figure)
        return figure;
    g_autoptr(GString) advice = g_string_new(NULL);
    advise(advice, fitting);
    rt_fail(error, "this tree does not fit --page %s with text of %g pt; %s%s a larger --page",
            options->text[RT_OPTION_PAGE], options->page.smallest_text, advice->str,
            advice->len > 0 ? "or give" : "give shorter names or");
    return NULL;
}
