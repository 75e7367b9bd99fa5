/* The verb `worksheet`. The command makes the key by running it again with --answers. */
#include "verb/figure.h"

#include "format/pictures.h"
#include "worksheet/figure/worksheet.h"

#include <math.h>

/* In whole points. */
#define MARGIN 42.0 /* 15 mm */
#define A4 ((rt_point){595, 842})
#define LETTER ((rt_point){612, 792})
#define SHORTEST_SIDE floor(148 * RT_MM) /* of A5 */
#define LONGEST_SIDE ceil(420 * RT_MM)   /* of A3 */

/* To number the boxes after a fold a student must count the frames in it, which should stay easy.
 */
enum { MOST_COUNTED = 999 };

/* Here a4 and letter mean the whole paper, and not, as for a figure, the area inside its margins.
 */
static rt_point paper_size(const rt_options *options)
{
    const char *name = options->text[RT_OPTION_PAGE];
    if (!name || g_ascii_strcasecmp(name, "a4") == 0)
        return A4;
    if (g_ascii_strcasecmp(name, "letter") == 0)
        return LETTER;
    return (rt_point){round(options->page.width), round(options->page.height)};
}

static bool paper_suits(const rt_job *job)
{
    rt_point size = paper_size(job->options);
    return (MIN(size.x, size.y) >= SHORTEST_SIDE && MAX(size.x, size.y) <= LONGEST_SIDE &&
            job->options->page.smallest_text <= RT_TEXT_SIZE) ||
           rt_fail(job->error, "a worksheet is printed on paper; give --page a4, letter, or a size "
                               "with sides from 148 to 420 mm, such as 297x210mm");
}

static bool run_suits(const rt_job *job)
{
    const rt_run *run = &job->trace->run;
    const rt_tally *size = &job->selection.size;
    unsigned possible = rt_possible_blanks(run);
    if (size->frames < 2)
        return rt_fail(job->error,
                       "the first frame is filled in as a model, and there is no other to ask "
                       "about; give larger arguments%s",
                       job->options->frame ? ", or a --frame that makes calls" : "");
    if (MAX(size->frames, size->actions) > MOST_COUNTED)
        return rt_fail(job->error,
                       "%s %ss are too many to trace by hand, and a worksheet takes up to %d; give "
                       "smaller arguments, or take a part with --frame",
                       rt_count_grouped(MAX(size->frames, size->actions)).text,
                       size->actions > size->frames ? run->action_word : "frame", MOST_COUNTED);
    return !(job->options->blank & ~possible) ||
           rt_fail(job->error,
                   "this trace holds no source code from which to work out those blanks; give "
                   "--blank %s",
                   possible & RT_BLANK_ORDER ? "frames,order" : "frames");
}

static bool code_task_suits(const rt_job *job)
{
    if (!RT_GIVEN(job->options, NO_CODE))
        return true;
    if (RT_GIVEN(job->options, BLANK))
        return rt_fail(job->error, "with --no-code the tree is given, and has no blanks; leave "
                                   "--blank or --no-code out");
    return job->trace->run.code_lines > 0 ||
           rt_fail(job->error, "this trace holds no source code for the key; leave --no-code out");
}

static void note_omissions(const rt_job *job, const rt_exercise *exercise, const rt_graph *graph)
{
    rt_job_note_folds(
        job, &graph->hidden, job->selection.size.frames,
        "for room to write in, choose a part with --depth or --frame, or larger paper with --page");
    if (exercise->omits_code && !exercise->code_task)
        rt_note(job->out, "the program is long, so the sheet shows only the recorded functions; "
                          "hand out any other code that they depend on");
}

/* A puzzle's task goes by the seed. Other input is the user's own choice, so only the further
 * copies change it. NULL if the job's trace is to stay. */
static rt_trace *trace_of_copy(const rt_job *job, unsigned copy)
{
    const rt_trace *trace = job->trace;
    if (trace->plugin)
        return trace->plugin->worksheet->vary(trace, job->options, job->options->seed + copy);
    g_autoptr(rt_trace) varied =
        trace->vary && copy > 0 ? trace->vary(trace, job->options, copy) : NULL;
    if (varied && job->options->frame && varied->run.total.frames != trace->run.total.frames)
        return NULL; /* --frame would mean another call */
    return g_steal_pointer(&varied);
}

