/* Finds where a scene differs from the one before, and paints just that. */
#include "format/cairo/film.h"

#include "format/pictures.h"

#include <math.h>

#define OVERHANG 4.0 /* how far a stroke or an accent may reach past a mark's bounds */

/* A mark, told from all that look different by its digest. */
typedef struct {
    uint64_t digest;
    cairo_rectangle_int_t pixels;
} footprint;

/* FNV-1a. */
static uint64_t digest_more(uint64_t digest, const void *bytes, size_t size)
{
    for (const uint8_t *byte = bytes; size > 0; size--)
        digest = (digest ^ *byte++) * 0x100000001B3U;
    return digest;
}

static uint64_t digest_of(const rt_scene *scene, const rt_mark *mark)
{
    uint64_t digest = digest_more(mark->shape, &mark->bounds, sizeof mark->bounds);
    if (mark->shape == RT_TEXT) {
        const unsigned font[] = {mark->font.ink, mark->font.face};
        return digest_more(digest_more(digest, font, sizeof font), mark->text, strlen(mark->text));
    }
    const rt_pen *pen = &mark->pen;
    const double look[] = {pen->fill, pen->stroke, pen->width, pen->dash, mark->radius};
    digest = digest_more(digest, look, sizeof look);
    return mark->count
               ? digest_more(digest, rt_mark_points(scene, mark), mark->count * sizeof(rt_point))
               : digest;
}

static cairo_rectangle_int_t pixels_of(const rt_film *film, const rt_scene *scene,
                                       const rt_mark *mark)
{
    double zoom = film->zoom * scene->scale;
    rt_rect r = mark->bounds;
    return (cairo_rectangle_int_t){(int)floor((r.x - OVERHANG) * zoom),
                                   (int)floor((r.y - OVERHANG) * zoom),
                                   (int)ceil((r.width + 2 * OVERHANG) * zoom) + 1,
                                   (int)ceil((r.height + 2 * OVERHANG) * zoom) + 1};
}

static int by_digest(const void *a, const void *b)
{
    const footprint *left = a, *right = b;
    return (left->digest > right->digest) - (left->digest < right->digest);
}

static GArray *footprints_of(const rt_film *film, const rt_scene *scene)
{
    GArray *footprints = g_array_sized_new(FALSE, FALSE, sizeof(footprint), scene->marks->len);
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        footprint print = {digest_of(scene, mark), pixels_of(film, scene, mark)};
        g_array_append_val(footprints, print);
    }
    g_array_sort(footprints, by_digest);
    return footprints;
}

static void add_missing(cairo_region_t *region, const GArray *these, GArray *from_those)
{
    for (guint i = 0; i < these->len; i++) {
        const footprint *print = &g_array_index(these, footprint, i);
        if (!g_array_binary_search(from_those, print, by_digest, NULL))
            cairo_region_union_rectangle(region, &print->pixels);
    }
}

/* Where the scene differs from the last one, which it then replaces. */
static cairo_region_t *take_changes(rt_film *film, const rt_scene *scene)
{
    const cairo_rectangle_int_t whole = {0, 0, cairo_image_surface_get_width(film->image),
                                         cairo_image_surface_get_height(film->image)};
    g_autoptr(GArray) before = film->shown;
    film->shown = footprints_of(film, scene);
    if (!before)
        return cairo_region_create_rectangle(&whole);
    cairo_region_t *region = cairo_region_create();
    add_missing(region, before, film->shown);
    add_missing(region, film->shown, before);
    cairo_region_intersect_rectangle(region, &whole);
    return region;
}

static void repaint(const rt_film *film, const rt_scene *scene, const cairo_region_t *region,
                    const rt_options *options)
{
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(rt_mark));
    for (size_t i = 0; i < scene->marks->len; i++) {
        cairo_rectangle_int_t pixels = pixels_of(film, scene, rt_scene_mark(scene, i));
        if (cairo_region_contains_rectangle(region, &pixels) != CAIRO_REGION_OVERLAP_OUT)
            g_array_append_vals(marks, rt_scene_mark(scene, i), 1);
    }
    rt_scene part = *scene;
    part.marks = marks;

    /* Cairo is quicker with one rectangle than with the region itself. */
    cairo_rectangle_int_t all;
    cairo_region_get_extents(region, &all);
    cairo_t *cairo = cairo_create(film->image);
    cairo_rectangle(cairo, all.x, all.y, all.width, all.height);
    cairo_clip(cairo);
    cairo_scale(cairo, film->zoom, film->zoom);
    rt_paint(cairo, &part, options);
    cairo_destroy(cairo);
    cairo_surface_flush(film->image);
}

cairo_region_t *rt_film_advance(rt_film *film, const rt_scene *scene, const rt_options *options)
{
    cairo_region_t *changes = take_changes(film, scene);
    repaint(film, scene, changes, options);
    return changes;
}
