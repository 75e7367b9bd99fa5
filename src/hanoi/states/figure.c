/* The triangle of positions with a run's path, a heading and a legend. A triangle leaves its top
 * corners empty, so the legend is tucked in there. */
#include "hanoi/states/figure.h"

#include "hanoi/states/triangle.h"
#include "scene/packing.h"
#include "tree/figure.h"

#include <math.h>

#define NARROWEST 400.0 /* for a heading, when the triangle is narrower still */
#define LEGEND_WIDTH 170.0
#define SAMPLE 22.0
#define CLEARANCE 8.0

static const rt_font muted = {.ink = RT_INK_MUTED};

static void add_entry(rt_scene *legend, rt_pen pen, const char *text)
{
    double y = legend->height + RT_LINE_HEIGHT / 2;
    rt_scene_line(legend, (rt_point){0, y}, (rt_point){SAMPLE, y}, pen);
    legend->height += 2 + rt_scene_paragraph(legend, (rt_point){SAMPLE + 5, legend->height},
                                             LEGEND_WIDTH - SAMPLE - 5, text, muted);
}

static rt_scene *legend_of(const rt_states_path *states, const rt_triangle *triangle, bool wanted)
{
    rt_scene *legend = rt_scene_new(triangle->fonts);
    if (!wanted || !states->key)
        return legend;
    bool strict = triangle->puzzle->rule == RT_RULE_STRICT;
    rt_scene_begin(legend, (rt_group){.id = "legend"});
    add_entry(legend, rt_path_pen(triangle), "a move of this run");
    /* The strict rule leaves one way through, so a long run may have made every legal move. */
    if (!strict || states->path->len < rt_position_count(triangle->puzzle->disks))
        add_entry(legend, rt_link_pen(triangle, true), "another legal move");
    if (strict)
        add_entry(legend, rt_link_pen(triangle, false), "a move that the strict rule forbids");
    const char *key = triangle->form == RT_AS_DOTS ? "Each dot is a position." : states->key;
    legend->height +=
        rt_scene_paragraph(legend, (rt_point){0, legend->height}, LEGEND_WIDTH, key, muted);
    rt_scene_end(legend);
    return legend;
}

static double add_heading(rt_scene *scene, const rt_states_path *states, double width)
{
    g_autofree char *description = g_strconcat(
        "Every position of the puzzle, joined by its moves into a triangle, with the path of a "
        "run: ",
        states->summary, ".", NULL);
    rt_scene_describe(scene, *states->title ? states->title : states->run->subject, description);
    double height = rt_draw_heading(scene, (rt_point){0, 0}, width, states->title, states->summary);
    height += rt_draw_diagnosis(scene, height, width, states->run);
    return height > 0 ? height + CLEARANCE / 2 : 0;
}

static rt_scene *figure_with(const rt_states_path *states, const rt_triangle *triangle,
                             bool with_legend, double widest)
{
    g_autoptr(rt_scene) picture = rt_triangle_scene(triangle, states->path);
    g_autoptr(rt_scene) legend = legend_of(states, triangle, with_legend);
    rt_scene *scene = rt_scene_new(triangle->fonts);
    double width = MAX(triangle->width, MIN(NARROWEST, widest));
    double top = add_heading(scene, states, width), x = width - triangle->width;
    x = legend->marks->len > 0 ? MIN(x, LEGEND_WIDTH + CLEARANCE) : 0;
    rt_scene_place(scene, legend, (rt_point){0, top}, "");
    rt_scene_place(scene, picture, (rt_point){x, top + rt_first_clear_y(legend, picture, x)}, "");
    rt_scene_crop(scene, RT_MARGIN);
    return scene;
}

/* What stands round the triangle depends on its size, so it shrinks until all fits. */
rt_scene *rt_states_figure(const rt_states_path *states, const rt_options *options, rt_fonts *fonts)
{
    const rt_point page = rt_page_room(&options->page);
    rt_point room = {page.x - 2.1 * RT_MARGIN, page.y};
    for (;;) {
        rt_triangle triangle = rt_triangle_for(states->run->puzzle, fonts, room);
        rt_scene *scene = figure_with(states, &triangle, !RT_GIVEN(options, NO_LEGEND), room.x);
        if (scene->height <= page.y || triangle.height > room.y + 1)
            return scene;
        room.y = MIN(room.y, triangle.height) - MAX(MIN(scene->height - page.y, 40), 2);
        rt_scene_free(scene);
    }
}
