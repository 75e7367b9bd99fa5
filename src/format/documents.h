/* The formats of a document, one a file. */
#ifndef RT_FORMAT_DOCUMENTS_H
#define RT_FORMAT_DOCUMENTS_H

#include "story/document.h"

extern const rt_document_writer rt_text_document, rt_markdown_document, rt_csv_document,
    rt_latex_document;

/* An outline is indented no further than this, or a deep run's would grow with the square. */
enum { RT_DEEPEST_INDENT = 24 };

/* The writer for "text", "md", "csv" or "tex". */
const rt_document_writer *rt_document_writer_for(const char *format);

#endif
