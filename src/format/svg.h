/* A scene's marks as SVG elements, for figures and for the page. */
#ifndef RT_FORMAT_SVG_H
#define RT_FORMAT_SVG_H

#include "base/out.h"
#include "scene/scene.h"

typedef struct {
    rt_out *out;
    const rt_scene *scene;
    rt_point origin;       /* the point of the scene that is written as 0,0 */
    const char *id_prefix; /* goes before every id */
    const rt_theme *theme; /* NULL writes inks as CSS variables, so that a page can change theme */
    const char *seam;      /* goes between an element's place, its look and its words */
} rt_svg;

/* Text takes its family from what surrounds it, unless it is of fixed width. */
void rt_svg_put_mark(const rt_svg *svg, const rt_mark *mark);

/* The caller closes it with </g>. */
void rt_svg_open_group(const rt_svg *svg, const rt_group *group);

#endif
