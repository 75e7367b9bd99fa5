/* The code with the current line. */
#include "terminal/panels.h"

/* The panel shows one file at a time. */
typedef struct {
    const char *name; /* or NULL */
    unsigned first, last;
} shown_file;

static shown_file file_around(const rt_run *run, unsigned line)
{
    rt_file_line own = rt_run_line(run, line);
    shown_file file = {own.file, line - own.number + 1, run->code_lines};
    for (unsigned i = run->file_count; i > 0 && run->files[i - 1].first_line > file.first; i--)
        file.last = run->files[i - 1].first_line - 1;
    return file;
}

static const rt_function *function_in_view(const moment *m)
{
    if (m->step->running)
        return m->step->running->site->function;
    return m->run->function_count ? m->run->functions[0] : NULL;
}

/* The line to start with, from 0: the running function if it fits, else around the current line. */
static unsigned first_code_line(const rt_function *function, shown_file file, unsigned current,
                                int height)
{
    unsigned first = file.first, last = file.last;
    if (last + 1 - first <= (unsigned)height)
        return first - 1;
    if (function && function->first_line && function->first_line <= function->last_line &&
        (!current || (function->first_line <= current && current <= function->last_line))) {
        first = function->first_line;
        last = function->last_line;
    }
    return first - 1 +
           (unsigned)first_in_view(current ? current - first : 0, last - first + 1, height);
}

static void put_code_line(const moment *m, pen p, unsigned line)
{
    bool failed = line == m->step->fault_line, returned = line == m->step->return_line;
    if (line == m->step->line)
        pen_light(&p);
    const char *mark = failed ? "✗" : p.lit ? "▸" : returned ? "◂" : " ";
    int digits = width_of(rt_count_text(rt_highest_line(m->run)).text);
    g_autofree char *gutter =
        g_strdup_printf("%s%*u ", mark, digits, rt_run_line(m->run, line).number);
    put(&p, failed ? FAULT : returned ? ACCENT : FAINT, gutter);
    put(&p, failed ? FAULT : returned ? ACCENT : PLAIN, m->run->code[line - 1]);
}

static unsigned line_in_view(const moment *m)
{
    const rt_run_step *step = m->step;
    if (step->fault_line && step->fault_line <= m->run->code_lines)
        return step->fault_line;
    return step->line || step->return_line > m->run->code_lines ? step->line : step->return_line;
}

void draw_code(const moment *m, area a)
{
    const rt_function *function = function_in_view(m);
    unsigned lit = line_in_view(m);
    shown_file file = file_around(m->run, lit || !function ? lit : function->first_line);
    g_autofree char *title =
        file.name ? g_strconcat("Code of ", file.name, NULL) : g_strdup("Code");
    a = m->step->running ? put_heading(a, "%s, in %s", title, name_of(m->step->running).text)
                         : put_heading(a, "%s", title);
    if (m->run->code_lines == 0)
        put_wrapped(a, FAINT, "This trace has no source code.");
    unsigned line = first_code_line(function, file, lit, a.height);
    for (int row = 0; row < a.height && line < file.last; row++, line++)
        put_code_line(m, pen_at(a, row), line + 1);
}
