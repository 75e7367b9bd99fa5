/* The verb `states`. */
#include "verb/figure.h"

#include "figure/tour_sheet.h"
#include "writer/dot.h"

static bool write_states(rt_job *job)
{
    bool by_graphviz = job->options->layout == RT_LAYOUT_DOT;
    if (by_graphviz && !rt_job_suits_dot(job))
        return false;
    g_autoptr(rt_tour) tour = rt_tour_of(job->trace, job->options, &job->selection, job->error);
    g_autoptr(rt_type) type = tour ? rt_type_new(job->error) : NULL;
    if (!type)
        return false;
    if (by_graphviz || strcmp(job->format, "dot") == 0) {
        g_autoptr(rt_session) dot = rt_states_dot(tour, job->options, type);
        return rt_write_dot(job->out, dot, job->format, job->options, job->error);
    }
    g_autoptr(rt_scene) scene = rt_tour_sheet(tour, job->options, type);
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
