/* Scenes as the pages of a PDF, with their fonts embedded. */
#include "format/pictures.h"

#include <cairo-pdf.h>

/* Larger pages do not open everywhere. */
#define LARGEST_PAGE 14400.0

struct rt_pdf {
    rt_out *out;
    const rt_options *options;
    const rt_fonts *fonts; /* of the pages so far */
    cairo_surface_t *surface;
    bool abandoned;
};

static cairo_status_t put_bytes(void *data, const unsigned char *bytes, unsigned size)
{
    const rt_pdf *pdf = data;
    if (!pdf->abandoned)
        rt_put_bytes(pdf->out, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

rt_pdf *rt_pdf_open(rt_out *out, const rt_options *options)
{
    rt_pdf *pdf = g_new(rt_pdf, 1);
    *pdf = (rt_pdf){out, options, NULL, cairo_pdf_surface_create_for_stream(put_bytes, pdf, 1, 1),
                    false};
    /* pdfLaTeX warns of later versions, and a date would make equal figures differ. */
    cairo_pdf_surface_restrict_to_version(pdf->surface, CAIRO_PDF_VERSION_1_5);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "rectree");
    return pdf;
}

bool rt_pdf_fits(rt_point size, rt_error *error)
{
    return rt_picture_fits(size, LARGEST_PAGE, "a PDF page", error);
}

bool rt_pdf_add(rt_pdf *pdf, const rt_scene *scene, rt_error *error)
{
    if (!rt_pdf_fits(rt_picture_size(scene), error)) {
        pdf->abandoned = true;
        return false;
    }
    if (!pdf->fonts && scene->title)
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, scene->title);
    pdf->fonts = scene->fonts;
    rt_point size = rt_picture_size(scene);
    cairo_pdf_surface_set_size(pdf->surface, size.x, size.y);
    cairo_t *cairo = cairo_create(pdf->surface);
    rt_paint(cairo, scene, pdf->options);
    cairo_show_page(cairo);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return status == CAIRO_STATUS_SUCCESS ||
           rt_fail(error, "Cairo could not draw the page: %s", cairo_status_to_string(status));
}

bool rt_pdf_close(rt_pdf *pdf, rt_error *error)
{
    cairo_surface_finish(pdf->surface);
    cairo_status_t status = cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    rt_note_missing_glyphs(pdf->out, pdf->fonts);
    g_free(pdf);
    return status == CAIRO_STATUS_SUCCESS ||
           rt_fail(error, "Cairo could not make the PDF: %s", cairo_status_to_string(status));
}

bool rt_write_pdf(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error)
{
    rt_pdf *pdf = rt_pdf_open(out, options);
    bool added = rt_pdf_add(pdf, scene, error);
    return rt_pdf_close(pdf, error) && added;
}
