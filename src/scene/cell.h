/* A cell of an array or a grid, or a node of a chain or a tree. */
#ifndef RT_SCENE_CELL_H
#define RT_SCENE_CELL_H

#include "scene/scene.h"

#define RT_CELL_HEIGHT 14.0

typedef struct {
    bool changed, marked, round;
} rt_cell_style;

double rt_cell_width(rt_fonts *fonts, rt_face face, const char *text);
void rt_draw_cell(rt_scene *scene, rt_rect place, const char *text, rt_font font,
                  rt_cell_style style);

#endif
