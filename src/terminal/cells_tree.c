/* A tree of records, one row a level. A large one is seen through a window around the focus:
 *
 *        ╭─── 5 ───╮
 *     ╭─▸3 ─╮      8
 *     1     4•
 */
#include "terminal/cells.h"

#include <math.h>

enum { CORNERS_WIDTH = 2 };

typedef struct {
    const rt_diagram *diagram;
    area area;
    int *middles;  /* of the cells, in the whole drawing */
    int left, top; /* of the window, in that */
} tree;

static int middle_of(const tree *t, const rt_cell *cell)
{
    return t->middles[cell - rt_diagram_cell(t->diagram, 0)];
}

/* From a node's middle to the mark on either side. */
static int reach_of(const rt_cell *cell)
{
    return width_of(cell->text) / 2 + 1;
}

static int by_column(const void *a, const void *b)
{
    double x = (*(const rt_cell *const *)a)->column, y = (*(const rt_cell *const *)b)->column;
    return (x > y) - (x < y);
}

/* Places the nodes from left to right, a column `pitch` wide. With a pitch of 0 each node stands as
 * far left as its row allows, and the row above, which has its corner. Returns the whole width. */
static int place_nodes(tree *t, int pitch)
{
    guint count = t->diagram->cells->len;
    g_autofree const rt_cell **nodes = g_new(const rt_cell *, count);
    g_autofree int *used = g_new0(int, count + 1); /* of each row; that of depth 0 is entry 1 */
    for (guint i = 0; i < count; i++)
        nodes[i] = rt_diagram_cell(t->diagram, i);
    qsort((void *)nodes, count, sizeof *nodes, by_column);
    int x = -1, width = 0;
    for (guint first = 0, end = 0; first < count; first = end) {
        x = MAX(x + 1, (int)lround(nodes[first]->column * pitch) + pitch / 2);
        for (;
             end < count && by_column((const void *)&nodes[first], (const void *)&nodes[end]) == 0;
             end++)
            x = MAX(MAX(x, used[nodes[end]->depth]),
                    used[nodes[end]->depth + 1] + reach_of(nodes[end]));
        for (guint i = first; i < end; i++) {
            int *above = &used[nodes[i]->depth], *own = above + 1;
            t->middles[nodes[i] - rt_diagram_cell(t->diagram, 0)] = x;
            *above = MAX(*above, x + 1);
            *own = x + reach_of(nodes[i]) + width_of(nodes[i]->text) % 2;
            width = MAX(width, *own);
        }
    }
    return width;
}

/* Outside the window it writes nothing. */
static pen pen_for(const tree *t, unsigned depth, int x)
{
    pen p = pen_at(t->area, x >= t->left ? (int)depth - t->top : -1);
    p.x += MAX(x - t->left, 0);
    return p;
}

static void put_glyph(const tree *t, unsigned depth, int x, style s, const char *glyph)
{
    pen p = pen_for(t, depth, x);
    put(&p, s, glyph);
}

/* An edge runs along its parent's row, and turns down over the child. */
static void draw_edge(const tree *t, const rt_cell *child)
{
    const rt_cell *parent = rt_diagram_cell(t->diagram, (size_t)child->parent);
    int from = middle_of(t, parent), to = middle_of(t, child);
    for (int x = MIN(from, to); x <= MAX(from, to); x++)
        put_glyph(t, parent->depth, x, parent->lit ? ACCENT : FAINT, "─");
}

static void draw_corner(const tree *t, const rt_cell *child)
{
    const rt_cell *parent = rt_diagram_cell(t->diagram, (size_t)child->parent);
    bool to_left = child->column < parent->column, is_outermost = true;
    for (guint i = 0; i < t->diagram->cells->len; i++) {
        const rt_cell *other = rt_diagram_cell(t->diagram, i);
        if (other->parent == child->parent && other != child)
            is_outermost &= (child->column < other->column) == to_left;
    }
    const char *corner = !is_outermost ? "┬" : to_left ? "╭" : "╮";
    put_glyph(t, parent->depth, middle_of(t, child), parent->lit ? ACCENT : FAINT, corner);
}

static void draw_node(const tree *t, const rt_cell *cell)
{
    int width = MAX(width_of(cell->text), 1);
    pen p = pen_for(t, cell->depth, middle_of(t, cell) - width / 2 - 1), blank = p;
    put_times(&blank, PLAIN, " ", width + MARKS_WIDTH);
    p.x++;
    put_cell(p, cell);
}

/* It is even, so that a parent stands midway between two children. */
static int roomy_pitch(const rt_diagram *diagram)
{
    int widest = widest_cell(diagram);
    return widest + widest % 2 + MARKS_WIDTH + CORNERS_WIDTH;
}

int tree_width(const rt_diagram *diagram)
{
    return (int)diagram->columns * roomy_pitch(diagram);
}

void draw_tree_of_cells(area a, const rt_diagram *diagram)
{
    g_autofree int *middles = g_new0(int, diagram->cells->len);
    tree t = {diagram, a, middles, 0, 0};
    int width = place_nodes(&t, tree_width(diagram) <= a.width ? roomy_pitch(diagram) : 0);
    const rt_cell *focus = rt_diagram_cell(diagram, (size_t)cell_in_focus(diagram));
    t.left = (int)first_in_view((unsigned)middle_of(&t, focus), (unsigned)width, a.width);
    t.top = (int)first_in_view(focus->depth, (unsigned)cells_height(diagram, false), a.height);
    for (guint i = 1; i < diagram->cells->len; i++)
        draw_edge(&t, rt_diagram_cell(diagram, i));
    for (guint i = 1; i < diagram->cells->len; i++)
        draw_corner(&t, rt_diagram_cell(diagram, i));
    for (guint i = 0; i < diagram->cells->len; i++)
        draw_node(&t, rt_diagram_cell(diagram, i));
}
