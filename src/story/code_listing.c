/* A run's source as part of a document. */
#include "story/code_listing.h"

#include "trace/trace.h"

void rt_document_code(rt_document *document, const rt_run *run)
{
    g_autoptr(GString) listing = g_string_new(NULL);
    int digits = (int)strlen(rt_count_text(run->code_lines).text);
    for (unsigned i = 0; i < run->function_count; i++) {
        const rt_function *function = run->functions[i];
        for (unsigned j = 0; j < rt_function_lines(run, function); j++) {
            unsigned line = function->first_line + j;
            const char *text = run->code[line - 1];
            g_string_append(listing, j == 0 && listing->len > 0 ? "\n" : "");
            g_string_append_printf(listing, "%*u%s%s\n", digits, line, *text ? "  " : "", text);
        }
    }
    if (listing->len > 0)
        rt_document_verbatim(document, run->language, listing->str);
}
