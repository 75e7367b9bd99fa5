/* Scenes painted one after another on the same image. Little changes from one to the next, so only
 * the marks that came or went are painted again. */
#ifndef RT_FORMAT_CAIRO_FILM_H
#define RT_FORMAT_CAIRO_FILM_H

#include "scene/scene.h"

#include <cairo.h>

typedef struct {
    cairo_surface_t *image; /* of CAIRO_FORMAT_RGB24 */
    double zoom;            /* pixels a point */
    GArray *shown;          /* what the last scene had, or NULL; the owner frees it */
} rt_film;

/* Returns the region in which the scene differs from the last one. The image is right only in
 * there. The caller destroys the region. */
cairo_region_t *rt_film_advance(rt_film *film, const rt_scene *scene, const rt_options *options);

#endif
