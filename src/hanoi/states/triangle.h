/* All the puzzle's positions as a Sierpinski triangle. The full towers are at its corners: the
 * left peg's at the left, the middle peg's at the top. */
#ifndef RT_HANOI_STATES_TRIANGLE_H
#define RT_HANOI_STATES_TRIANGLE_H

#include "hanoi/states/positions.h"
#include "scene/scene.h"

/* How a position is shown, the richest first. */
typedef enum { RT_AS_PICTURES, RT_AS_NAMES, RT_AS_DOTS } rt_position_form;

typedef struct {
    const rt_puzzle *puzzle;
    rt_fonts *fonts;
    rt_position_form form;
    rt_point node;   /* a position's width and height */
    double step;     /* the length of a move */
    rt_point origin; /* the left corner */
    double width, height;
} rt_triangle;

/* The richest triangle that is legible in the room, which may be boundless. It is larger than the
 * room only if that is too small even for dots. The puzzle has at most RT_MOST_STATE_DISKS. */
rt_triangle rt_triangle_for(const rt_puzzle *puzzle, rt_fonts *fonts, rt_point room);

/* Where a position is: see rt_position_of and rt_position_path. */
rt_point rt_triangle_point(const rt_triangle *triangle, unsigned position);

/* The triangle, with a path of positions on it unless that is NULL. The scene has its size, and
 * is not to be cropped, or the points would move. Its groups are, from the back, "links", "path",
 * "position-K" for each position (or "positions" for all dots), and "corners". */
rt_scene *rt_triangle_scene(const rt_triangle *triangle, const GArray *path);

/* The pens of a move, and of a path. */
rt_pen rt_link_pen(const rt_triangle *triangle, bool allowed);
rt_pen rt_path_pen(const rt_triangle *triangle);

#endif
