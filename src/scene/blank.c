/* Room to write in by hand. */
#include "scene/blank.h"

#include <math.h>

#define HANDWRITING 1.15 /* is this much wider than bold print */
#define WIDTH_STEP 6.0

double rt_blank_width(rt_fonts *fonts, const char *room)
{
    double width = HANDWRITING * rt_fonts_width(fonts, RT_BOLD, room) + 4;
    return MAX(RT_BLANK_HEIGHT, WIDTH_STEP * ceil(width / WIDTH_STEP));
}

rt_pen rt_blank_pen(rt_ink outline, const char *answer)
{
    return (rt_pen){*answer ? RT_INK_BAND : RT_INK_PAPER, outline, 0.9, RT_SOLID};
}

void rt_draw_answer(rt_scene *scene, rt_point centre, const char *answer)
{
    rt_scene_text(scene, centre, answer, RT_ANSWER_FONT);
}

void rt_draw_blank(rt_scene *scene, rt_rect rect, const char *answer)
{
    rt_scene_box(scene, rect, 2, rt_blank_pen(RT_INK_LINE, answer));
    rt_draw_answer(scene, rt_middle(rect), answer);
}
