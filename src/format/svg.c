/* A scene as SVG: one element a mark, inside the scene's groups. */
#include "format/svg.h"

#include "format/pictures.h"

#include <math.h>

/* The fallbacks are no wider than DejaVu, so the text still fits where it is missing. */
#define SANS_FAMILIES RT_SANS_FAMILY ",Arial,Helvetica,sans-serif"
#define MONO_FAMILIES RT_MONO_FAMILY ",Menlo,Courier New,monospace"

static void put_escaped(rt_out *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    rt_put(out, before);
    rt_put(out, escaped);
    rt_put(out, after);
}

static void open_attribute(const rt_svg *svg, const char *name)
{
    rt_put_char(svg->out, ' ');
    rt_put(svg->out, name);
    rt_put(svg->out, "=\"");
}

static void put_attribute(const rt_svg *svg, const char *name, const char *value)
{
    open_attribute(svg, name);
    rt_put(svg->out, value);
    rt_put_char(svg->out, '"');
}

static void put_length(const rt_svg *svg, const char *name, double length)
{
    open_attribute(svg, name);
    rt_put_decimal(svg->out, length * svg->scene->scale);
    rt_put_char(svg->out, '"');
}

static void put_pair(const rt_svg *svg, const char *before, rt_point pair)
{
    rt_put(svg->out, before);
    rt_put_decimal(svg->out, pair.x * svg->scene->scale);
    rt_put_char(svg->out, ',');
    rt_put_decimal(svg->out, pair.y * svg->scene->scale);
}

static rt_point from_origin(const rt_svg *svg, rt_point point)
{
    return (rt_point){point.x - svg->origin.x, point.y - svg->origin.y};
}

static void put_place(const rt_svg *svg, const char *x, const char *y, rt_point point)
{
    put_length(svg, x, from_origin(svg, point).x);
    put_length(svg, y, from_origin(svg, point).y);
}

static void put_ink(const rt_svg *svg, const char *name, rt_ink ink)
{
    if (ink == RT_INK_NONE)
        put_attribute(svg, name, "none");
    else if (svg->theme)
        put_attribute(svg, name, rt_ink_hex(ink, *svg->theme).text);
    else
        rt_putf(svg->out, " %s=\"var(--%s)\"", name, rt_name_of_ink(ink).text);
}

static void open_box(const rt_svg *svg, const rt_mark *mark)
{
    rt_put(svg->out, "<rect");
    put_place(svg, "x", "y", (rt_point){mark->bounds.x, mark->bounds.y});
    put_length(svg, "width", mark->bounds.width);
    put_length(svg, "height", mark->bounds.height);
    if (mark->radius > 0)
        put_length(svg, "rx", mark->radius);
}

static void open_ellipse(const rt_svg *svg, const rt_mark *mark)
{
    rt_put(svg->out, "<ellipse");
    put_place(svg, "cx", "cy", rt_middle(mark->bounds));
    put_length(svg, "rx", mark->bounds.width / 2);
    put_length(svg, "ry", mark->bounds.height / 2);
}

static void open_path(const rt_svg *svg, const rt_mark *mark)
{
    static const char *const starts[] = {[RT_POLYGON] = "<polygon points=\"",
                                         [RT_LINES] = "<polyline points=\"",
                                         [RT_CURVE] = "<path d=\"M"};
    const rt_point *points = rt_mark_points(svg->scene, mark);
    put_pair(svg, starts[mark->shape], from_origin(svg, points[0]));
    for (unsigned i = 1; i < mark->count; i++)
        put_pair(svg, i == 1 && mark->shape == RT_CURVE ? "C" : " ", from_origin(svg, points[i]));
    rt_put_char(svg->out, '"');
}

static void put_pen(const rt_svg *svg, const rt_pen *pen)
{
    put_ink(svg, "fill", pen->fill);
    if (!pen->stroke)
        return;
    put_ink(svg, "stroke", pen->stroke);
    put_length(svg, "stroke-width", pen->width);
    if (pen->dash) {
        put_pair(svg, " stroke-dasharray=\"", rt_dash_pattern(pen->dash));
        rt_put_char(svg->out, '"');
    }
}

static void put_shape(const rt_svg *svg, const rt_mark *mark)
{
    if (mark->shape == RT_BOX)
        open_box(svg, mark);
    else if (mark->shape == RT_ELLIPSE)
        open_ellipse(svg, mark);
    else
        open_path(svg, mark);
    rt_put(svg->out, svg->seam);
    put_pen(svg, &mark->pen);
    rt_put(svg->out, "/>");
}

