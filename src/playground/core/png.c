/* In place of format/cairo/png.c. The browser has a painter of its own, so this hands it the chunk
 * that holds the resolution, and the scene as SVG; see browser/png.js. */
#include "format/pictures.h"

#include "format/svg.h"
#include "playground/core/typeface.h"

#include <math.h>
#include <zlib.h>

#define METRES_AN_INCH 0.0254

/* The largest canvas that Safari allows. */
enum { MOST_PIXELS = 4096 * 4096, LONGEST_SIDE = 16384 };

static rt_point in_pixels(rt_point size, unsigned dpi)
{
    return (rt_point){ceil(size.x * dpi / RT_INCH), ceil(size.y * dpi / RT_INCH)};
}

bool rt_png_fits(rt_point size, unsigned dpi, rt_error *error)
{
    rt_point pixels = in_pixels(size, dpi);
    return (MAX(pixels.x, pixels.y) <= LONGEST_SIDE && pixels.x * pixels.y <= MOST_PIXELS) ||
           rt_fail(error,
                   "this figure is %ld x %ld pixels, which is more than a browser paints; lower "
                   "--dpi, fit it with --page a4, write SVG, or use the installed command",
                   lround(pixels.x), lround(pixels.y));
}

static void put_number(rt_out *out, unsigned long number)
{
    rt_put_bytes(out, (const char *)&(uint32_t){GUINT32_TO_BE(number)}, sizeof(uint32_t));
}

/* A canvas stores none, and a word processor or LaTeX would place the figure at the wrong size. */
static void put_resolution(rt_out *out, unsigned dpi)
{
    uint32_t density = GUINT32_TO_BE(lround(dpi / METRES_AN_INCH));
    struct {
        char type[4];
        uint32_t across, down;
        bool in_metres;
    } __attribute__((packed)) chunk = {"pHYs", density, density, true};
    put_number(out, sizeof chunk - sizeof chunk.type);
    rt_put_bytes(out, (const char *)&chunk, sizeof chunk);
    put_number(out, crc32(0, (const Bytef *)&chunk, sizeof chunk));
}

/* The size is in whole pixels, or WebKit would round it and shift the picture. */
static void put_head(rt_out *out, const rt_scene *scene, const rt_options *options)
{
    rt_point pixels = in_pixels(rt_picture_size(scene), options->dpi);
    rt_putf(out, "<svg xmlns='http://www.w3.org/2000/svg' width='%ld' height='%ld'>",
            lround(pixels.x), lround(pixels.y));
    if (!RT_GIVEN(options, TRANSPARENT))
        rt_putf(out, "<rect width='100%%' height='100%%' fill='%s'/>",
                rt_ink_hex(RT_INK_PAPER, options->theme).text);
    /* %f is safe here, since a browser's C library has no locales. */
    rt_putf(out, "<g transform='scale(%f)' font-family='sans-serif' stroke-linejoin='round'>",
            options->dpi / RT_INCH);
}

/* Text goes as outlines, since a picture can load no font in time, and each browser spaces letters
 * in its own way. Returns false if the font lacks a character, which the browser may have. */
static bool put_outlines(const rt_svg *svg, const rt_mark *mark)
{
    g_autoptr(GString) path = g_string_new(NULL);
    if (!rt_typeface_trace(mark->font.face, mark->text, path))
        return false;
    double scale = svg->scene->scale, size = scale * mark->font.size / RT_EM;
    rt_putf(svg->out, "<path transform='matrix(%f 0 0 %f %.2f %.2f)' fill='%s' d='%s'/>", size,
            -size, mark->bounds.x * scale, mark->anchor.y * scale,
            rt_ink_hex(mark->font.ink, *svg->theme).text, path->str);
    return true;
}

bool rt_write_png(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    if (!rt_png_fits(rt_picture_size(scene), options->dpi, error))
        return false;
    const rt_svg svg = {out, scene, .theme = &options->theme, .seam = ""};
    put_resolution(out, options->dpi);
    put_head(out, scene, options);
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        if (mark->shape != RT_TEXT || !put_outlines(&svg, mark))
            rt_svg_put_mark(&svg, mark);
    }
    rt_put(out, "</g></svg>");
    return true;
}
