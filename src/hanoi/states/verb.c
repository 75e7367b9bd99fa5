/* The verb `states`. */
#include "verb/figure.h"

#include "format/pictures.h"
#include "hanoi/states/dot.h"
#include "hanoi/states/figure.h"

static bool write_states(rt_job *job)
{
    bool by_graphviz = job->options->layout == RT_LAYOUT_DOT;
    if (by_graphviz && !rt_job_suits_dot(job))
        return false;
    g_autoptr(rt_states_path) states =
        rt_states_path_of(job->trace, job->options, &job->selection, job->error);
    g_autoptr(rt_fonts) fonts = states ? rt_fonts_open(job->error) : NULL;
    if (!fonts)
        return false;
    if (by_graphviz || strcmp(job->format, "dot") == 0) {
        g_autoptr(rt_session) dot = rt_states_dot(states, job->options, fonts);
        return rt_write_dot(job->out, dot, job->format, job->options, job->error);
    }
    g_autoptr(rt_scene) scene = rt_states_figure(states, job->options, fonts);
    return rt_job_figure(job, scene);
}

const rt_verb rt_verb_states = {
    .info = {"states", "[SUBJECT] [ARGUMENTS]", "All positions of the puzzle, and the run's path.",
             "states strict 3 -o states.svg"},
    .options = RT_WITH_SUBJECT | RT_WITH(AT),
    .outputs =
        (const rt_output[]){
            {{"dot", false}, RT_WITH_FIGURE & ~RT_WITH(PAGE), write_states},
            RT_FIGURE_OUTPUTS(RT_WITH(LAYOUT), write_states),
            {{0}, 0, NULL},
        },
};
