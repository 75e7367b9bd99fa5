/* A run's source as part of a document. */
#include "story/code_listing.h"

#include "story/story.h"

static rt_next find_fault(const rt_event *event, void *data)
{
    unsigned *line = data;
    *line = rt_event_fault_line(event);
    return *line ? RT_STOP : RT_GO_ON;
}

static unsigned failed_line(const rt_trace *trace)
{
    unsigned line = 0;
    if (trace->run.outcome == RT_FAILED)
        rt_trace_walk(trace, (rt_window){0}, find_fault, &line);
    return line;
}

void rt_document_code(rt_document *document, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    unsigned failed = failed_line(trace);
    g_autoptr(GString) listing = g_string_new(NULL);
    int digits = (int)strlen(rt_count_text(rt_highest_line(run)).text);
    const char *file = NULL;
    for (unsigned i = 0; i < run->function_count; i++) {
        const rt_function *function = run->functions[i];
        for (unsigned j = 0; j < rt_function_lines(run, function); j++) {
            unsigned line = function->first_line + j;
            const char *text = run->code[line - 1];
            g_string_append(listing, j == 0 && listing->len > 0 ? "\n" : "");
            rt_file_line own = rt_run_line(run, line);
            if (own.file != file)
                g_string_append_printf(listing, "%s:\n", own.file);
            file = own.file;
            g_string_append_printf(listing, "%*u%s%s%s\n", digits, own.number, *text ? "  " : "",
                                   text, line == failed ? "  ← failed here" : "");
        }
    }
    if (listing->len > 0)
        rt_document_verbatim(document, run->language, listing->str);
}
