/* An animation, laid out: a heading, the tree with the legend and the puzzle, and under
 * them the sentence, beside the code if there is room for that. Each has one place, so nothing
 * shifts from step to step. */
#ifndef RT_ANIMATE_LAYOUT_H
#define RT_ANIMATE_LAYOUT_H

#include "animate/steps.h"
#include "tree/fit.h"

#define RT_ANIMATION_MARGIN 7.0

typedef struct {
    rt_figure *figure;
    GArray *steps;
    rt_scene *background; /* what never changes; it has the size and scale of every scene */
    rt_point tree;        /* the drawing's origin */
    rt_rect puzzle;       /* the area of its picture */
    rt_rect caption;      /* its height is not kept */
    double code_width;    /* at the left of the caption; 0 for no code */
    rt_scene *still;      /* all but the puzzle, at the step that was last asked for; or NULL */
    size_t still_step;
} rt_animation;

/* The richest animation that fits --page, or else a screen. The trace and the fonts must outlast
 * it. */
rt_animation *rt_animation_fit(const rt_trace *trace, const rt_options *options,
                               const rt_selection *selection, rt_fonts *fonts, rt_error *error);

void rt_animation_free(rt_animation *animation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_animation, rt_animation_free)

/* A step, with its piece this far along its way, from 0 to 1. The caller frees the scene. */
rt_scene *rt_animation_scene(rt_animation *animation, size_t step, double travelled);

/* Takes over the figure and the steps. The result may be larger than the surroundings' room.
 * The legend and the puzzle go into the tree's empty corners, or else above it. */
rt_animation *rt_animation_new(rt_figure *figure, GArray *steps,
                               const rt_surroundings *surroundings, bool in_corners);

/* Puts the code into the caption, if it is short and the animation then still fits the room. */
void rt_animation_add_code(rt_animation *animation, rt_point room);

/* In caption.c: the progress bar, the code and the words of a step; and the height that the
 * tallest caption takes. */
void rt_draw_caption(rt_scene *scene, const rt_animation *animation, size_t step);
double rt_caption_height(const rt_animation *animation);

#endif
