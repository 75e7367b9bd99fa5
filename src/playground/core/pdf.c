/* Scenes as the pages of a PDF, in place of format/cairo/pdf.c. */
#include "format/pictures.h"

#include "base/text.h"
#include "playground/core/pdf_font.h"

/* Larger pages do not open everywhere. */
#define LARGEST_PAGE 14400.0

/* How far a control point lies from its end, for a curve to be a quarter of a unit circle. */
#define ARC_HANDLE 0.55228

struct rt_pdf {
    rt_out *out;
    const rt_options *options;
    rt_pdf_file file;
    rt_pdf_font fonts[RT_FACES];
    unsigned page_tree, page_count;
    GString *pages;        /* references to them */
    char *title, *missing; /* or NULL; the latter is some text that the fonts lack */
    bool abandoned;
};

static void use_ink(const rt_pdf *pdf, GString *page, rt_ink ink, const char *verb)
{
    unsigned colour = rt_ink_colour(ink, pdf->options->theme);
    g_string_append_printf(page, "%.4f %.4f %.4f %s ", (colour >> 16) / 255.0,
                           (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0, verb);
}

static void trace_points(GString *page, const rt_point *points, size_t count, bool curved)
{
    for (size_t i = 0; i < count; i++) {
        const char *verb = i == 0 ? "m " : !curved ? "l " : i % 3 == 0 ? "c " : "";
        g_string_append_printf(page, "%.2f %.2f %s", points[i].x, points[i].y, verb);
    }
}

static void trace_ellipse(GString *page, rt_rect rect)
{
    const double h = ARC_HANDLE;
    rt_point points[] = {{1, 0},   {1, h},   {h, 1},  {0, 1},  {-h, 1}, {-1, h}, {-1, 0},
                         {-1, -h}, {-h, -1}, {0, -1}, {h, -1}, {1, -h}, {1, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = (rt_point){rt_middle(rect).x + points[i].x * rect.width / 2,
                               rt_middle(rect).y + points[i].y * rect.height / 2};
    trace_points(page, points, G_N_ELEMENTS(points), true);
}

static void trace_shape(GString *page, const rt_scene *scene, const rt_mark *mark)
{
    rt_point outline[RT_OUTLINE_POINTS];
    if (mark->shape == RT_BOX) {
        rt_box_outline(mark->bounds, mark->radius, outline);
        trace_points(page, outline, RT_OUTLINE_POINTS, true);
    } else if (mark->shape == RT_ELLIPSE) {
        trace_ellipse(page, mark->bounds);
    } else {
        trace_points(page, rt_mark_points(scene, mark), mark->count, mark->shape == RT_CURVE);
    }
    if (mark->shape != RT_CURVE && mark->shape != RT_LINES)
        g_string_append(page, "h ");
}

static void paint_shape(const rt_pdf *pdf, GString *page, const rt_scene *scene,
                        const rt_mark *mark)
{
    static const char *const painters[2][2] = {{"n\n", "S\n"}, {"f\n", "B\n"}};
    const rt_pen *pen = &mark->pen;
    rt_point dash = rt_dash_pattern(pen->dash);
    use_ink(pdf, page, pen->fill, "rg");
    use_ink(pdf, page, pen->stroke, "RG");
    g_string_append_printf(page, "%.2f w [", pen->width);
    if (pen->dash)
        g_string_append_printf(page, "%.2f %.2f", dash.x, dash.y);
    g_string_append(page, "]0 d ");
    trace_shape(page, scene, mark);
    g_string_append(page, painters[pen->fill != RT_INK_NONE][pen->stroke != RT_INK_NONE]);
}

/* The page is turned upside down, so that y runs as in a scene; text is turned back. */
static void paint_text(rt_pdf *pdf, GString *page, const rt_mark *mark)
{
    use_ink(pdf, page, mark->font.ink, "rg");
    g_string_append_printf(page, "BT/F%d %.3f Tf 1 0 0 -1 %.2f %.2f Tm", mark->font.face,
                           mark->font.size, mark->bounds.x, mark->anchor.y);
    if (!rt_pdf_font_show(&pdf->fonts[mark->font.face], page, mark->text) && !pdf->missing)
        pdf->missing = g_strdup(mark->text);
    g_string_append(page, " ET\n");
}

static unsigned paint(rt_pdf *pdf, const rt_scene *scene, rt_point size)
{
    g_autoptr(GString) page = g_string_new(NULL);
    if (!RT_GIVEN(pdf->options, TRANSPARENT)) {
        use_ink(pdf, page, RT_INK_PAPER, "rg");
        g_string_append_printf(page, "0 0 %.0f %.0f re f\n", size.x, size.y);
    }
    g_string_append_printf(page, "%f 0 0 %f 0 %.0f cm 1 j\n", scene->scale, -scene->scale, size.y);
    for (size_t i = 0; i < scene->marks->len; i++) {
        const rt_mark *mark = rt_scene_mark(scene, i);
        if (mark->shape == RT_TEXT)
            paint_text(pdf, page, mark);
        else
            paint_shape(pdf, page, scene, mark);
    }
    return rt_pdf_stream(&pdf->file, page->str, page->len, false);
}

rt_pdf *rt_pdf_open(rt_out *out, const rt_options *options)
{
    rt_pdf *pdf = g_new(rt_pdf, 1);
    *pdf = (rt_pdf){out, options, rt_pdf_file_new(), .pages = g_string_new(NULL)};
    pdf->page_tree = rt_pdf_reserve(&pdf->file);
    for (rt_face face = 0; face < RT_FACES; face++)
        pdf->fonts[face] = rt_pdf_font_new(face);
    return pdf;
}

bool rt_pdf_fits(rt_point size, rt_error *error)
{
    return rt_picture_fits(size, LARGEST_PAGE, "a PDF page", error);
}

bool rt_pdf_add(rt_pdf *pdf, const rt_scene *scene, rt_error *error)
{
    rt_point size = rt_picture_size(scene);
    if (!rt_pdf_fits(size, error)) {
        pdf->abandoned = true;
        return false;
    }
    if (!pdf->title)
        pdf->title = g_strdup(scene->title);
    unsigned page = rt_pdf_object(
        &pdf->file, "<</Type/Page/Parent %u 0 R/MediaBox[0 0 %.0f %.0f]/Contents %u 0 R>>",
        pdf->page_tree, size.x, size.y, paint(pdf, scene, size));
    g_string_append_printf(pdf->pages, "%u 0 R ", page);
    pdf->page_count++;
    return true;
}

/* The pages inherit the fonts from it. */
static void define_page_tree(rt_pdf *pdf)
{
    g_autoptr(GString) tree = g_string_new(NULL);
    g_string_printf(tree, "<</Type/Pages/Count %u/Kids[%s]/Resources<</Font<<", pdf->page_count,
                    pdf->pages->str);
    for (rt_face face = 0; face < RT_FACES; face++)
        if (g_hash_table_size(pdf->fonts[face].used) > 0)
            g_string_append_printf(tree, "/F%d %u 0 R", face,
                                   rt_pdf_font_embed(&pdf->fonts[face], &pdf->file));
    rt_pdf_define(&pdf->file, pdf->page_tree, g_string_append(tree, ">>>>>>")->str);
}

static void write_file(rt_pdf *pdf)
{
    g_autoptr(GString) title = g_string_new(NULL);
    if (pdf->title)
        rt_pdf_append_text(title, pdf->title, strlen(pdf->title));
    define_page_tree(pdf);
    unsigned catalogue =
        rt_pdf_object(&pdf->file, "<</Type/Catalog/Pages %u 0 R>>", pdf->page_tree);
    unsigned information =
        rt_pdf_object(&pdf->file, "<</Creator(rectree)/Title<FEFF%s>>>", title->str);
    rt_pdf_finish(&pdf->file, catalogue, information);
    rt_put_bytes(pdf->out, pdf->file.bytes->str, pdf->file.bytes->len);
    if (pdf->missing)
        rt_note(pdf->out,
                "the playground's fonts lack some of \"%s\", so a box stands in for each missing "
                "character; write SVG or PNG, or use the installed command",
                rt_text_excerpt(pdf->missing).text);
}

bool rt_pdf_close(rt_pdf *pdf, G_GNUC_UNUSED rt_error *error)
{
    if (!pdf->abandoned)
        write_file(pdf);
    for (rt_face face = 0; face < RT_FACES; face++)
        rt_pdf_font_clear(&pdf->fonts[face]);
    rt_pdf_file_clear(&pdf->file);
    g_string_free(pdf->pages, TRUE);
    g_free(pdf->title);
    g_free(pdf->missing);
    g_free(pdf);
    return true;
}

bool rt_write_pdf(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    rt_pdf *pdf = rt_pdf_open(out, options);
    bool added = rt_pdf_add(pdf, scene, error);
    return rt_pdf_close(pdf, error) && added;
}
