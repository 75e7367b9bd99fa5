/* Sheets of paper, filled from the top with blocks that are never split. A unit is a point. */
#ifndef RT_WORKSHEET_FIGURE_PAPER_H
#define RT_WORKSHEET_FIGURE_PAPER_H

#include "scene/scene.h"

typedef struct {
    rt_fonts *fonts;
    double margin;
    double width, height; /* of the area for blocks */
    double y;             /* how much of it is taken on the last page */
    GPtrArray *pages;     /* of rt_scene */
} rt_paper;

/* `area` is what lies inside the margin. The pages' footers are part of it. */
rt_paper *rt_paper_new(rt_fonts *fonts, rt_point area, double margin);
void rt_paper_free(rt_paper *paper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_paper, rt_paper_free)

/* Puts in a block that starts at its origin and has its height set: `gap` below the last, or at the
 * top of a new page. */
void rt_paper_add(rt_paper *paper, const rt_scene *block, double gap);

/* Gives each page its footer: a remark, and the page's number. */
void rt_paper_finish(rt_paper *paper, const char *title, const char *remark);

/* All the pages as one picture, each under the last. The caller frees it. */
rt_scene *rt_paper_as_one_scene(const rt_paper *paper);

#endif
