/* A scene as a TikZ picture, in the document's own font. It needs no library beyond TikZ itself. */
#include "format/latex.h"
#include "format/pictures.h"

#include <math.h>

/* TeX's largest dimension, less some room for its own sums. */
#define LARGEST_SIDE 16000.0

/* pdfLaTeX holds a whole picture in a memory of 5 million words, of which LaTeX and TikZ take 1.9
 * million. The rest cannot all go to the picture: a float copies it and needs 1.3 times as much,
 * and a Beamer frame 1.7 times. */
enum { WORDS_FOR_PICTURE = 1600000 };

/* What each part of a picture takes, as \tracingstats reports it, rounded up. */
enum {
    WORDS_A_SHAPE = 60,
    WORDS_A_POINT = 10,
    WORDS_FOR_ROUNDING = 180, /* the curves of a rounded box or an ellipse */
    WORDS_A_NAME = 300,
    WORDS_A_TEXT = 380,
    WORDS_A_LETTER = 4,
    WORDS_A_SYMBOL = 120, /* beyond ASCII: a formula, or a box that holds its code */
};

typedef struct {
    rt_out *out;
    const rt_scene *scene;
} pen;

static void put_length(const pen *p, const char *before, double length, const char *after)
{
    rt_put(p->out, before);
    rt_put_decimal(p->out, length * p->scene->scale);
    rt_put(p->out, after);
}

static void put_point(const pen *p, const char *before, rt_point point)
{
    rt_put(p->out, before);
    put_length(p, "(", point.x, ",");
    put_length(p, "", point.y, ")");
}

/* A document that defines one of these colours first keeps its own. */
static void put_colours(const pen *p, rt_theme theme)
{
    bool used[RT_INK_TOTAL] = {[RT_INK_PAPER] = true};
    for (size_t i = 0; i < p->scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(p->scene, i);
        if (mark->shape == RT_TEXT)
            used[mark->font.ink] = true;
        else
            used[mark->pen.fill] = used[mark->pen.stroke] = true;
    }
    for (rt_ink ink = RT_INK_PAPER; ink < RT_INK_TOTAL; ink++)
        if (used[ink])
            rt_putf(p->out, "\\providecolor{rt%s}{HTML}{%06X}\n", rt_name_of_ink(ink).text,
                    rt_ink_colour(ink, theme));
}

static void put_style(const pen *p, const rt_mark *mark)
{
    static const char *const dashes[] = {"", ", dashed", ", dotted"};
    rt_put(p->out, "\\path[");
    if (mark->pen.fill)
        rt_putf(p->out, "fill=rt%s%s", rt_name_of_ink(mark->pen.fill).text,
                mark->pen.stroke ? ", " : "");
    if (mark->pen.stroke) {
        rt_putf(p->out, "draw=rt%s%s", rt_name_of_ink(mark->pen.stroke).text,
                dashes[mark->pen.dash]);
        put_length(p, ", line width=", mark->pen.width, "bp");
    }
    if (mark->shape == RT_BOX && mark->radius > 0)
        put_length(p, ", rounded corners=", mark->radius, "bp");
    rt_put(p->out, "] ");
}

static void put_shape(const pen *p, const rt_mark *mark)
{
    static const char *const curve_joints[] = {" .. ", " .. controls ", " and "};
    rt_rect rect = mark->bounds;
    put_style(p, mark);
    if (mark->shape == RT_BOX) {
        put_point(p, "", (rt_point){rect.x, rect.y});
        put_point(p, " rectangle ", (rt_point){rt_right(rect), rt_bottom(rect)});
    } else if (mark->shape == RT_ELLIPSE) {
        put_point(p, "", rt_middle(rect));
        put_length(p, " ellipse (", rect.width / 2, "bp and ");
        put_length(p, "", rect.height / 2, "bp)");
    }
    for (unsigned i = 0; i < mark->count; i++)
        put_point(p,
                  i == 0                    ? ""
                  : mark->shape == RT_CURVE ? curve_joints[i % 3]
                                            : " -- ",
                  rt_mark_points(p->scene, mark)[i]);
    rt_put(p->out, mark->shape == RT_POLYGON ? " -- cycle;\n" : ";\n");
}

static void put_text(const pen *p, const rt_mark *mark)
{
    static const char *const anchors[] = {"base west", "base", "base east"};
    static const char *const faces[] = {
        [RT_SANS] = "", [RT_BOLD] = "\\bfseries", [RT_MONO] = "\\ttfamily"};
    long size = lround(floor(mark->font.size * p->scene->scale + 1e-6));
    rt_putf(p->out, "\\node[anchor=%s, text=rt%s, font=\\fontsize{%ld}{%ld}\\selectfont%s]",
            anchors[mark->font.align], rt_name_of_ink(mark->font.ink).text, size, size,
            faces[mark->font.face]);
    put_point(p, " at ", mark->anchor);
    put_length(p, " {\\rtfit{", mark->bounds.width, "bp}{");
    const char *text = mark->text;
    for (; *text == ' '; text++) /* TikZ drops spaces at a node's ends */
        rt_put(p->out, "\\ ");
    rt_put_latex(p->out, text, mark->font.face == RT_MONO);
    rt_put(p->out, g_str_has_suffix(text, " ") ? "\\null}};\n" : "}};\n");
}