static rt_paper *lay_out_copy(const rt_job *job, rt_fonts *fonts, unsigned copy, double margin)
{
    const rt_options *options = job->options;
    uint64_t seed = options->seed + copy;
    rt_point size = paper_size(options);
    g_autoptr(rt_trace) varied = trace_of_copy(job, copy);
    rt_selection selection = job->selection;
    if (varied && !rt_select(varied, options, &selection, job->error))
        return NULL;
    g_autoptr(rt_exercise) exercise =
        rt_exercise_new(varied ? varied : job->trace, options, &selection);
    g_autoptr(rt_paper) paper =
        rt_paper_new(fonts, (rt_point){size.x - 2 * MARGIN, size.y - 2 * MARGIN}, margin);
    g_autoptr(rt_figure) tree = rt_lay_out_worksheet(paper, exercise, options, seed);
    if (!tree) {
        rt_fail(job->error, "%s; %s",
                options->depth == 1 ? "--depth 1 leaves no frame to fill in"
                                    : "this tree does not fit the page with room to write in it",
                options->depth ? "give another --depth, or leave it out"
                               : "give shorter names or arguments, or a larger --page");
        return NULL;
    }
    /* With --key, the notes were given when the worksheet was written. */
    if (copy == 0 && !(exercise->answered && RT_GIVEN(options, KEY)))
        note_omissions(job, exercise, tree->graph);
    return g_steal_pointer(&paper);
}

static rt_fonts *begin(const rt_job *job)
{
    return paper_suits(job) && code_task_suits(job) && run_suits(job) ? rt_fonts_open(job->error)
                                                                      : NULL;
}

static bool add_copy(const rt_job *job, rt_fonts *fonts, rt_pdf *pdf, unsigned copy)
{
    g_autoptr(rt_paper) paper = lay_out_copy(job, fonts, copy, MARGIN);
    bool ok = paper != NULL;
    for (guint i = 0; ok && i < paper->pages->len; i++)
        ok = rt_pdf_add(pdf, paper->pages->pdata[i], job->error);
    rt_progress(job->out, copy + 1, job->options->copies);
    return ok;
}

static bool write_pdf(rt_job *job)
{
    g_autoptr(rt_fonts) fonts = begin(job);
    if (!fonts)
        return false;
    rt_pdf *pdf = rt_pdf_open(job->out, job->options);
    bool ok = true;
    for (unsigned copy = 0; ok && !job->out->failed && copy < job->options->copies; copy++)
        ok = add_copy(job, fonts, pdf, copy);
    return rt_pdf_close(pdf, job->error) && ok;
}

static bool write_svg(rt_job *job)
{
    g_autoptr(rt_fonts) fonts = begin(job);
    g_autoptr(rt_paper) paper = fonts ? lay_out_copy(job, fonts, 0, MARGIN) : NULL;
    if (!paper)
        return false;
    if (paper->pages->len > 1)
        rt_note(job->out, "the SVG holds %u pages, one under another; to print them, write a PDF",
                paper->pages->len);
    g_autoptr(rt_scene) scene = rt_paper_as_one_scene(paper);
    return rt_write_svg(job->out, scene, job->options, job->error);
}

/* Inside a document, the margins are the document's. */
static bool write_tex(rt_job *job)
{
    g_autoptr(rt_fonts) fonts = begin(job);
    g_autoptr(rt_paper) paper =
        fonts ? lay_out_copy(job, fonts, 0, RT_GIVEN(job->options, STANDALONE) ? MARGIN : 0) : NULL;
    return paper && rt_write_tikz_pages(job->out, (const rt_scene *const *)paper->pages->pdata,
                                        paper->pages->len, job->options, job->error);
}

const rt_verb rt_verb_worksheet = {
    .info = {"worksheet", "[SUBJECT] [ARGUMENTS]", "An exercise sheet, and with --key its answers.",
             "worksheet 3 --copies 30 -o sheets.pdf --key keys.pdf"},
    .options = RT_WITH_SUBJECT | RT_WITH(CODE) | RT_WITH(FRAME) | RT_WITH(DEPTH) | RT_WITH_GHOSTS |
               RT_WITH(PAGE) | RT_WITH(THEME) | RT_WITH(TITLE) | RT_WITH(BLANK) | RT_WITH(NO_CODE) |
               RT_WITH(SEED) | RT_WITH(KEY) | RT_WITH(ANSWERS),
    .outputs =
        (const rt_output[]){
            {{"pdf", true}, RT_WITH(COPIES), write_pdf},
            {{"svg", false}, 0, write_svg},
            {{"tex", false}, RT_WITH(STANDALONE), write_tex},
            {{0}, 0, NULL},
        },
};
