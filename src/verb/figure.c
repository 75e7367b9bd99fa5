/* What the verbs that draw have in common. */
#include "verb/figure.h"

#include "format/pictures.h"
#include "story/story.h"
#include "tree/graph/depth.h"

#include <math.h>

/* Where a frame makes more calls than the reader can take, this many of them are shown. */
enum { CALLS_KEPT = 16 };

bool rt_job_figure(const rt_job *job, rt_scene *scene)
{
    const rt_page *page = &job->options->page;
    double millimetres = page->smallest_text / RT_TEXT_SIZE / RT_MM;
    if (!rt_scene_fit(scene, page))
        return rt_fail(
            job->error,
            "this figure does not fit --page %s with text of %g pt; it needs --page %ldx%ldmm",
            job->options->text[RT_OPTION_PAGE], page->smallest_text,
            lround(scene->width * millimetres) + 1, lround(scene->height * millimetres) + 1);
    return rt_picture_writer_for(job->format)(job->out, scene, job->options, job->error);
}

bool rt_job_suits_dot(const rt_job *job)
{
    rt_option_set ours_alone =
        job->options->given & (RT_WITH(PAGE) | RT_WITH(TIMELINE) | RT_WITH(LEVELS));
    if (ours_alone)
        return rt_fail(job->error, "--%s and --layout dot cannot both hold; leave one out",
                       rt_options_first(ours_alone));
    return strcmp(job->format, "tex") != 0 ||
           rt_fail(job->error,
                   "--layout dot makes no TikZ; leave it out, or choose svg, pdf or png");
}

typedef struct {
    const rt_job *job;
    bool (*write)(rt_job *job);
    rt_options options; /* the job's, with another depth and breadth */
} trial;

static bool discard(const void *bytes, size_t size, void *data)
{
    (void)bytes, (void)size, (void)data;
    return true;
}

static rt_fit try_writing(unsigned levels, void *data)
{
    trial *t = data;
    g_autofree rt_out *nowhere = rt_out_new(&(rt_sink){.write = discard});
    rt_job job = *t->job;
    t->options.depth = levels;
    job.options = &t->options;
    job.out = nowhere;
    job.error = NULL;
    return t->write(&job) ? RT_FITS : RT_TOO_LARGE;
}

static unsigned levels_for_reader(trial *t)
{
    const rt_job *job = t->job;
    unsigned frames_deep = MAX(job->trace->run.depth, job->other ? job->other->run.depth : 0);
    unsigned most = frames_deep + 1; /* for the ghosts under the deepest */
    return rt_deepest_fit(MIN(job->options->depth ? job->options->depth : most, most), try_writing,
                          t);
}

static bool refuse_depth(trial *t, const rt_error *cause)
{
    unsigned levels = levels_for_reader(t);
    if (levels == 0)
        return rt_fail(t->job->error, "%s%s", cause->message,
                       t->job->out->exceeded ? ", or leave --depth out" : "");
    return rt_fail(t->job->error, "%s; --depth %u would fit", cause->message, levels);
}

static bool write_folded(trial *t, const rt_error *cause)
{
    unsigned levels = levels_for_reader(t);
    if (levels <= 1) {
        t->options.breadth = CALLS_KEPT;
        levels = levels_for_reader(t);
    }
    if (levels == 0)
        return rt_fail(t->job->error, "%s", cause->message);
    rt_job job = *t->job;
    t->options.depth = levels;
    job.options = &t->options;
    job.folded_for = job.out->exceeded;
    return t->write(&job);
}

/* A tree that is too large even to build never reaches the writer that knows its reader's limit. */
static bool may_be_too_deep_to_build(const rt_job *job)
{
    bool has_limit = strcmp(job->format, "tex") == 0 || strcmp(job->format, "mmd") == 0;
    return has_limit && RT_GIVEN(job->options, DEPTH) && !RT_GIVEN(job->options, PAGE);
}

bool rt_job_fold_for_reader(rt_job *job, bool (*write)(rt_job *job))
{
    rt_error cause = {0};
    rt_job first = *job;
    first.error = &cause;
    if (write(&first))
        return true;
    if (!job->out->exceeded && !may_be_too_deep_to_build(job))
        return rt_fail(job->error, "%s", cause.message);
    trial t = {job, write, *job->options};
    return RT_GIVEN(job->options, DEPTH) ? refuse_depth(&t, &cause) : write_folded(&t, &cause);
}

void rt_job_note_folds(const rt_job *job, const rt_tally *folded, rt_count frames,
                       const char *advice)
{
    if (RT_GIVEN(job->options, DEPTH) || (folded->frames == 0 && folded->ghosts == 0))
        return;
    g_autoptr(GString) what = g_string_new(NULL);
    if (folded->frames > 0)
        g_string_printf(what, "%s of %s frames", rt_count_grouped(folded->frames).text,
                        rt_count_grouped(frames).text);
    else
        rt_say_many(what, folded->ghosts, "ghost");
    if (job->folded_for)
        g_string_append_printf(what, " to fit %s", job->folded_for);
    else if (RT_GIVEN(job->options, PAGE))
        g_string_append_printf(what, " to fit --page %s", job->options->text[RT_OPTION_PAGE]);
    rt_note(job->out, "folded %s; %s", what->str, advice);
}
