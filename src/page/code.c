/* The lines of source that a page shows: its functions, and any other line that a step is at. */
#include "page/parts.h"

/* Past this, only the lines that steps are at are added. */
enum { MOST_LINES = 1500 };

typedef struct {
    bool *wanted; /* by line */
    unsigned lines, count;
} choice;

static void want(choice *c, unsigned line)
{
    if (line < 1 || line > c->lines || c->wanted[line])
        return;
    c->wanted[line] = true;
    c->count++;
}

static void want_function(choice *c, const rt_function *function)
{
    unsigned last = function->last_line ? MIN(function->last_line, c->lines) : c->lines;
    for (unsigned line = function->first_line; line <= last && c->count < MOST_LINES; line++)
        want(c, line);
}

/* The fault may lie in a helper, which has no frames. */
static void want_fault(choice *c, const rt_run *run, unsigned line)
{
    for (unsigned i = 0; line > 0 && i < run->function_count; i++)
        if (run->functions[i]->first_line <= line && line <= run->functions[i]->last_line)
            want_function(c, run->functions[i]);
    want(c, line);
}

json_t *rt_files_data(const rt_run *run)
{
    json_t *files = json_array();
    for (unsigned i = 0; i < run->file_count; i++)
        json_array_append_new(
            files, json_pack("[io]", run->files[i].first_line, rt_data_text(run->files[i].name)));
    return files;
}

json_t *rt_code_data(const rt_page_excerpt *excerpt)
{
    const rt_run *run = &excerpt->trace->run;
    g_autofree bool *wanted = g_new0(bool, run->code_lines + 1);
    choice c = {wanted, run->code_lines, 0};
    for (size_t i = 1; i < excerpt->graph->nodes->len; i++)
        want_function(&c, rt_graph_node(excerpt->graph, i)->frame.site->function);
    if (c.count == 0)
        want_function(&c, &(rt_function){0});
    for (size_t i = 0; i < excerpt->steps->len; i++) {
        want(&c, rt_step_at(excerpt->steps, i)->line);
        want_fault(&c, run, rt_step_at(excerpt->steps, i)->fault_line);
    }

    json_t *code = json_array();
    for (unsigned line = 1; line <= run->code_lines; line++)
        if (wanted[line])
            json_array_append_new(code, json_pack("[io]", line, rt_data_text(run->code[line - 1])));
    return code;
}
