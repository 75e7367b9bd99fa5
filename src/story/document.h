/* A document is headings, paragraphs, listings, outlines and tables, streamed as they come.
 * Its maker gives it plain text; each file in format/ makes that text safe in its own way. */
#ifndef RT_STORY_DOCUMENT_H
#define RT_STORY_DOCUMENT_H

#include "base/out.h"

typedef struct {
    const char *title;
    size_t width; /* of its widest cell, for formats that align; the title may be wider */
    bool right;   /* aligned to the right */
    bool digits;  /* holds only digits and spaces, so needs no escaping */
} rt_column;

/* A line of an outline. RT_ITEM_OPEN and RT_ITEM_CLOSE are the first and last of their depth. */
typedef enum { RT_ITEM_OPEN, RT_ITEM_DETAIL, RT_ITEM_PLAIN, RT_ITEM_STRONG, RT_ITEM_CLOSE } rt_item;

typedef struct rt_document rt_document;

/* A format leaves out (NULL) what it has no place for: CSV has only tables. */
typedef struct {
    const char *format;
    bool on_paper; /* where nobody can scroll sideways */

    void (*begin)(rt_document *document);
    void (*heading)(rt_document *document, unsigned level, const char *text);
    void (*paragraph)(rt_document *document, const char *text);
    void (*verbatim)(rt_document *document, const char *language, const char *lines);
    void (*item)(rt_document *document, unsigned depth, rt_item kind, const char *text);
    void (*begin_table)(rt_document *document);
    void (*row)(rt_document *document, const char *const *cells, bool strong);
    void (*end_table)(rt_document *document);
    void (*end)(rt_document *document);
} rt_document_writer;

struct rt_document {
    const rt_document_writer *writer;
    rt_out *out;
    bool standalone;
    size_t blocks; /* written so far */
    bool in_outline;
    rt_column *columns; /* of the open table */
    size_t column_count;
    rt_count rows;
};

rt_document rt_document_begin(const rt_document_writer *writer, rt_out *out, bool standalone);
void rt_document_end(rt_document *document);

void rt_document_heading(rt_document *document, unsigned level, const char *text);
void rt_document_paragraph(rt_document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Lines in a fixed-width font, each ending with a newline. `language` may be NULL. */
void rt_document_verbatim(rt_document *document, const char *language, const char *lines);
void rt_document_item(rt_document *document, unsigned depth, rt_item kind, const char *text);

/* The columns must last until the table ends. A strong row stands out. */
void rt_document_begin_table(rt_document *document, rt_column *columns, size_t count);
void rt_document_row(rt_document *document, const char *const *cells, bool strong);
void rt_document_end_table(rt_document *document);

/* A whole small table, measured for you. `cells` holds strings, row after row. */
void rt_document_table(rt_document *document, rt_column *columns, size_t count,
                       const GPtrArray *cells);

#endif
