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

void draw_code(const moment *m, area a)
{
    a = m->step->running ? put_heading(a, "Code, in %s", name_of(m->step->running).text)
                         : put_heading(a, "Code");
    if (m->run->code_lines == 0)
        put_wrapped(a, FAINT, "This trace has no source code.");
    unsigned current = m->step->line, failed = m->step->fault_line;
    unsigned line =
        first_code_line(m, failed && failed <= m->run->code_lines ? failed : current, a.height);
    int digits = width_of(rt_count_text(m->run->code_lines).text);
    for (int row = 0; row < a.height && line < m->run->code_lines; row++, line++) {
        pen p = pen_at(a, row);
        if (line + 1 == current)
            pen_light(&p);
        g_autofree char *gutter = g_strdup_printf("%s%*u ",
                                                  line + 1 == failed ? "✗"
                                                  : p.lit            ? "▸"
                                                                     : " ",
                                                  digits, line + 1);
        put(&p, line + 1 == failed ? FAULT : FAINT, gutter);
        put(&p, line + 1 == failed ? FAULT : PLAIN, m->run->code[line]);
    }
}
