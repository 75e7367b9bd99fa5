/* What stands round the trees of a comparison. Each scene has its size, and its top left corner
 * at the origin. */
#ifndef RT_COMPARE_FIGURE_CARDS_H
#define RT_COMPARE_FIGURE_CARDS_H

#include "compare/comparison.h"
#include "tree/layout/drawing.h"

typedef struct {
    bool plot, findings, legend, counts, code;
    unsigned most_lines; /* of code; the rest is left out, with a line that says so */
} rt_card_style;

/* Over a tree: its heading, its code and its counts. */
rt_scene *rt_side_card(const rt_comparison *comparison, size_t side, const rt_card_style *style,
                       rt_fonts *fonts, double width);

/* Under both: the growth plot, the findings and the legend. */
rt_scene *rt_footer_card(const rt_comparison *comparison, const rt_drawing *trees[RT_SIDES],
                         const rt_card_style *style, double width);

#endif
