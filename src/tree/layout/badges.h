/* The circle with a frame's number, and the diamonds with its actions' order. */
#ifndef RT_TREE_LAYOUT_BADGES_H
#define RT_TREE_LAYOUT_BADGES_H

#include "tree/layout/drawing.h"

#define RT_CIRCLE_RADIUS 9.0
#define RT_DIAMOND_RADIUS 11.5

/* It stretches to hold a long number, as a circle does. */
double rt_diamond_width(rt_fonts *fonts, const char *text);
void rt_draw_circle(rt_scene *scene, rt_point centre, const char *text, bool reached);
void rt_draw_diamond(rt_scene *scene, rt_point centre, const char *text, bool reached);

/* An action's diamond, in the group that names it. */
void rt_paint_diamond(const rt_drawing *drawing, const rt_node *node, const rt_node_action *action,
                      rt_point centre, rt_scene *scene);

/* Sets the box's padding and reach, and returns the least width that holds its badges. */
double rt_make_room_for_badges(const rt_drawing *drawing, const rt_node *node);

/* The node's label must be loaded. */
void rt_paint_badges(const rt_drawing *drawing, const rt_node *node, rt_scene *scene);

/* The nearest x to that one at which an edge from above can reach the box between its badges. */
double rt_port_x(const rt_drawing *drawing, const rt_node *node, double x);

#endif
