/* The verb `compare`. */
#include "verb/figure.h"

#include "compare/figure/pair.h"
#include "compare/json.h"
#include "format/graphviz/dot.h"
#include "format/pictures.h"
#include "page/page.h"

static rt_comparison *compare(const rt_job *job)
{
    return rt_compare(job->trace, job->other, job->options, job->error);
}

static bool write_document(rt_job *job)
{
    g_autoptr(rt_comparison) comparison = compare(job);
    if (!comparison)
        return false;
    rt_document document = rt_job_document(job);
    rt_document_comparison(&document, comparison);
    rt_document_end(&document);
    return true;
}

static bool write_json(rt_job *job)
{
    g_autoptr(rt_comparison) comparison = compare(job);
    if (comparison)
        rt_write_comparison_json(job->out, comparison);
    return comparison != NULL;
}

static void note_omissions(const rt_job *job, const rt_pair_figure *figure)
{
    const char *page = job->options->text[RT_OPTION_PAGE];
    rt_job_note_folds(job, &figure->folded, figure->drawn + figure->folded.frames,
                      job->folded_for ? "a PDF holds more" : "choose the levels with --depth");
    if (figure->left_out)
        rt_note(job->out, "left out %s to fit --page %s", figure->left_out, page);
}

static bool draw(rt_job *job)
{
    g_autoptr(rt_comparison) comparison = compare(job);
    g_autoptr(rt_fonts) fonts = comparison ? rt_fonts_open(job->error) : NULL;
    rt_pair_figure figure;
    if (!fonts ||
        !rt_draw_pair(comparison, job->options, fonts, rt_dot_place_in_layers, &figure, job->error))
        return false;
    g_autoptr(rt_scene) scene = figure.scene;
    if (!rt_job_figure(job, scene))
        return false;
    note_omissions(job, &figure);
    return true;
}

/* A comparison takes all the height that it is given, so it is given less than the page has. */
static bool write_figure(rt_job *job)
{
    rt_options options = *job->options;
    options.page.height -= options.page.caption;
    rt_job over_caption = *job;
    over_caption.options = &options;
    return rt_job_fold_for_reader(&over_caption, draw);
}

#define FOR_TREES (RT_WITH(CODE) | RT_WITH(DEPTH) | RT_WITH_GHOSTS)

const rt_verb rt_verb_compare = {
    .info = {"compare", "[SUBJECT [ARGUMENTS] SUBJECT] [ARGUMENTS]",
             "Two subjects side by side; by default simple and strict.",
             "compare simple strict 3 -o both.svg"},
    .input = RT_TWO_TRACES,
    .options = RT_WITH_SUBJECT | RT_WITH(AT),
    .outputs =
        (const rt_output[]){
            {{"text", false}, RT_WITH(COUNT) | RT_WITH(CODE), write_document},
            {{"json", false}, RT_WITH(COUNT), write_json},
            {{"md", false}, RT_WITH(COUNT) | RT_WITH(CODE), write_document},
            RT_FIGURE_OUTPUTS(FOR_TREES | RT_WITH_BOXES | RT_WITH(SIDEWAYS) | RT_WITH(TIMELINE) |
                                  RT_WITH(UNIQUE),
                              write_figure),
            {{"html", false},
             FOR_TREES | RT_WITH(THEME) | RT_WITH(TITLE) | RT_WITH(SPEED),
             rt_write_comparison_page},
            {{0}, 0, NULL},
        },
};
