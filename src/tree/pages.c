/* A whole tree over many pages: each fold is opened on a later one. */
#include "tree/fit.h"

#include <math.h>

/* While a page is fitted, its folds leave room for any page's number. */
enum { WIDEST_PAGE_NUMBER = 8888 };

typedef struct {
    rt_window scope;
    unsigned depth, from_page;
    rt_count frames;
} page;

typedef struct {
    rt_fitting fitting;
    GArray *pages;
    /* Subtrees of one size mostly fold alike, so the last choice is tried first. */
    rt_count last_frames;
    rt_graph_request last_request;
    rt_error *error;
} paginator;

static void reserve_numbers(rt_graph *graph, void *data)
{
    (void)data;
    for (size_t i = 1; i < graph->nodes->len; i++)
        if (rt_graph_node(graph, i)->fold)
            rt_graph_node(graph, i)->fold->page = WIDEST_PAGE_NUMBER;
}

/* A page repeats the frame above the fold, unless that would only make this page again. */
static page page_for(const rt_node *node, unsigned from_page)
{
    const rt_frame *caller = &node->parent->frame;
    if (node->level > 2 && node->parent->first == node->parent->last)
        return (page){{caller->before.events + 1, rt_frame_end(caller), false},
                      caller->depth,
                      from_page,
                      caller->size.frames};
    return (page){node->fold->events, node->frame.depth, from_page, node->fold->size.frames};
}

static rt_figure *try_whole(const paginator *p, page what)
{
    rt_fitting f = p->fitting;
    f.request.scope = what.scope;
    f.request.depth = what.depth;
    return rt_figure_try(&f, p->error);
}

/* Of several that are equally large it tries the last, whose numbers have the most digits. */
static bool largest_fold_fits(const paginator *p, const rt_graph *graph)
{
    const rt_node *largest = NULL;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->fold && (!largest || node->fold->size.frames >= largest->fold->size.frames))
            largest = node;
    }
    g_autoptr(rt_figure) figure = largest ? try_whole(p, page_for(largest, 0)) : NULL;
    return figure != NULL;
}

/* With as many levels as fit here, each of the many folds would take a page for a few frames. So
 * this page shows the fewest levels that let every fold fit whole on its own. */
static rt_figure *fold_for_few_pages(const paginator *p, rt_fitting f)
{
    rt_figure *figure = rt_figure_fold(&f, p->error);
    while (figure && figure->graph->request.levels > 2) {
        f.request = figure->graph->request;
        f.request.levels--;
        g_autoptr(rt_figure) shallower = rt_figure_try(&f, p->error);
        if (!shallower || !largest_fold_fits(p, shallower->graph))
            break;
        rt_figure_free(figure);
        figure = g_steal_pointer(&shallower);
    }
    return figure;
}

static rt_figure *fit_page(paginator *p, page what)
{
    rt_fitting f = p->fitting;
    f.request.scope = p->last_request.scope = what.scope;
    f.request.depth = p->last_request.depth = what.depth;
    rt_fitting as_last = f;
    as_last.request = p->last_request;
    rt_figure *figure = rt_figure_try(what.frames == p->last_frames ? &as_last : &f, p->error);
    if (!figure)
        figure = fold_for_few_pages(p, f);
    if (figure) {
        p->last_frames = what.frames;
        p->last_request = figure->graph->request;
    }
    return figure;
}

static void number_folds(paginator *p, const rt_graph *graph, unsigned number)
{
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->fold) {
            page later = page_for(node, number);
            node->fold->page = g_array_append_val(p->pages, later)->len;
        }
    }
}

/* One figure is cropped, but pages that are turned should have one size. */
static void fill_page(rt_scene *scene, const rt_page *area)
{
    scene->width = floor(area->width) / scene->scale;
    scene->height = floor(area->height) / scene->scale;
}

bool rt_figure_pages(const rt_fitting *fitting,
                     bool (*take)(rt_scene *page, double done, void *data), void *data,
                     rt_error *error)
{
    g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(page));
    paginator p = {*fitting, pages, 0, fitting->request, error};
    p.fitting.prepare = reserve_numbers;
    page first = {fitting->request.scope, fitting->request.depth, 0,
                  fitting->selection->size.frames};
    g_array_append_val(pages, first);
    rt_count drawn = 0;
    for (unsigned number = 1; number <= pages->len; number++) {
        page what = g_array_index(pages, page, number - 1);
        g_autofree char *remark =
            g_strdup_printf("page %u, which opens a fold on page %u", number, what.from_page);
        p.fitting.surroundings.remark = number > 1 ? remark : NULL;
        p.fitting.surroundings.position = number == 1;
        g_autoptr(rt_figure) figure = fit_page(&p, what);
        if (!figure)
            return rt_fail(error, "not even one frame fits --page %s; give a larger one",
                           fitting->options->text[RT_OPTION_PAGE]);
        number_folds(&p, figure->graph, number);
        g_autoptr(rt_scene) scene = rt_tree_figure(figure->drawing, &p.fitting.surroundings);
        drawn = MIN(drawn + figure->graph->frames, first.frames);
        rt_scene_fit(scene, &fitting->options->page);
        if (pages->len > 1)
            fill_page(scene, &fitting->options->page);
        if (!take(scene, (double)drawn / (double)MAX(first.frames, 1), data))
            return false;
    }
    return true;
}
