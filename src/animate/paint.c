/* Paints an animation at one step. */
#include "animate/layout.h"

#include "animate/plugin.h"

static rt_scene *copy_of(const rt_scene *model)
{
    rt_scene *scene = rt_scene_new(model->fonts);
    rt_scene_place(scene, model, (rt_point){0, 0}, "");
    rt_scene_describe(scene, model->title, model->description);
    scene->width = model->width;
    scene->height = model->height;
    scene->scale = model->scale;
    return scene;
}

static rt_scene *paint_still(const rt_animation *animation, size_t index)
{
    rt_scene *scene = copy_of(animation->background);
    g_autoptr(rt_scene) tree = rt_scene_new(scene->fonts);
    rt_graph_set_moment(animation->figure->graph, rt_step_at(animation->steps, index)->index);
    rt_drawing_paint(animation->figure->drawing, tree);
    rt_scene_place(scene, tree, animation->tree, "");
    rt_draw_caption(scene, animation, index);
    return scene;
}

static void draw_puzzle(rt_scene *scene, rt_rect area, const rt_trace *trace,
                        const rt_run_step *step, double travelled)
{
    if (step->has_move)
        trace->plugin->animation->draw_moving(scene, &trace->run, &step->position, area,
                                              &step->action, travelled);
    else
        trace->plugin->draw(scene, &trace->run, &step->position,
                            &(rt_picture_style){.area = area, .named = true});
}

rt_scene *rt_animation_scene(rt_animation *animation, size_t step, double travelled)
{
    const rt_trace *trace = animation->figure->graph->trace;
    if (!animation->still || animation->still_step != step) {
        rt_scene_free(animation->still);
        animation->still = paint_still(animation, step);
        animation->still_step = step;
    }
    rt_scene *scene = copy_of(animation->still);
    if (trace->plugin)
        draw_puzzle(scene, animation->puzzle, trace, rt_step_at(animation->steps, step), travelled);
    return scene;
}
