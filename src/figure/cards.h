/* What stands over one tree of a comparison: its heading, its code and its counts. */
#ifndef RT_CARDS_H
#define RT_CARDS_H

#include "figure/scene.h"
#include "view/comparison.h"

typedef struct {
    bool code, counts;
    double width;
    unsigned most_lines; /* of code; the rest is left out, with a line that says so */
} rt_card_style;

/* The scene's top left corner is the origin, and it has its size. */
rt_scene *rt_side_card(const rt_comparison *comparison, size_t side, const rt_card_style *style,
                       rt_type *type);

#endif
