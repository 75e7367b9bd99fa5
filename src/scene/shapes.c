/* Marks that are made from simpler ones. */
#include "scene/scene.h"

#include <math.h>

/* How far along its tangents a cubic's control points lie to make a quarter circle. */
#define QUARTER 0.5523

#define ARROW_LENGTH 6.5
#define ARROW_HALF_WIDTH 2.8

static double distance(rt_point a, rt_point b)
{
    return hypot(b.x - a.x, b.y - a.y);
}

static rt_point towards(rt_point from, rt_point to, double length)
{
    double share = length > 0 ? length / distance(from, to) : 0;
    return (rt_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* Each of these goes on from the last point of a curve, and returns its new last point. */
static rt_point *go_straight(rt_point *last, rt_point to)
{
    last[1] = last[0];
    last[2] = last[3] = to;
    return last + 3;
}

static rt_point *round_corner(rt_point *last, rt_point before, rt_point corner, rt_point after,
                              double radius)
{
    last = go_straight(last, towards(corner, before, radius));
    last[1] = towards(corner, before, radius * (1 - QUARTER));
    last[2] = towards(corner, after, radius * (1 - QUARTER));
    last[3] = towards(corner, after, radius);
    return last + 3;
}

void rt_box_outline(rt_rect rect, double radius, rt_point outline[RT_OUTLINE_POINTS])
{
    const rt_point corners[] = {{rect.x, rect.y},
                                {rt_right(rect), rect.y},
                                {rt_right(rect), rt_bottom(rect)},
                                {rect.x, rt_bottom(rect)}};
    *outline = (rt_point){rect.x + radius, rect.y};
    for (size_t i = 0; i < 4; i++)
        outline =
            round_corner(outline, corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4], radius);
}

void rt_scene_line(rt_scene *scene, rt_point from, rt_point to, rt_pen pen)
{
    rt_scene_path(scene, RT_LINES, (rt_point[]){from, to}, 2, pen);
}

void rt_scene_route(rt_scene *scene, const rt_point *points, size_t count, double radius,
                    rt_pen pen)
{
    g_autofree rt_point *curve = g_new(rt_point, 6 * count);
    rt_point *last = curve;
    *last = points[0];
    for (size_t i = 1; i + 1 < count; i++) {
        double room =
            MIN(distance(points[i - 1], points[i]), distance(points[i], points[i + 1])) / 2;
        last = round_corner(last, points[i - 1], points[i], points[i + 1], MIN(radius, room));
    }
    last = go_straight(last, points[count - 1]);
    rt_scene_path(scene, RT_CURVE, curve, (size_t)(last - curve) + 1, pen);
}

void rt_scene_arrowhead(rt_scene *scene, rt_point from, rt_point tip, rt_ink ink)
{
    if (distance(from, tip) == 0)
        return;
    rt_point base = towards(tip, from, ARROW_LENGTH);
    double spread = ARROW_HALF_WIDTH / ARROW_LENGTH;
    rt_point wing = {(base.y - tip.y) * spread, (tip.x - base.x) * spread};
    rt_point head[] = {tip, {base.x + wing.x, base.y + wing.y}, {base.x - wing.x, base.y - wing.y}};
    rt_scene_path(scene, RT_POLYGON, head, 3, (rt_pen){.fill = ink});
}

double rt_scene_paragraph(rt_scene *scene, rt_point at, double width, const char *text,
                          rt_font font)
{
    double growth = MAX(font.size, RT_TEXT_SIZE) / RT_TEXT_SIZE,
           line_height = RT_LINE_HEIGHT * growth, height = 0;
    g_auto(GStrv) lines = rt_fonts_wrap(scene->fonts, font.face, text, width / growth);
    for (char **line = lines; *text && *line; line++) {
        rt_scene_text(scene, (rt_point){at.x, at.y + height + line_height / 2}, *line, font);
        height += line_height;
    }
    return height;
}
