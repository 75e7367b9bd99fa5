/* Paints a scene with Cairo, for PDF, PNG and GIF. */
#include "format/pictures.h"

#include "base/text.h"

#include <cairo.h>

#define OVERSHOOT 20.0 /* more than any stroke or accent reaches past its mark's bounds */

static void use_ink(cairo_t *cairo, rt_ink ink, rt_theme theme)
{
    unsigned colour = rt_ink_colour(ink, theme);
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
}

static void trace_points(cairo_t *cairo, const rt_point *p, size_t count, bool curved)
{
    cairo_move_to(cairo, p[0].x, p[0].y);
    for (size_t i = 1; i < count; i += curved ? 3 : 1) {
        if (curved)
            cairo_curve_to(cairo, p[i].x, p[i].y, p[i + 1].x, p[i + 1].y, p[i + 2].x, p[i + 2].y);
        else
            cairo_line_to(cairo, p[i].x, p[i].y);
    }
}

static void trace_shape(cairo_t *cairo, const rt_scene *scene, const rt_mark *mark)
{
    rt_rect rect = mark->bounds;
    rt_point outline[RT_OUTLINE_POINTS];
    cairo_new_path(cairo);
    if (mark->shape == RT_BOX && mark->radius == 0) {
        cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    } else if (mark->shape == RT_BOX) {
        rt_box_outline(rect, mark->radius, outline);
        trace_points(cairo, outline, RT_OUTLINE_POINTS, true);
    } else if (mark->shape == RT_ELLIPSE) {
        cairo_save(cairo);
        cairo_translate(cairo, rt_middle(rect).x, rt_middle(rect).y);
        cairo_scale(cairo, rect.width / 2, rect.height / 2);
        cairo_arc(cairo, 0, 0, 1, 0, 2 * G_PI);
        cairo_restore(cairo);
    } else {
        trace_points(cairo, rt_mark_points(scene, mark), mark->count, mark->shape == RT_CURVE);
    }
    if (mark->shape != RT_CURVE && mark->shape != RT_LINES)
        cairo_close_path(cairo);
}

static void paint_shape(cairo_t *cairo, const rt_scene *scene, const rt_mark *mark, rt_theme theme)
{
    const rt_pen *pen = &mark->pen;
    rt_point dash = rt_dash_pattern(pen->dash);
    trace_shape(cairo, scene, mark);
    if (pen->fill) {
        use_ink(cairo, pen->fill, theme);
        cairo_fill_preserve(cairo);
    }
    if (pen->stroke) {
        use_ink(cairo, pen->stroke, theme);
        cairo_set_line_width(cairo, pen->width);
        cairo_set_dash(cairo, (double[]){dash.x, dash.y}, pen->dash ? 2 : 0, 0);
        cairo_stroke(cairo);
    }
}

static void paint_text(cairo_t *cairo, const rt_scene *scene, const rt_mark *mark, rt_theme theme)
{
    cairo_save(cairo);
    use_ink(cairo, mark->font.ink, theme);
    cairo_translate(cairo, mark->bounds.x, mark->anchor.y);
    cairo_scale(cairo, mark->font.size / RT_TEXT_SIZE, mark->font.size / RT_TEXT_SIZE);
    rt_fonts_show(scene->fonts, cairo, mark->font.face, mark->text);
    cairo_restore(cairo);
}

void rt_paint(void *cairo, const rt_scene *scene, const rt_options *options)
{
    cairo_save(cairo);
    if (!RT_GIVEN(options, TRANSPARENT)) {
        use_ink(cairo, RT_INK_PAPER, options->theme);
        cairo_paint(cairo);
    }
    cairo_scale(cairo, scene->scale, scene->scale);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    rt_point least, most;
    cairo_clip_extents(cairo, &least.x, &least.y, &most.x, &most.y);
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        if (mark->bounds.y - OVERSHOOT < most.y && rt_bottom(mark->bounds) + OVERSHOOT > least.y)
            (mark->shape == RT_TEXT ? paint_text : paint_shape)(cairo, scene, mark, options->theme);
    }
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

void rt_note_missing_glyphs(rt_out *out, const rt_fonts *fonts)
{
    if (fonts && rt_fonts_missing(fonts))
        rt_note(out,
                "no font here has all of \"%s\", so a code stands in for each missing character; "
                "install one, such as Noto, or write SVG",
                rt_text_excerpt(rt_fonts_missing(fonts)).text);
}