static void put_font(const rt_svg *svg, const rt_font *font)
{
    if (font->align != RT_LEFT)
        put_attribute(svg, "text-anchor", font->align == RT_CENTRE ? "middle" : "end");
    if (font->face == RT_MONO)
        put_attribute(svg, "font-family", MONO_FAMILIES);
    if (font->face == RT_BOLD)
        put_attribute(svg, "font-weight", "bold");
    put_length(svg, "font-size", font->size);
    put_ink(svg, "fill", font->ink);
}

static void put_text(const rt_svg *svg, const rt_mark *mark)
{
    const char *text = mark->text;
    rt_put(svg->out, "<text");
    put_place(svg, "x", "y", mark->anchor);
    rt_put(svg->out, svg->seam);
    put_font(svg, &mark->font);
    if (text[0] == ' ' || g_str_has_suffix(text, " ") || strstr(text, "  "))
        put_attribute(svg, "xml:space", "preserve");
    rt_put_char(svg->out, '>');
    put_escaped(svg->out, svg->seam, text, "</text>");
}

void rt_svg_put_mark(const rt_svg *svg, const rt_mark *mark)
{
    (mark->shape == RT_TEXT ? put_text : put_shape)(svg, mark);
}

void rt_svg_open_group(const rt_svg *svg, const rt_group *group)
{
    rt_put(svg->out, "<g");
    if (group->id) {
        open_attribute(svg, "id");
        put_escaped(svg->out, svg->id_prefix, group->id, "\"");
        rt_put(svg->out, svg->seam);
    }
    put_escaped(svg->out, " class=\"", group->classes, "\"");
    rt_put_char(svg->out, '>');
    put_escaped(svg->out, "<title>", group->tooltip, "</title>");
}

static void put_head(rt_out *out, const rt_scene *scene, const rt_options *options)
{
    long width = lround(rt_picture_size(scene).x), height = lround(rt_picture_size(scene).y);
    rt_putf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%ldpt\" height=\"%ldpt\" "
            "viewBox=\"0 0 %ld %ld\" role=\"img\">\n",
            width, height, width, height);
    put_escaped(out, "<title>", scene->title, "</title>\n");
    put_escaped(out, "<desc>", scene->description, "</desc>\n");
    if (!RT_GIVEN(options, TRANSPARENT))
        rt_putf(out, "<rect class=\"background\" width=\"%ld\" height=\"%ld\" fill=\"%s\"/>\n",
                width, height, rt_ink_hex(RT_INK_PAPER, options->theme).text);
    rt_put(out, "<g class=\"graph\" font-family=\"" SANS_FAMILIES "\" stroke-linejoin=\"round\" "
                "text-rendering=\"geometricPrecision\">\n");
}

static void change_part(const rt_svg *svg, unsigned from, unsigned to)
{
    rt_put(svg->out, from && from != to ? "</g>\n" : "");
    if (to && from != to)
        rt_svg_open_group(svg, rt_scene_group(svg->scene, to));
}

/* Puts the run of marks that share the group of mark `first`, and returns where it ends. */
static size_t put_group(const rt_svg *svg, size_t first)
{
    unsigned group = rt_scene_mark(svg->scene, first)->group;
    size_t end = rt_scene_group_end(svg->scene, first);
    if (group) {
        rt_svg_open_group(svg, rt_scene_group(svg->scene, group));
        rt_put_char(svg->out, '\n');
    }
    unsigned part = 0;
    for (size_t i = first; i < end; i++) {
        const rt_mark *mark = rt_scene_mark(svg->scene, i);
        change_part(svg, part, mark->part);
        part = mark->part;
        rt_svg_put_mark(svg, mark);
        rt_put_char(svg->out, '\n');
    }
    change_part(svg, part, 0);
    rt_put(svg->out, group ? "</g>\n" : "");
    return end;
}

bool rt_write_svg(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    (void)error;
    const rt_svg svg = {out, scene, .id_prefix = "", .theme = &options->theme, .seam = ""};
    put_head(out, scene, options);
    for (size_t next = 0; next < scene->marks->len && !out->failed;) {
        next = put_group(&svg, next);
        rt_progress(out, next, scene->marks->len);
    }
    rt_put(out, "</g>\n</svg>\n");
    return true;
}
