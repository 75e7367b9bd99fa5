/* The verb `animate`. */
#include "verb/figure.h"

#include "animate/layout.h"
#include "format/cairo/gif.h"
#include "format/pictures.h"

#include <math.h>

/* In hundredths of a second, as a GIF counts. */
enum { FLIGHT_DELAY = 3, LONGEST_FLIGHT = 75 };

/* The share of a step for which a piece moves, so that it is seen to land before the next. */
enum { FLIGHT_PERCENT = 90 };

/* The end stays this many steps longer, so that it is seen before the loop begins again. */
enum { FINAL_PAUSE = 4 };

/* Rounding the start of each step, not its length, keeps the speed true over many. */
static unsigned start_of(size_t step, double speed)
{
    return (unsigned)lround(100 * (double)step / speed);
}

static void add_frames(rt_gif *gif, rt_animation *animation, size_t step, double speed)
{
    size_t next = step + 1 + (step + 1 == animation->steps->len ? FINAL_PAUSE : 0);
    unsigned time = start_of(next, speed) - start_of(step, speed);
    unsigned flight = MIN(start_of(1, speed) * FLIGHT_PERCENT / 100 - 1, LONGEST_FLIGHT);
    unsigned frames =
        rt_step_at(animation->steps, step)->has_move ? MAX(flight / FLIGHT_DELAY, 1) : 1;
    for (unsigned i = 1; i <= frames; i++) {
        g_autoptr(rt_scene) scene = rt_animation_scene(animation, step, (double)i / frames);
        rt_gif_add(gif, scene, i < frames ? FLIGHT_DELAY : time - (frames - 1) * FLIGHT_DELAY);
    }
}

static bool write_frames(const rt_job *job, rt_animation *animation)
{
    rt_gif *gif = rt_gif_open(job->out, animation->background, job->options, job->error);
    if (!gif)
        return false;
    for (size_t step = 0; step < animation->steps->len && !job->out->failed; step++) {
        add_frames(gif, animation, step, job->options->speed);
        rt_progress(job->out, step, animation->steps->len);
    }
    return rt_gif_close(gif, job->error);
}

static bool write_pages(const rt_job *job, rt_animation *animation)
{
    rt_pdf *pdf = rt_pdf_open(job->out, job->options);
    bool ok = true;
    for (size_t step = 0; ok && step < animation->steps->len && !job->out->failed; step++) {
        g_autoptr(rt_scene) scene = rt_animation_scene(animation, step, 1);
        ok = rt_pdf_add(pdf, scene, job->error);
        rt_progress(job->out, step, animation->steps->len);
    }
    return rt_pdf_close(pdf, job->error) && ok;
}

static bool animate(const rt_job *job, bool (*write)(const rt_job *job, rt_animation *animation))
{
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    g_autoptr(rt_animation) animation =
        fonts ? rt_animation_fit(job->trace, job->options, &job->selection, fonts, job->error)
              : NULL;
    if (!animation || !write(job, animation))
        return false;
    const rt_graph *graph = animation->figure->graph;
    rt_job_note_folds(job, &graph->hidden, graph->hidden.frames + graph->frames,
                      "their calls are passed over; choose a part with --frame or --depth, or give "
                      "a larger --page");
    bool code_expected = RT_GIVEN(job->options, CODE) ||
                         (RT_GIVEN(job->options, PAGE) && job->trace->run.code_lines > 0 &&
                          !RT_GIVEN(job->options, NO_LEGEND));
    if (code_expected && job->options->label != RT_LABEL_CODE && animation->code_width == 0)
        rt_note(job->out,
                "each step quotes only its own line: the whole code needs room on the page, "
                "the legend, and at most 12 lines");
    return true;
}

static bool write_gif(rt_job *job)
{
    return animate(job, write_frames);
}

static bool write_pdf(rt_job *job)
{
    return animate(job, write_pages);
}

const rt_verb rt_verb_animate = {
    .info = {"animate", "[SUBJECT] [ARGUMENTS]", "The run in motion, or one page a step.",
             "animate 4 -o hanoi.gif"},
    .options = RT_WITH_SUBJECT | RT_WITH(CODE) | RT_WITH(AT) | RT_WITH(COUNT) | RT_WITH(FRAME) |
               RT_WITH(DEPTH) | RT_WITH_GHOSTS | RT_WITH_BOXES | RT_WITH(SIDEWAYS) |
               (RT_WITH_FIGURE & ~RT_WITH(TRANSPARENT)),
    .outputs =
        (const rt_output[]){
            {{"gif", true}, RT_WITH(SPEED) | RT_WITH(DPI), write_gif},
            {{"pdf", true}, RT_WITH(TRANSPARENT), write_pdf},
            {{0}, 0, NULL},
        },
};
