/* The verb `tree`. */
#include "verb/figure.h"

#include "format/graphs.h"
#include "format/graphviz/dot.h"
#include "format/pictures.h"
#include "stack/stack.h"
#include "tree/fit.h"

static const char *how_to_see_all(const rt_job *job, const rt_graph *graph)
{
    if (job->selection.size.frames > RT_MOST_DRAWN || graph->request.unique)
        return "";
    if (job->folded_for)
        return ", or write SVG";
    return RT_GIVEN(job->options, PAGE) ? ", or get every page with --depth all in a PDF"
                                        : ", or draw them with --depth all";
}

static void note_folds(const rt_job *job, const rt_graph *graph)
{
    g_autofree char *advice =
        g_strconcat("choose a part with --depth or --frame", how_to_see_all(job, graph), NULL);
    rt_job_note_folds(job, &graph->hidden, job->selection.size.frames, advice);
}

static rt_graph *graph_of(const rt_job *job)
{
    rt_graph_request request = rt_graph_request_for(job->options, &job->selection);
    if (!rt_graph_is_possible(job->trace, job->options, job->error))
        return NULL;
    return rt_graph_for(job->trace, job->options, &job->selection, &request, job->error);
}

static bool write_graph(rt_job *job, rt_graph_writer write)
{
    g_autoptr(rt_graph) graph = graph_of(job);
    if (!graph || !write(job->out, graph, job->options, job->error))
        return false;
    note_folds(job, graph);
    return true;
}

static bool write_text(rt_job *job)
{
    if (RT_GIVEN(job->options, STACK))
        return rt_graph_is_possible(job->trace, job->options, job->error) &&
               rt_write_stack_text(job->out, job->trace, job->options, &job->selection, job->error);
    return write_graph(job, rt_write_tree_text);
}

static bool write_json(rt_job *job)
{
    return write_graph(job, rt_write_tree_json);
}

static bool write_dot(rt_job *job)
{
    g_autoptr(rt_graph) graph = graph_of(job);
    g_autoptr(rt_session) dot = graph ? rt_tree_dot(graph, job->options) : NULL;
    if (!dot || !rt_write_dot(job->out, dot, job->format, job->options, job->error))
        return false;
    note_folds(job, graph);
    return true;
}

static bool write_flowchart(rt_job *job)
{
    return write_graph(job, rt_write_tree_mermaid);
}

static bool write_mermaid(rt_job *job)
{
    return rt_job_fold_for_reader(job, write_flowchart);
}

typedef struct {
    const rt_job *job;
    rt_pdf *pdf;
} book;

static bool add_page(rt_scene *page, double done, void *data)
{
    const book *b = data;

    rt_progress(b->job->out, (rt_count)(1000 * done), 1000);
    return rt_pdf_add(b->pdf, page, b->job->error) &&
           (!b->job->out->failed || rt_fail(b->job->error, "the output could not be written"));
}

static bool write_pages(const rt_job *job, const rt_fitting *fitting)
{
    if (job->selection.size.frames > RT_MOST_DRAWN)
        return rt_refuse_tree(&job->selection, false, job->error);
    if (!rt_graph_is_possible(job->trace, job->options, job->error))
        return false;
    book b = {job, rt_pdf_open(job->out, job->options)};
    bool ok = rt_figure_pages(fitting, add_page, &b, job->error);
    return rt_pdf_close(b.pdf, job->error) && ok;
}

static bool draw(rt_job *job)
{
    const rt_options *options = job->options;
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    if (!fonts)
        return false;
    rt_fitting fitting = rt_fitting_for(job->trace, options, &job->selection, fonts);
    fitting.place_in_layers = rt_dot_place_in_layers;
    if (strcmp(job->format, "pdf") == 0 && RT_GIVEN(options, PAGE) &&
        options->depth == RT_ALL_LEVELS && !RT_GIVEN(options, UNIQUE))
        return write_pages(job, &fitting);
    g_autoptr(rt_figure) figure = rt_figure_fit(&fitting, job->error);
    if (!figure || !rt_job_figure(job, figure->scene))
        return false;
    note_folds(job, figure->graph);
    return true;
}

static bool draw_stack(const rt_job *job)
{
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    g_autoptr(rt_scene) scene = fonts ? rt_stack_figure(job->out, fonts, job->trace, job->options,
                                                        &job->selection, job->error)
                                      : NULL;
    return scene && rt_job_figure(job, scene);
}

static bool write_figure(rt_job *job)
{
    if (RT_GIVEN(job->options, STACK))
        return rt_graph_is_possible(job->trace, job->options, job->error) && draw_stack(job);
    if (job->options->layout == RT_LAYOUT_DOT)
        return rt_job_suits_dot(job) && write_dot(job);
    return rt_job_fold_for_reader(job, draw);
}

#define FOR_GRAPHS (RT_WITH(SIDEWAYS) | RT_WITH(THEME))

const rt_verb rt_verb_tree = {
    .info = {"tree", "[SUBJECT] [ARGUMENTS]", "The call tree.",
             "tree strict 3 -o tree.pdf --page a4"},
    .options = RT_WITH_SUBJECT | RT_WITH(CODE) | RT_WITH(AT) | RT_WITH(FRAME) | RT_WITH(DEPTH) |
               RT_WITH_GHOSTS | RT_WITH_BOXES | RT_WITH(UNIQUE) | RT_WITH(TITLE),
    .outputs =
        (const rt_output[]){
            {{"text", false}, RT_WITH(NO_LEGEND) | RT_WITH(STACK) | RT_WITH(LEVELS), write_text},
            {{"dot", false}, FOR_GRAPHS | RT_WITH(NO_LEGEND) | RT_WITH(TRANSPARENT), write_dot},
            RT_FIGURE_OUTPUTS(RT_WITH(SIDEWAYS) | RT_WITH(TIMELINE) | RT_WITH(LAYOUT) |
                                  RT_WITH(STACK) | RT_WITH(LEVELS),
                              write_figure),
            {{"mmd", false}, FOR_GRAPHS | RT_WITH(NO_LEGEND), write_mermaid},
            {{"json", false}, 0, write_json},
            {{0}, 0, NULL},
        },
};
