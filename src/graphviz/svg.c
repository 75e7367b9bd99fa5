/* A scene as SVG, rendered by libgvc. The scene goes in as the graph's drawing (xdot operations in
 * `_background`), which keeps the order of painting and costs time in proportion to its size.
 * Graphviz gives one element a mark; what it has no words for is added on the way out: our groups,
 * the description, and fonts to fall back on. */
#include "graphviz/session.h"
#include "writer/pictures.h"

#include <math.h>

typedef struct {
    rt_out *out;
    const rt_scene *scene;
    rt_theme theme;
    double height;
} drawing;

static void put_string(rt_out *out, const char *operation, const char *text)
{
    rt_put(out, operation);
    rt_put_count(out, strlen(text));
    rt_put(out, " -");
    rt_put(out, text);
    rt_put_char(out, ' ');
}

static void put_ink(const drawing *d, const char *operation, rt_ink ink)
{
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

static void put_pen(const drawing *d, const rt_pen *pen)
{
    static const char *const dashes[] = {"solid", "dashed", "dotted"};
    char style[32];
    long hundredths = pen->stroke ? lround(100 * pen->width * d->scene->scale) : 0;
    g_snprintf(style, sizeof style, "%s,setlinewidth(%ld.%02ld)", dashes[pen->dash],
               hundredths / 100, hundredths % 100);
    put_string(d->out, "S ", style);
    put_ink(d, "c ", pen->stroke ? pen->stroke : pen->fill);
    if (pen->fill)
        put_ink(d, "C ", pen->fill);
}

static void put_shape(const drawing *d, const rt_mark *mark)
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

static void put_text(const drawing *d, const rt_mark *mark)
{
    /* The fallbacks are no wider than DejaVu, so the text still fits where it is missing. */
    static const char *const sans = RT_SANS_FAMILY ",Arial,Helvetica,sans-serif",
                             *const mono = RT_MONO_FAMILY ",Menlo,Courier New,monospace";
    static const char *const alignments[] = {"-1 0 ", "0 0 ", "1 0 "};
    g_autofree char *text = g_strdup(mark->text);
    g_strdelimit(text, "\\", '/'); /* see put_element */
    put_string(d->out, "S ", "solid");
    put_ink(d, "c ", mark->font.ink);
    rt_put(d->out, "F ");
    rt_put_decimal(d->out, mark->font.size * d->scene->scale);
    put_string(d->out, " ", mark->font.face == RT_MONO ? mono : sans);
    rt_put(d->out, mark->font.face == RT_BOLD ? "t 1 T " : "t 0 T ");
    put_point(d, mark->anchor);
    put_string(d->out, alignments[mark->font.align], text);
}

static GString *drawing_of(const rt_scene *scene, rt_theme theme)
{
    GString *operations = g_string_new(NULL);
    g_autofree rt_out *out = rt_out_to_string(operations);
    const drawing d = {out, scene, theme, rt_picture_size(scene).y};
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        (mark->shape == RT_TEXT ? put_text : put_shape)(&d, mark);
    }
    rt_out_flush(out);
    return operations;
}

static void put_escaped(rt_out *out, const char *before, const char *text, const char *after)
{
    if (!text)
        return;
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    rt_put(out, before);
    rt_put(out, escaped);
    rt_put(out, after);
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
        rt_putf(out, "<rect class=\"background\" width=\"%ld\" height=\"%ld\" fill=\"#%06x\"/>\n",
                width, height, rt_ink_colour(RT_INK_PAPER, options->theme));
    rt_putf(out,
            "<g class=\"graph\" transform=\"translate(0 %ld)\" stroke-linejoin=\"round\" "
            "text-rendering=\"geometricPrecision\">\n",
            height);
}

static void change_group(rt_out *out, const rt_scene *scene, unsigned from, unsigned to)
{
    if (from != to && from)
        rt_put(out, "</g>\n");
    if (from == to || !to)
        return;
    const rt_group *group = rt_scene_group(scene, to);
    rt_put(out, "<g");
    put_escaped(out, " id=\"", group->id, "\"");
    put_escaped(out, " class=\"", group->classes, "\"");
    rt_put(out, ">\n");
    put_escaped(out, "<title>", group->tooltip, "</title>\n");
}

static bool is_element(const char *line)
{
    static const char *const starts[] = {"<text ", "<path ", "<polygon ", "<ellipse ",
                                         "<polyline "};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* The words are put as the scene has them: Graphviz changes spaces, and its versions disagree on
 * backslashes. */
static void put_element(rt_out *out, const rt_mark *mark, const char *line, size_t length)
{
    if (mark->shape != RT_TEXT) {
        rt_put_bytes(out, line, length);
        rt_put_char(out, '\n');
        return;
    }
    bool spaced =
        mark->text[0] == ' ' || g_str_has_suffix(mark->text, " ") || strstr(mark->text, "  ");
    rt_put_bytes(out, line, strcspn(line, ">"));
    if (spaced && !g_str_has_prefix(line, "<text xml:space"))
        rt_put(out, " xml:space=\"preserve\"");
    put_escaped(out, ">", mark->text, "</text>\n");
}

static bool put_elements(rt_out *out, const rt_scene *scene, const char *svg)
{
    size_t next = 0;
    unsigned group = 0;
    for (const char *line = svg, *end = NULL; (end = strchr(line, '\n')); line = end + 1) {
        if (!is_element(line))
            continue;
        if (next == scene->marks->len)
            return false;
        const rt_mark *mark = rt_scene_mark(scene, next++);
        change_group(out, scene, group, mark->group);
        group = mark->group;
        put_element(out, mark, line, (size_t)(end - line));
    }
    change_group(out, scene, group, 0);
    return next == scene->marks->len;
}

bool rt_write_svg(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    g_autoptr(rt_session) session = rt_session_open("scene");
    GString *operations = drawing_of(scene, options->theme);
    rt_session_set(session->graph, "_background", operations->str);
    g_string_free(operations, TRUE);
    rt_session_set(session->graph, "bgcolor", "transparent");
    rt_session_set(session->graph, "notranslate", "true");
    const char *svg = rt_session_lay_out(session, "nop2", error)
                          ? rt_session_render(session, "svg:svg:core", error)
                          : NULL;
    if (!svg)
        return false;
    put_head(out, scene, options);
    if (!put_elements(out, scene, svg))
        return rt_fail(
            error,
            "this version of Graphviz did not draw the figure as expected; write a PDF instead");
    rt_put(out, "</g>\n</svg>\n");
    return true;
}