/* An empty node over a group's first mark, so that a document can point at (frame-3.north). */
static void put_name(const pen *p, const char *id, rt_rect rect)
{
    put_length(p, "\\node[minimum width=", rect.width, "bp");
    put_length(p, ", minimum height=", rect.height, "bp");
    rt_putf(p->out, "] (%s)", id);
    put_point(p, " at ", rt_middle(rect));
    rt_put(p->out, " {};\n");
}

static void put_marks(const pen *p)
{
    unsigned group = 0;
    for (size_t i = 0; i < p->scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(p->scene, i);
        if (mark->group && mark->group != group && rt_scene_group(p->scene, mark->group)->id)
            put_name(p, rt_scene_group(p->scene, mark->group)->id, mark->bounds);
        group = mark->group;
        (mark->shape == RT_TEXT ? put_text : put_shape)(p, mark);
    }
}

static size_t words_for_mark(const rt_mark *mark)
{
    if (mark->shape != RT_TEXT) {
        bool round = mark->shape == RT_ELLIPSE || mark->radius > 0;
        return WORDS_A_SHAPE + WORDS_A_POINT * mark->count + (round ? WORDS_FOR_ROUNDING : 0);
    }
    size_t words = WORDS_A_TEXT;
    for (const char *at = mark->text; *at; at = g_utf8_next_char(at))
        words += g_ascii_isprint(*at) ? WORDS_A_LETTER : WORDS_A_SYMBOL;
    return words;
}

static size_t words_for(const rt_scene *scene)
{
    size_t words = 0;
    for (unsigned group = 1; group <= scene->groups->len; group++)
        words += rt_scene_group(scene, group)->id ? WORDS_A_NAME : 0;
    for (size_t i = 0; i < scene->marks->len; i++)
        words += words_for_mark(rt_scene_mark(scene, i));
    return words;
}

static bool tex_can_hold(const rt_scene *scene, rt_error *error)
{
    return rt_picture_fits(rt_picture_size(scene), LARGEST_SIDE, "TeX", error) &&
           (words_for(scene) <= WORDS_FOR_PICTURE ||
            rt_fail(error,
                    "this figure has %s shapes and texts, more than pdfLaTeX has memory for; "
                    "write a PDF and include that",
                    rt_count_grouped(scene->marks->len).text));
}

static void put_picture(rt_out *out, const rt_scene *scene, const rt_options *options)
{
    const pen p = {out, scene};
    long width = lround(rt_picture_size(scene).x), height = lround(rt_picture_size(scene).y);
    rt_put(out,
           "\\begin{tikzpicture}[x=1bp, y=-1bp, line join=round, inner sep=0pt, outer sep=0pt]\n");
    rt_put_latex_macros(out);
    /* The layout knows only its own font. Text that is wider in the document's is condensed. */
    rt_put(out, "\\def\\rtfit#1#2{\\sbox0{#2}\\ifdim\\wd0>\\dimexpr#1+1bp\\relax"
                "\\resizebox{#1}{\\height}{#2}\\else\\box0\\fi}%\n");
    put_colours(&p, options->theme);
    /* A hair under size, or TeX's rounding would find the picture too large for an exact page. */
    rt_putf(out, "\\path[use as bounding box%s] (0,0) rectangle (%ld.99,%ld.99);\n",
            RT_GIVEN(options, TRANSPARENT) ? "" : ", fill=rtpaper", width - 1, height - 1);
    put_marks(&p);
    rt_put(out, "\\ifdefined\\rtoverlay\\rtoverlay\\fi\n\\end{tikzpicture}%\n");
}

bool rt_write_tikz_pages(rt_out *out, const rt_scene *const *pages, size_t count,
                         const rt_options *options, rt_error *error)
{
    for (size_t i = 0; i < count; i++)
        if (!tex_can_hold(pages[i], error)) {
            out->exceeded = "pdfLaTeX";
            return false;
        }
    if (RT_GIVEN(options, STANDALONE)) {
        rt_putf(out,
                "\\RequirePackage{fix-cm}\n\\documentclass{article}\n"
                "\\usepackage[paperwidth=%ldbp, paperheight=%ldbp, margin=0pt]{geometry}\n"
                "\\usepackage{tikz}\n\\pagestyle{empty}\n",
                lround(rt_picture_size(pages[0]).x), lround(rt_picture_size(pages[0]).y));
        rt_put_latex_preamble(out);
        rt_put(out, "\\begin{document}\n\\noindent\n");
    }
    for (size_t i = 0; i < count; i++) {
        rt_put(out, i > 0 ? "\\newpage\n\\noindent\n" : "");
        put_picture(out, pages[i], options);
    }
    if (RT_GIVEN(options, STANDALONE))
        rt_put(out, "\\end{document}\n");
    return true;
}

bool rt_write_tikz(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    return rt_write_tikz_pages(out, &scene, 1, options, error);
}
