/* A cell of an array or a grid, or a node of a chain or a tree. */
#include "scene/cell.h"

#define PADDING 5.0 /* on both sides together */
#define MARK_WIDTH 1.6

double rt_cell_width(rt_fonts *fonts, rt_face face, const char *text)
{
    return MAX(rt_fonts_width(fonts, face, text) + PADDING, RT_CELL_HEIGHT);
}

void rt_draw_cell(rt_scene *scene, rt_rect place, const char *text, rt_font font,
                  rt_cell_style style)
{
    double radius = style.round ? place.height / 2 : 0, inset = MARK_WIDTH / 2;
    rt_scene_begin_part(scene, style.changed
                                   ? (style.marked ? "cell changed marked" : "cell changed")
                               : style.marked ? "cell marked"
                                              : "cell");
    rt_scene_box(
        scene, place, radius,
        (rt_pen){style.changed ? RT_INK_CHANGE : RT_INK_PAPER, RT_INK_LINE, 0.6, RT_SOLID});
    if (style.marked) /* inside the cell, where its neighbours will not paint over it */
        rt_scene_box(scene,
                     (rt_rect){place.x + inset, place.y + inset, place.width - 2 * inset,
                               place.height - 2 * inset},
                     radius, (rt_pen){.stroke = RT_INK_FRAME, .width = MARK_WIDTH});
    rt_scene_text(scene, rt_middle(place), text, font);
    rt_scene_end_part(scene);
}
