/* The code with the current line. */
#include "terminal/panels.h"

/* The line to start with, from 0: the running function if it fits, else around the current line. */
static unsigned first_code_line(const moment *m, unsigned current, int height)
{
    const rt_function *function = m->step->running         ? m->step->running->site->function
                                  : m->run->function_count ? m->run->functions[0]
                                                           : NULL;
    unsigned first = 1, last = m->run->code_lines;
    if (last <= (unsigned)height)
        return 0;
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
    int digits = width_of(rt_count_text(m->run->code_lines).text);
    g_autofree char *gutter = g_strdup_printf("%s%*u ", mark, digits, line);
    put(&p, failed ? FAULT : returned ? ACCENT : FAINT, gutter);
    put(&p, failed ? FAULT : returned ? ACCENT : PLAIN, m->run->code[line - 1]);
}

void draw_code(const moment *m, area a)
{
    a = m->step->running ? put_heading(a, "Code, in %s", name_of(m->step->running).text)
                         : put_heading(a, "Code");
    if (m->run->code_lines == 0)
        put_wrapped(a, FAINT, "This trace has no source code.");
    const rt_run_step *step = m->step;
    bool shows_fault = step->fault_line && step->fault_line <= m->run->code_lines;
    unsigned line = first_code_line(m, shows_fault ? step->fault_line : step->line, a.height);
    for (int row = 0; row < a.height && line < m->run->code_lines; row++, line++)
        put_code_line(m, pen_at(a, row), line + 1);
}
