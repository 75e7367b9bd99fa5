/* A typeface in a PDF. Text is written as the indexes of its glyphs. */
#ifndef RT_PLAYGROUND_CORE_PDF_FONT_H
#define RT_PLAYGROUND_CORE_PDF_FONT_H

#include "playground/core/pdf_file.h"
#include "playground/core/typeface.h"

typedef struct {
    rt_face face;
    GHashTable *used;          /* the indexes of its glyphs so far */
    GString *widths, *letters; /* of each of them, as PDF lists those */
} rt_pdf_font;

rt_pdf_font rt_pdf_font_new(rt_face face);
void rt_pdf_font_clear(rt_pdf_font *font);

/* Appends the operator that shows the text. Returns whether the typeface has all of it. */
bool rt_pdf_font_show(rt_pdf_font *font, GString *page, const char *text);

/* Returns the number of the font's object. */
unsigned rt_pdf_font_embed(const rt_pdf_font *font, rt_pdf_file *file);

#endif
