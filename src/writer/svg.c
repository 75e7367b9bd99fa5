/* A scene as SVG, rendered by libgvc. The scene goes in as the graph's drawing (xdot operations in
 * `_background`), which keeps the order of painting and costs time in proportion to its size.
 * Graphviz gives one element a mark; what it has no words for is added on the way out: our groups,
 * the description, and fonts to fall back on. */
#include "writer/pictures.h"

#include "graphviz/session.h"
#include "writer/xdot.h"

#include <math.h>

/* Graphviz needs some kilobytes a mark, so it is given a large scene in parts. */
enum { MARKS_AT_ONCE = 1000 };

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

/* Graphviz's dashes have one length at every scale, so ours are added here. */
static void end_shape(rt_out *out, const rt_scene *scene, const rt_mark *mark)
{
    if (mark->pen.dash) {
        rt_put(out, " stroke-dasharray=\"");
        rt_put_decimal(out, rt_dash_pattern(mark->pen.dash).x * scene->scale);
        rt_put_char(out, ',');
        rt_put_decimal(out, rt_dash_pattern(mark->pen.dash).y * scene->scale);
        rt_put_char(out, '"');
    }
    rt_put(out, "/>\n");
}

/* The words are put as the scene has them: Graphviz changes spaces, and its versions disagree on
 * backslashes. */
static void end_text(rt_out *out, const char *text, bool keeps_spaces)
{
    bool spaced = text[0] == ' ' || g_str_has_suffix(text, " ") || strstr(text, "  ");
    if (spaced && !keeps_spaces)
        rt_put(out, " xml:space=\"preserve\"");
    put_escaped(out, ">", text, "</text>\n");
}

static void put_element(rt_out *out, const rt_scene *scene, const rt_mark *mark, const char *line)
{
    rt_put_bytes(out, line, strcspn(line, "/>"));
    if (mark->shape == RT_TEXT)
        end_text(out, mark->text, strncmp(line, "<text xml:", 10) == 0);
    else
        end_shape(out, scene, mark);
}

static bool put_elements(rt_out *out, const rt_scene *scene, size_t next, size_t end,
                         const char *svg)
{
    for (const char *line = svg, *line_end = NULL; (line_end = strchr(line, '\n'));
         line = line_end + 1) {
        if (!is_element(line))
            continue;
        if (next == end)
            return false;
        const rt_mark *mark = rt_scene_mark(scene, next);
        change_group(out, scene, next > 0 ? mark[-1].group : 0, mark->group);
        put_element(out, scene, mark, line);
        if (++next == scene->marks->len)
            change_group(out, scene, mark->group, 0);
    }
    return next == end;
}

static const char *render(rt_session *session, const GString *drawing, rt_error *error)
{
    rt_session_renew(session, "scene");
    rt_gv_set(rt_session_graph(session), "_background", drawing->str);
    rt_gv_set(rt_session_graph(session), "bgcolor", "transparent");
    rt_gv_set(rt_session_graph(session), "notranslate", "true");
    return rt_session_lay_out(session, "nop2", error)
               ? rt_session_render(session, "svg:svg:core", error)
               : NULL;
}

bool rt_write_svg(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    g_autoptr(rt_session) session = rt_session_open("scene");
    put_head(out, scene, options);
    for (size_t first = 0; first < scene->marks->len && !out->failed; first += MARKS_AT_ONCE) {
        size_t end = MIN(first + MARKS_AT_ONCE, scene->marks->len);
        g_autoptr(GString) drawing = rt_xdot(scene, first, end, options->theme);
        const char *svg = render(session, drawing, error);
        if (!svg || !put_elements(out, scene, first, end, svg))
            return rt_fail(error, "this version of Graphviz did not draw the figure as expected; "
                                  "write a PDF instead");
        rt_progress(out, end, scene->marks->len);
    }
    rt_put(out, "</g>\n</svg>\n");
    return true;
}
