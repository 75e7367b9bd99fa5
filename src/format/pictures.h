/* The formats of a scene, one a file. */
#ifndef RT_FORMAT_PICTURES_H
#define RT_FORMAT_PICTURES_H

#include "base/out.h"
#include "scene/scene.h"

/* Each reads --theme and --transparent, and its own options. */
typedef bool (*rt_picture_writer)(rt_out *out, const rt_scene *scene, const rt_options *options,
                                  rt_error *error);

bool rt_write_svg(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error);
bool rt_write_pdf(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error);
bool rt_write_png(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error);
bool rt_write_tikz(rt_out *out, const rt_scene *scene, const rt_options *options, rt_error *error);

/* One picture a page, all of one size. */
bool rt_write_tikz_pages(rt_out *out, const rt_scene *const *pages, size_t count,
                         const rt_options *options, rt_error *error);

/* The writer for "svg", "pdf", "png" or "tex". */
rt_picture_writer rt_picture_writer_for(const char *format);

/* The picture's size in whole points. */
rt_point rt_picture_size(const rt_scene *scene);

/* Refuses a picture with a side over `most` points, which `format` cannot hold. */
bool rt_picture_fits(rt_point size, double most, const char *format, rt_error *error);
bool rt_pdf_fits(rt_point size, rt_error *error);
bool rt_png_fits(rt_point size, unsigned dpi, rt_error *error);

/* A PDF of many pages, each the size of its scene. Closing frees it, whatever went before. */
typedef struct rt_pdf rt_pdf;

rt_pdf *rt_pdf_open(rt_out *out, const rt_options *options);
bool rt_pdf_add(rt_pdf *pdf, const rt_scene *scene, rt_error *error);
bool rt_pdf_close(rt_pdf *pdf, rt_error *error);

/* This machine's fonts, or NULL if it has none. Opening them takes some milliseconds. */
rt_fonts *rt_fonts_open(rt_error *error);

/* Draws the text on a cairo_t at RT_TEXT_SIZE, with its baseline starting at the origin. */
void rt_fonts_show(rt_fonts *fonts, void *cairo, rt_face face, const char *text);

/* Some text that was shown with a character that no font has, or NULL. */
const char *rt_fonts_missing(const rt_fonts *fonts);

/* Paints the scene on a cairo_t whose unit is a point. */
void rt_paint(void *cairo, const rt_scene *scene, const rt_options *options);

/* Says so if some of the painted text had no font. */
void rt_note_missing_glyphs(rt_out *out, const rt_fonts *fonts);

#endif
