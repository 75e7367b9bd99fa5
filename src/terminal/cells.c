/* What all looks of a diagram have in common: a cell and its marks. */
#include "terminal/cells.h"

void put_cell(pen p, const rt_cell *cell)
{
    pen before = p;
    before.x--;
    if (cell->marked)
        put(&before, CURRENT, "▸");
    style s = cell->lit || cell->marked ? CURRENT : *cell->text ? PLAIN : FAINT;
    put(&p, cell->changed ? CHANGED : s, *cell->text ? cell->text : "·");
    if (cell->changed)
        put(&p, CHANGED, "•");
}

static int urgency(const rt_cell *cell)
{
    return cell->marked << 2 | cell->lit << 1 | cell->changed;
}

int cell_in_focus(const rt_diagram *diagram)
{
    guint focus = 0;
    for (guint i = 1; i < diagram->cells->len; i++)
        if (urgency(rt_diagram_cell(diagram, i)) > urgency(rt_diagram_cell(diagram, focus)))
            focus = i;
    return (int)focus;
}

int widest_cell(const rt_diagram *diagram)
{
    int widest = 1;
    for (guint i = 0; i < diagram->cells->len; i++)
        widest = MAX(widest, width_of(rt_diagram_cell(diagram, i)->text));
    return widest;
}

int cells_width(const rt_diagram *diagram, bool numbered)
{
    if (diagram->look == RT_AS_GRID)
        return grid_width(diagram);
    return diagram->look == RT_AS_TREE
               ? tree_width(diagram)
               : row_width(diagram, numbered && diagram->look == RT_AS_ARRAY);
}

int cells_height(const rt_diagram *diagram, bool numbered)
{
    enum { INDICES = 1 };
    if (diagram->look == RT_AS_GRID)
        return INDICES + (int)(diagram->cells->len / MAX(diagram->columns, 1));
    unsigned depth = 0;
    for (guint i = 0; diagram->look == RT_AS_TREE && i < diagram->cells->len; i++)
        depth = MAX(depth, rt_diagram_cell(diagram, i)->depth);
    return 1 + (int)depth + (numbered && diagram->look == RT_AS_ARRAY ? INDICES : 0);
}

void draw_cells(area a, const rt_diagram *diagram, bool numbered)
{
    if (diagram->cells->len == 0) {
        cut_left(&a, 1);
        put_wrapped(a, FAINT, "empty");
    } else if (diagram->look == RT_AS_GRID) {
        draw_grid_of_cells(a, diagram);
    } else if (diagram->look == RT_AS_TREE) {
        draw_tree_of_cells(a, diagram);
    } else {
        draw_row_of_cells(a, diagram, numbered && diagram->look == RT_AS_ARRAY);
    }
}
