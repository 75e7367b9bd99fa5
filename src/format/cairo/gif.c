/* Scenes as the frames of a GIF. Each frame is a window round what has changed, in which the pixels
 * that have not are transparent. */
#include "format/cairo/gif.h"

#include "format/cairo/film.h"
#include "format/cairo/palette.h"
#include "format/pictures.h"

#include <gif_lib.h>
#include <math.h>

#define USUAL_DPI 108.0    /* the smallest text is then 15 pixels high */
#define LONGEST_SIDE 4096. /* more than a screen shows, and slow to play */

enum { BITS_A_PIXEL = 8 };

struct rt_gif {
    rt_out *out;
    const rt_options *options;
    const rt_fonts *fonts;
    rt_film film;
    size_t width;
    rt_palette *palette;
    uint8_t *entries; /* what is on show, in the palette's colours */
    uint8_t *changes; /* those that have just changed; the rest are RT_UNCHANGED */
    GifFileType *encoder;
    bool failed; /* it sticks, and closing reports it */
};

/* The columns and rows of a frame's window; the last of each is inside it. */
typedef struct {
    int left, top, right, bottom;
} window;

static int put_bytes(GifFileType *encoder, const GifByteType *bytes, int size)
{
    rt_put_bytes(encoder->UserData, bytes, (size_t)size);
    return size;
}

static bool put_header(const rt_gif *gif, int width, int height)
{
    static const char looper[] = "NETSCAPE2.0", for_ever[] = {1, 0, 0};
    GifFileType *encoder = gif->encoder;
    const ColorMapObject colours = {RT_PALETTE_SIZE, BITS_A_PIXEL, false,
                                    (GifColorType *)gif->palette->rgb};
    EGifSetGifVersion(encoder, true); /* GIF89a, which has delays and transparency */
    return EGifPutScreenDesc(encoder, width, height, BITS_A_PIXEL, 0, &colours) &&
           EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(encoder, sizeof looper - 1, looper) &&
           EGifPutExtensionBlock(encoder, sizeof for_ever, for_ever) &&
           EGifPutExtensionTrailer(encoder);
}

rt_gif *rt_gif_open(rt_out *out, const rt_scene *model, const rt_options *options, rt_error *error)
{
    double zoom = (RT_GIVEN(options, DPI) ? options->dpi : USUAL_DPI) / RT_INCH;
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
    *gif = (rt_gif){
        .out = out,
        .options = options,
        .fonts = model->fonts,
        .film = {cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), zoom, NULL},
        .width = (size_t)width,
        .palette = rt_palette_new(options->theme),
        .entries = memset(g_malloc(area), RT_UNCHANGED, area),
        .changes = memset(g_malloc(area), RT_UNCHANGED, area),
        .encoder = EGifOpen(out, put_bytes, NULL)};
    gif->failed = cairo_surface_status(gif->film.image) != CAIRO_STATUS_SUCCESS || !gif->encoder ||
                  !put_header(gif, width, height);
    return gif;
}

static void take_row(const rt_gif *gif, int y, int left, int end, window *w)
{
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(gif->film.image);
    for (int x = left; x < end; x++) {
        size_t at = (size_t)y * gif->width + (size_t)x;
        uint8_t entry = rt_palette_entry(gif->palette, pixels[at]);
        if (entry == gif->entries[at])
            continue;
        gif->changes[at] = gif->entries[at] = entry;
        *w = (window){MIN(w->left, x), MIN(w->top, y), MAX(w->right, x), MAX(w->bottom, y)};
    }
}

/* Returns the window round the pixels that changed. A frame needs one pixel, even if none did. */
static window take_pixels(const rt_gif *gif, const cairo_region_t *region)
{
    window w = {G_MAXINT, G_MAXINT, -1, -1};
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t r;
        cairo_region_get_rectangle(region, i, &r);
        for (int y = r.y; y < r.y + r.height; y++)
            take_row(gif, y, r.x, r.x + r.width, &w);
    }
    return w.right < 0 ? (window){0} : w;
}

/* It leaves `changes` clear for the next. */
static bool put_frame(const rt_gif *gif, window w, unsigned delay)
{
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, (int)delay, RT_UNCHANGED},
                       control);
    int width = w.right + 1 - w.left;
    bool ok =
        EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
        EGifPutImageDesc(gif->encoder, w.left, w.top, width, w.bottom + 1 - w.top, false, NULL);
    for (int y = w.top; ok && y <= w.bottom; y++) {
        uint8_t *row = gif->changes + (size_t)y * gif->width + w.left;
        ok = EGifPutLine(gif->encoder, row, width);
        memset(row, RT_UNCHANGED, (size_t)width);
    }
    return ok;
}

void rt_gif_add(rt_gif *gif, const rt_scene *scene, unsigned delay)
{
    if (gif->failed)
        return;
    cairo_region_t *region = rt_film_advance(&gif->film, scene, gif->options);
    gif->failed = !put_frame(gif, take_pixels(gif, region), delay);
    cairo_region_destroy(region);
}

bool rt_gif_close(rt_gif *gif, rt_error *error)
{
    bool ok = EGifCloseFile(gif->encoder, NULL) && !gif->failed;
    rt_note_missing_glyphs(gif->out, gif->fonts);
    g_clear_pointer(&gif->film.shown, g_array_unref);
    cairo_surface_destroy(gif->film.image);
    g_free(gif->palette);
    g_free(gif->entries);
    g_free(gif->changes);
    g_free(gif);
    return ok || rt_fail(error, "there is not enough memory for this GIF; lower --dpi");
}
