/* What the verbs that draw have in common. */
#ifndef RT_VERB_FIGURE_H
#define RT_VERB_FIGURE_H

#include "scene/scene.h"
#include "verb/verb.h"

#define RT_WITH_FIGURE                                                                             \
    (RT_WITH(PAGE) | RT_WITH(THEME) | RT_WITH(TRANSPARENT) | RT_WITH(TITLE) | RT_WITH(NO_LEGEND))

/* A verb's rows for all the picture formats. */
// clang-format off
#define RT_FIGURE_OUTPUTS(options, write)                                      \
    {{"svg", false}, RT_WITH_FIGURE | (options), write},                       \
    {{"pdf", true}, RT_WITH_FIGURE | (options), write},                        \
    {{"png", true}, RT_WITH_FIGURE | RT_WITH(DPI) | (options), write},         \
    {{"tex", false}, RT_WITH_FIGURE | RT_WITH(STANDALONE) | (options), write}
// clang-format on

/* Scales a cropped scene to --page, or refuses, and writes it in the job's format. */
bool rt_job_figure(const rt_job *job, rt_scene *scene);

/* Refuses what --layout dot cannot do. */
bool rt_job_suits_dot(const rt_job *job);

/* Runs `write`. If that is refused as too much for the format's reader, it runs again with the most
 * levels that the reader can take; but a --depth that was given is refused, with that number. */
bool rt_job_fold_for_reader(rt_job *job, bool (*write)(rt_job *job));

/* Tells the user of any folding that they did not ask for. `frames` counts the folded ones too. */
void rt_job_note_folds(const rt_job *job, const rt_tally *folded, rt_count frames,
                       const char *advice);

#endif
