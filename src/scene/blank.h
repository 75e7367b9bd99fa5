/* Room to write in by hand. On a key it is highlighted, and holds the answer. */
#ifndef RT_SCENE_BLANK_H
#define RT_SCENE_BLANK_H

#include "scene/scene.h"

#define RT_BLANK_HEIGHT 18.0 /* over 6 mm, since a worksheet's unit is a point */

#define RT_ANSWER_FONT ((rt_font){RT_INK_FAULT, RT_BOLD, RT_CENTRE, 0})

/* The width in which a hand can write a text as long as this one. */
double rt_blank_width(rt_fonts *fonts, const char *room);

/* In these an empty answer means that the blank is still to be filled in. */
rt_pen rt_blank_pen(rt_ink outline, const char *answer);
void rt_draw_answer(rt_scene *scene, rt_point centre, const char *answer);
void rt_draw_blank(rt_scene *scene, rt_rect rect, const char *answer);

#endif
