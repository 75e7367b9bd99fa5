/* What the verbs that draw have in common. */
#include "verb/figure.h"

#include "writer/pictures.h"

#include <math.h>

bool rt_job_figure(const rt_job *job, rt_scene *scene)
{
    const rt_page *page = &job->options->page;
    double millimetres = page->smallest_text / RT_TEXT_SIZE * 25.4 / 72;
    if (!rt_scene_fit(scene, page))
        return rt_fail(
            job->error,
            "this figure does not fit --page %s with text of %ld pt; it needs --page %ldx%ldmm",
            job->options->text[RT_OPTION_PAGE], lround(page->smallest_text),
            lround(scene->width * millimetres) + 1, lround(scene->height * millimetres) + 1);
    return rt_picture_writer_for(job->format)(job->out, scene, job->options, job->error);
}

void rt_job_note_folds(const rt_job *job, const rt_graph *graph)
{
    const char *page = job->options->text[RT_OPTION_PAGE];
    rt_count frames =
        graph->request.unique ? job->selection.size.frames : graph->frames + graph->hidden_frames;
    if (!graph->has_folds || job->options->depth)
        return;
    rt_note(job->out, "folded %s of %s frames%s%s; choose a part with --depth or --frame%s",
            rt_count_grouped(graph->hidden_frames).text, rt_count_grouped(frames).text,
            page ? " to fit --page " : "", page ? page : "",
            frames > RT_MOST_DRAWN ? ""
            : page                 ? ", or get every page with --depth all in a PDF"
                                   : ", or draw them with --depth all");
}
