/* The puzzle's panel, which its plug-in draws. */
#include "terminal/panels.h"

static void put_in_area(const canvas *c, int row, int column, style s, const char *text)
{
    pen p = pen_at(*(const area *)c->data, row);
    p.x += column;
    put(&p, s, text);
}

void draw_puzzle(const moment *m, area a)
{
    a = put_heading(a, "%s", m->plugin->position_word);
    m->plugin->terminal->draw(&(canvas){a.height, a.width, put_in_area, &a}, m->run, m->step);
}
