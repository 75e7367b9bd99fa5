/* Scenes as the frames of a GIF. Little changes from one to the next, so only the marks that came
 * or went are painted again, and only the pixels that differ are stored. */
#include "writer/gif.h"

#include "writer/palette.h"
#include "writer/pictures.h"

#include <cairo.h>
#include <cgif.h>
#include <math.h>

#define USUAL_DPI 108.0    /* the smallest text is then 15 pixels high */
#define LONGEST_SIDE 4096. /* more than a screen shows, and slow to play */
#define OVERHANG 4.0       /* how far a stroke or an accent may reach past a mark's bounds */

/* A mark, told from all that look different by its digest. */
typedef struct {
    uint64_t digest;
    cairo_rectangle_int_t pixels;
} footprint;

struct rt_gif {
    rt_out *out;
    const rt_options *options;
    const rt_type *type;
    double zoom; /* pixels a point */
    cairo_rectangle_int_t whole;
    cairo_surface_t *image;
    rt_palette *palette;
    size_t area;
    uint8_t *entries; /* what is on show, in the palette's colours */
    uint8_t *frame;   /* those that have just changed */
    GArray *shown;    /* the footprints in it, sorted; or NULL */
    CGIF *encoder;
};

static int put_bytes(void *out, const uint8_t *bytes, const size_t size)
{
    rt_put_bytes(out, bytes, size);
    return 0;
}

static CGIF *new_encoder(const rt_gif *gif)
{
    return cgif_newgif(&(CGIF_Config){.pGlobalPalette = gif->palette->rgb,
                                      .numGlobalPaletteEntries = RT_PALETTE_SIZE,
                                      .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                      .width = (uint16_t)gif->whole.width,
                                      .height = (uint16_t)gif->whole.height,
                                      .numLoops = CGIF_INFINITE_LOOP,
                                      .pWriteFn = put_bytes,
                                      .pContext = gif->out});
}

rt_gif *rt_gif_open(rt_out *out, const rt_scene *model, const rt_options *options, rt_error *error)
{
    double zoom = (RT_GIVEN(options, DPI) ? options->dpi : USUAL_DPI) / 72;
    rt_point size = rt_picture_size(model);
    int width = (int)ceil(size.x * zoom), height = (int)ceil(size.y * zoom);
    if (MAX(width, height) > LONGEST_SIDE) {
        rt_fail(error,
                "this animation is %d x %d pixels, and a GIF may have 4,096 a side; lower --dpi, "
                "fit it with --page slide, or take a part with --depth or --frame",
                width, height);
        return NULL;
    }
    size_t area = (size_t)width * (size_t)height;
    rt_gif *gif = g_new(rt_gif, 1);
    *gif = (rt_gif){.out = out,
                    .options = options,
                    .type = model->type,
                    .zoom = zoom,
                    .whole = {0, 0, width, height},
                    .image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height),
                    .palette = rt_palette_new(options->theme),
                    .area = area,
                    .entries = memset(g_malloc(area), RT_UNCHANGED, area),
                    .frame = g_malloc(area)};
    if (cairo_surface_status(gif->image) == CAIRO_STATUS_SUCCESS)
        gif->encoder = new_encoder(gif);
    return gif;
}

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

static cairo_rectangle_int_t pixels_of(const rt_gif *gif, const rt_scene *scene,
                                       const rt_mark *mark)
{
    double zoom = gif->zoom * scene->scale;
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

static GArray *footprints_of(const rt_gif *gif, const rt_scene *scene)
{
    GArray *footprints = g_array_sized_new(FALSE, FALSE, sizeof(footprint), scene->marks->len);
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        footprint print = {digest_of(scene, mark), pixels_of(gif, scene, mark)};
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
static cairo_region_t *take_changes(rt_gif *gif, const rt_scene *scene)
{
    g_autoptr(GArray) before = gif->shown;
    gif->shown = footprints_of(gif, scene);
    if (!before)
        return cairo_region_create_rectangle(&gif->whole);
    cairo_region_t *region = cairo_region_create();
    add_missing(region, before, gif->shown);
    add_missing(region, gif->shown, before);
    cairo_region_intersect_rectangle(region, &gif->whole);
    return region;
}

static void repaint(const rt_gif *gif, const rt_scene *scene, const cairo_region_t *region)
{
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(rt_mark));
    for (size_t i = 0; i < scene->marks->len; i++) {
        cairo_rectangle_int_t pixels = pixels_of(gif, scene, rt_scene_mark(scene, i));
        if (cairo_region_contains_rectangle(region, &pixels) != CAIRO_REGION_OVERLAP_OUT)
            g_array_append_vals(marks, rt_scene_mark(scene, i), 1);
    }
    rt_scene part = *scene;
    part.marks = marks;

    /* Cairo is quicker with one rectangle than with the region itself. */
    cairo_rectangle_int_t all;
    cairo_region_get_extents(region, &all);
    cairo_t *cairo = cairo_create(gif->image);
    cairo_rectangle(cairo, all.x, all.y, all.width, all.height);
    cairo_clip(cairo);
    cairo_scale(cairo, gif->zoom, gif->zoom);
    rt_paint(cairo, &part, gif->options);
    cairo_destroy(cairo);
    cairo_surface_flush(gif->image);
}

static void take_row(const rt_gif *gif, size_t at, size_t count)
{
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(gif->image);
    for (size_t end = at + count; at < end; at++) {
        uint8_t entry = rt_palette_entry(gif->palette, pixels[at]);
        if (entry != gif->entries[at])
            gif->frame[at] = gif->entries[at] = entry;
    }
}

/* The image is right only inside the region, and nothing else of it is read. */
static void take_pixels(const rt_gif *gif, const cairo_region_t *region)
{
    memset(gif->frame, RT_UNCHANGED, gif->area);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t r;
        cairo_region_get_rectangle(region, i, &r);
        for (int y = r.y; y < r.y + r.height; y++)
            take_row(gif, (size_t)y * (size_t)gif->whole.width + (size_t)r.x, (size_t)r.width);
    }
}

void rt_gif_add(rt_gif *gif, const rt_scene *scene, unsigned delay)
{
    if (!gif->encoder)
        return;
    bool first = !gif->shown;
    cairo_region_t *changes = take_changes(gif, scene);
    repaint(gif, scene, changes);
    take_pixels(gif, changes);
    cairo_region_destroy(changes);
    /* A failure sticks, and closing reports it. */
    cgif_addframe(gif->encoder,
                  &(CGIF_FrameConfig){.pImageData = gif->frame,
                                      .attrFlags = first ? 0 : CGIF_FRAME_ATTR_HAS_SET_TRANS,
                                      .transIndex = RT_UNCHANGED,
                                      .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                      .delay = (uint16_t)delay});
}

bool rt_gif_close(rt_gif *gif, rt_error *error)
{
    bool ok = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    rt_note_missing_glyphs(gif->out, gif->type);
    g_clear_pointer(&gif->shown, g_array_unref);
    cairo_surface_destroy(gif->image);
    g_free(gif->palette);
    g_free(gif->entries);
    g_free(gif->frame);
    g_free(gif);
    return ok || rt_fail(error, "there is not enough memory for this GIF; lower --dpi");
}
