/* A scene's marks as xdot, the language in which Graphviz describes a drawing. */
#include "writer/xdot.h"

#include "writer/pictures.h"

#include <math.h>

typedef struct {
    rt_out *out;
    const rt_scene *scene;
    rt_theme theme;
    double height;
    /* What Graphviz has been told already. */
    rt_ink stroke, fill;
    long width; /* in hundredths */
    rt_font font;
} drawing;

static void put_string(rt_out *out, const char *operation, const char *text)
{
    rt_put(out, operation);
    rt_put_count(out, strlen(text));
    rt_put(out, " -");
    rt_put(out, text);
    rt_put_char(out, ' ');
}

static void change_ink(const drawing *d, const char *operation, rt_ink *current, rt_ink ink)
{
    if (ink == *current)
        return;
    *current = ink;
    char text[8] = "#";
    for (unsigned i = 0, colour = rt_ink_colour(ink, d->theme); i < 6; i++)
        text[1 + i] = "0123456789abcdef"[colour >> (20 - 4 * i) & 0xF];
    put_string(d->out, operation, text);
}

static void put_pair(const drawing *d, double x, double y)
{
    rt_put_decimal(d->out, x);
    rt_put_char(d->out, ' ');
    rt_put_decimal(d->out, y);
    rt_put_char(d->out, ' ');
}

static void put_point(const drawing *d, rt_point point)
{
    put_pair(d, point.x * d->scene->scale, d->height - point.y * d->scene->scale);
}

static void put_points(const drawing *d, const char *operation, const rt_point *points,
                       size_t count)
{
    rt_put(d->out, operation);
    rt_put_count(d->out, count);
    rt_put_char(d->out, ' ');
    for (size_t i = 0; i < count; i++)
        put_point(d, points[i]);
}

static void put_pen(drawing *d, const rt_pen *pen)
{

    char style[32];
    long hundredths = pen->stroke ? lround(100 * pen->width * d->scene->scale) : 0;
    if (hundredths != d->width) {
        g_snprintf(style, sizeof style, "setlinewidth(%ld.%02ld)", hundredths / 100,
                   hundredths % 100);
        put_string(d->out, "S ", style);
        d->width = hundredths;
    }
    change_ink(d, "c ", &d->stroke, pen->stroke ? pen->stroke : pen->fill);
    if (pen->fill)
        change_ink(d, "C ", &d->fill, pen->fill);
}

static void put_shape(drawing *d, const rt_mark *mark)
{
    bool filled = mark->pen.fill != RT_INK_NONE;
    const char *polygon = filled ? "P " : "p ", *curve = filled ? "b " : "B ";
    rt_rect r = mark->bounds;
    rt_point outline[RT_OUTLINE_POINTS] = {
        {r.x, r.y}, {rt_right(r), r.y}, {rt_right(r), rt_bottom(r)}, {r.x, rt_bottom(r)}};
    put_pen(d, &mark->pen);
    if (mark->shape == RT_ELLIPSE) {
        rt_put(d->out, filled ? "E " : "e ");
        put_point(d, rt_middle(r));
        put_pair(d, r.width / 2 * d->scene->scale, r.height / 2 * d->scene->scale);
    } else if (mark->shape == RT_BOX && mark->radius > 0) {
        rt_box_outline(r, mark->radius, outline);
        put_points(d, curve, outline, RT_OUTLINE_POINTS);
    } else if (mark->shape == RT_BOX) {
        put_points(d, polygon, outline, 4);
    } else {
        put_points(d,
                   mark->shape == RT_CURVE   ? curve
                   : mark->shape == RT_LINES ? "L "
                                             : polygon,
                   rt_mark_points(d->scene, mark), mark->count);
    }
}

static void change_font(drawing *d, const rt_font *font)
{
    /* The fallbacks are no wider than DejaVu, so the text still fits where it is missing. */
    static const char sans[] = RT_SANS_FAMILY ",Arial,Helvetica,sans-serif";
    static const char mono[] = RT_MONO_FAMILY ",Menlo,Courier New,monospace";
    change_ink(d, "c ", &d->stroke, font->ink);
    if (font->face == d->font.face && font->size == d->font.size)
        return;
    d->font = *font;
    rt_put(d->out, "F ");
    rt_put_decimal(d->out, font->size * d->scene->scale);
    put_string(d->out, " ", font->face == RT_MONO ? mono : sans);
    rt_put(d->out, font->face == RT_BOLD ? "t 1 " : "t 0 ");
}

static void put_text(drawing *d, const rt_mark *mark)
{
    static const char *const alignments[] = {"-1 0 ", "0 0 ", "1 0 "};
    g_autofree char *text = g_strdup(mark->text);
    g_strdelimit(text, "\\", '/'); /* versions of Graphviz disagree on backslashes; see svg.c */
    change_font(d, &mark->font);
    rt_put(d->out, "T ");
    put_point(d, mark->anchor);
    put_string(d->out, alignments[mark->font.align], text);
}

GString *rt_xdot(const rt_scene *scene, size_t first, size_t end, rt_theme theme)
{
    GString *operations = g_string_new(NULL);
    g_autofree rt_out *out = rt_out_to_string(operations);
    drawing d = {out, scene, theme, rt_picture_size(scene).y, .width = -1};
    for (size_t i = first; i < end; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        (mark->shape == RT_TEXT ? put_text : put_shape)(&d, mark);
    }
    rt_out_flush(out);
    return operations;
}
