/* A scene as PNG. Cairo's own writer cannot store the resolution, without which a word processor
 * or LaTeX would place the figure at the wrong size. */
#include "format/pictures.h"

#include <cairo.h>
#include <math.h>
#include <png.h>

#define LONGEST_SIDE 32767.0 /* Cairo's limit */
#define MOST_PIXELS 250e6    /* few viewers open more */
#define PIXELS_A_BAND 1e6
#define METRES_AN_INCH 0.0254

static void put_bytes(png_structp png, png_bytep bytes, size_t size)
{
    rt_put_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

/* Cairo's pixels are ARGB words with the colours multiplied by alpha; PNG's are plain bytes. */
static void convert_opaque(const uint32_t *pixels, int width, png_bytep to)
{
    /* Each word's last byte is the next one's first place, and the row has room for one more. */
    for (int x = 0; x < width; x++, to += 3)
        memcpy(to, &(uint32_t){GUINT32_TO_BE(pixels[x] << 8)}, sizeof *pixels);
}

static void convert_transparent(const uint32_t *pixels, int width, png_bytep to)
{
    for (int x = 0; x < width; x++) {
        uint32_t alpha = pixels[x] >> 24;
        for (int shift = 16; shift >= 0; shift -= 8) {
            uint32_t value = pixels[x] >> shift & 0xFF;
            *to++ = (png_byte)(alpha == 0 || alpha == 0xFF ? value
                                                           : (value * 0xFF + alpha / 2) / alpha);
        }
        *to++ = (png_byte)alpha;
    }
}

typedef struct {
    const rt_scene *scene;
    const rt_options *options;
    double zoom;
    int width, height;
    cairo_surface_t *band; /* the picture is painted a band at a time, to spare memory */
    png_bytep row;
} picture;

static void put_header(png_structp png, png_infop info, const picture *p)
{
    png_uint_32 density = (png_uint_32)lround(p->options->dpi / METRES_AN_INCH);
    png_set_IHDR(png, info, (png_uint_32)p->width, (png_uint_32)p->height, 8,
                 RT_GIVEN(p->options, TRANSPARENT) ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, density, density, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack best, and fastest, as they are */
    /* The highest level that does not index every byte of a long run. */
    png_set_compression_level(png, 3);
    png_write_info(png, info);
}

static void paint_band(const picture *p, int top)
{
    cairo_t *cairo = cairo_create(p->band);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_translate(cairo, 0, -top);
    cairo_scale(cairo, p->zoom, p->zoom);
    rt_paint(cairo, p->scene, p->options);
    cairo_destroy(cairo);
    cairo_surface_flush(p->band);
}

static void put_rows(png_structp png, const picture *p)
{
    int rows = cairo_image_surface_get_height(p->band),
        stride = cairo_image_surface_get_stride(p->band);
    for (int y = 0; y < p->height; y++) {
        if (y % rows == 0) {
            paint_band(p, y);
            rt_progress(png_get_io_ptr(png), (rt_count)y, (rt_count)p->height);
        }
        const void *pixels = cairo_image_surface_get_data(p->band) + (ptrdiff_t)(y % rows) * stride;
        (RT_GIVEN(p->options, TRANSPARENT) ? convert_transparent : convert_opaque)(pixels, p->width,
                                                                                   p->row);
        png_write_row(png, p->row);
    }
}

static bool put_picture(rt_out *out, const picture *p)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    volatile bool ok = false;
    if (info && setjmp(png_jmpbuf(png)) == 0) {
        png_set_write_fn(png, out, put_bytes, flush_nothing);
        put_header(png, info, p);
        put_rows(png, p);
        png_write_end(png, info);
        ok = true;
    }
    png_destroy_write_struct(&png, &info);
    return ok;
}

static rt_point in_pixels(rt_point size, unsigned dpi)
{
    double zoom = dpi / RT_INCH;
    return (rt_point){ceil(size.x * zoom), ceil(size.y * zoom)};
}

bool rt_png_fits(rt_point size, unsigned dpi, rt_error *error)
{
    rt_point pixels = in_pixels(size, dpi);
    if (MAX(pixels.x, pixels.y) <= LONGEST_SIDE && pixels.x * pixels.y <= MOST_PIXELS)
        return true;
    return rt_fail(
        error,
        "this figure is %ld x %ld pixels, and a PNG may have 32,767 a side and 250 million in all; "
        "lower --dpi, fit it with --page a4, take a part with --depth or --frame, or write SVG",
        lround(pixels.x), lround(pixels.y));
}

bool rt_write_png(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    if (!rt_png_fits(rt_picture_size(scene), options->dpi, error))
        return false;
    rt_point pixels = in_pixels(rt_picture_size(scene), options->dpi);
    int width = (int)pixels.x, height = (int)pixels.y;
    int band_rows = (int)MIN(height, PIXELS_A_BAND / width);
    g_autofree png_bytep row = g_malloc_n((size_t)width, sizeof(uint32_t));
    picture p = {.scene = scene,
                 .options = options,
                 .zoom = options->dpi / RT_INCH,
                 .width = width,
                 .height = height,
                 .band = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, band_rows),
                 .row = row};
    bool ok = cairo_surface_status(p.band) == CAIRO_STATUS_SUCCESS && put_picture(out, &p);
    cairo_surface_destroy(p.band);
    rt_note_missing_glyphs(out, scene->fonts);
    return ok || rt_fail(error, "there is not enough memory for this PNG; lower --dpi");
}
