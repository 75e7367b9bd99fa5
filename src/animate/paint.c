/* Paints a stage at one step. */
#include "animate/layout.h"

#include "hanoi/plugin/picture.h"

#include <math.h>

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

static rt_scene *paint_still(const rt_stage *stage, size_t index)
{
    rt_scene *scene = copy_of(stage->backdrop);
    g_autoptr(rt_scene) tree = rt_scene_new(scene->fonts);
    rt_graph_set_moment(stage->figure->graph, rt_step_at(stage->steps, index)->moment);
    rt_drawing_paint(stage->figure->drawing, tree);
    rt_scene_place(scene, tree, stage->tree, "");
    rt_draw_caption(scene, stage, index);
    return scene;
}

/* Up, across and down, starting and stopping gently. */
static rt_rect on_its_way(rt_rect from, rt_rect to, double top, double travelled)
{
    double up = from.y - top, across = fabs(to.x - from.x), down = to.y - top;
    double gone = (up + across + down) * (1 - cos(G_PI * travelled)) / 2;
    rt_rect rect = from;
    rect.x += (to.x - from.x) * CLAMP((gone - up) / across, 0, 1);
    rect.y = top + MAX(up - gone, 0) + MAX(gone - up - across, 0);
    return rect;
}

static void draw_pegs(rt_scene *scene, rt_rect area, const rt_puzzle *puzzle,
                      const rt_animation_step *step, double travelled)
{
    const rt_move *move = &step->move;
    rt_draw_pegs(scene, &step->pegs, puzzle,
                 &(rt_pegs_style){.area = area, .named = true, .lifted = move->disk});
    if (!move->disk)
        return;
    const unsigned char *heights = step->pegs.height;
    rt_rect from = rt_disk_rect(area, puzzle, move->disk, move->from, heights[move->from]),
            to = rt_disk_rect(area, puzzle, move->disk, move->to, heights[move->to] - 1U);
    rt_draw_disk(scene, on_its_way(from, to, area.y - from.height - 1, travelled), move->disk,
                 true);
}

rt_scene *rt_stage_scene(rt_stage *stage, size_t step, double travelled)
{
    const rt_puzzle *puzzle = stage->figure->graph->trace->run.puzzle;
    if (!stage->still || stage->still_step != step) {
        rt_scene_free(stage->still);
        stage->still = paint_still(stage, step);
        stage->still_step = step;
    }
    rt_scene *scene = copy_of(stage->still);
    if (puzzle)
        draw_pegs(scene, stage->pegs, puzzle, rt_step_at(stage->steps, step), travelled);
    return scene;
}
