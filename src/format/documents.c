/* The one list of document formats. */
#include "format/documents.h"

const rt_document_writer *rt_document_writer_for(const char *format)
{
    static const rt_document_writer *const writers[] = {&rt_text_document, &rt_markdown_document,
                                                        &rt_csv_document, &rt_latex_document};
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++)
        if (strcmp(format, writers[i]->format) == 0)
            return writers[i];
    return NULL;
}
