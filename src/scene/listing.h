/* Source code as a shaded block. */
#ifndef RT_SCENE_LISTING_H
#define RT_SCENE_LISTING_H

#include "scene/scene.h"

#include <rectree/trace.h>

typedef struct {
    const rt_run *run;
    rt_scene *lines; /* those so far; its height is theirs */
    double width;    /* the most that the block may take */
    bool numbered;
    size_t margin;    /* spaces to leave off each line's start */
    unsigned current; /* the line to highlight, or 0 */
    const char *file; /* that was named last, or NULL */
} rt_listing;

/* The width that a line needs, so as not to wrap. */
double rt_listing_width(const rt_listing *listing, unsigned line);

void rt_listing_add(rt_listing *listing, unsigned line);

/* The lines on their shade, at least that wide. The caller frees the scene. */
rt_scene *rt_listing_block(const rt_listing *listing, double least_width);

#endif
