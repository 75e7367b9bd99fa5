/* What the verbs that draw have in common. */
#include "verb/figure.h"

#include "writer/pictures.h"

#include <math.h>

bool rt_job_figure(const rt_job *job, rt_scene *scene)
{
    const rt_page *page = &job->options->page;
    double millimetres = page->smallest_text / RT_TEXT_SIZE / RT_MM;
    if (!rt_scene_fit(scene, page))
        return rt_fail(
            job->error,
            "this figure does not fit --page %s with text of %ld pt; it needs --page %ldx%ldmm",
            job->options->text[RT_OPTION_PAGE], lround(page->smallest_text),
            lround(scene->width * millimetres) + 1, lround(scene->height * millimetres) + 1);
    return rt_picture_writer_for(job->format)(job->out, scene, job->options, job->error);
}

void rt_job_note_folds(const rt_job *job, rt_count folded, rt_count frames, const char *advice)
{
    const char *page = job->options->text[RT_OPTION_PAGE];
    if (folded > 0 && !job->options->depth)
        rt_note(job->out, "folded %s of %s frames%s%s; %s", rt_count_grouped(folded).text,
                rt_count_grouped(frames).text, page ? " to fit --page " : "", page ? page : "",
                advice);
}
