/* The numbered objects of a PDF file, and the table by which a reader finds them. */
#ifndef RT_PLAYGROUND_CORE_PDF_FILE_H
#define RT_PLAYGROUND_CORE_PDF_FILE_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GString *bytes;
    GArray *offsets; /* of each object, from number 1 */
} rt_pdf_file;

rt_pdf_file rt_pdf_file_new(void);
void rt_pdf_file_clear(rt_pdf_file *file);

/* A number for an object that others refer to before it is written. */
unsigned rt_pdf_reserve(rt_pdf_file *file);
void rt_pdf_define(rt_pdf_file *file, unsigned number, const char *text);

/* Each writes a new object, and returns its number. */
unsigned rt_pdf_object(rt_pdf_file *file, const char *format, ...) G_GNUC_PRINTF(2, 3);
unsigned rt_pdf_stream(rt_pdf_file *file, const void *bytes, size_t size, bool is_font);

void rt_pdf_finish(rt_pdf_file *file, unsigned catalogue, unsigned information);

/* Appends UTF-8 text as the hexadecimal digits of its UTF-16. */
void rt_pdf_append_text(GString *to, const char *text, size_t length);

#endif
