/* What the layout of a timeline and its painting must agree on. */
#ifndef RT_TREE_LAYOUT_TIMELINE_H
#define RT_TREE_LAYOUT_TIMELINE_H

#include "tree/layout/drawing.h"

/* In a sideways timeline a frame's edges all leave along one upright trunk. */
static inline rt_point rt_trunk_start(const rt_box *box, double towards_y)
{
    return (rt_point){box->rect.x + 15,
                      towards_y < box->rect.y ? box->rect.y : rt_bottom(box->rect)};
}

static inline const rt_time_slot *rt_time_slot_at(const rt_drawing *drawing, size_t index)
{
    return &g_array_index(drawing->slots, rt_time_slot, index);
}

/* The number that marks a slot: its action's order, or the last one in its fold; else 0. */
rt_count rt_time_slot_order(const rt_time_slot *slot);

/* The height of each small picture of a position; 0 without a puzzle. */
double rt_strip_height(const rt_drawing *drawing);

#endif
