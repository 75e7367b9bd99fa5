/* A diagram in less room: with fewer cells, or as a line of text. */
#include "data/diagram.h"

int rt_diagram_focus(const rt_diagram *diagram)
{
    for (guint i = 0; i < diagram->cells->len; i++)
        if (rt_diagram_cell(diagram, i)->changed || rt_diagram_cell(diagram, i)->marked)
            return (int)i;
    return -1;
}

static void leave_out(rt_diagram *diagram, unsigned first, unsigned end)
{
    if (first + 1 >= end)
        return;
    g_array_remove_range(diagram->cells, first + 1, end - first - 1);
    *rt_diagram_cell(diagram, first) = (rt_cell){.text = RT_LEFT_OUT, .parent = -1};
}

void rt_diagram_cut(rt_diagram *diagram, int focus, unsigned most)
{
    unsigned count = diagram->cells->len;
    if (count <= most || (diagram->look != RT_AS_ARRAY && diagram->look != RT_AS_CHAIN))
        return;
    if (focus < 0) {
        leave_out(diagram, most / 2, count - (most - 1) / 2);
        return;
    }
    /* The first and the last cell that are kept may become "…", so the focus is the third. */
    unsigned first = MIN((unsigned)MAX(focus - 2, 0), count - most);
    leave_out(diagram, first + most - 1, count);
    leave_out(diagram, 0, first + 1);
}

static bool has_only_characters(const rt_diagram *diagram)
{
    for (guint i = 0; i < diagram->cells->len; i++)
        if (rt_text_width(rt_diagram_cell(diagram, i)->text) > 1)
            return false;
    return true;
}

static void say_grid(GString *text, const rt_diagram *grid)
{
    bool tight = has_only_characters(grid);
    for (guint i = 0; i < grid->cells->len; i++) {
        const char *cell = rt_diagram_cell(grid, i)->text;
        if (i > 0)
            g_string_append(text, i % grid->columns > 0 ? (tight ? "" : " ") : tight ? "/" : " / ");
        g_string_append(text, *cell ? cell : "·");
    }
}

/* Returns the index of the cell after the subtree. A dot shows on which side an only child is. */
static guint say_subtree(GString *text, const rt_diagram *tree, guint index)
{
    const rt_cell *node = rt_diagram_cell(tree, index++);
    g_string_append(text, node->text);
    if (node->children == 0)
        return index;
    double lean = node->children == 1 ? rt_diagram_cell(tree, index)->column - node->column : 0;
    g_string_append(text, lean > 0 ? "(· " : "(");
    for (unsigned i = 0; i < node->children; i++)
        index = say_subtree(g_string_append(text, i > 0 ? " " : ""), tree, index);
    g_string_append(text, lean < 0 ? " ·)" : ")");
    return index;
}

static void say_tree(GString *text, const rt_diagram *tree)
{
    if (tree->cells->len > 0)
        say_subtree(text, tree, 0);
}

static void say_row(GString *text, const rt_diagram *diagram)
{
    bool is_array = diagram->look == RT_AS_ARRAY;
    g_string_append(text, is_array ? "[" : "");
    for (guint i = 0; i < diagram->cells->len; i++) {
        g_string_append(text, i == 0 ? "" : is_array ? ", " : "→");
        g_string_append(text, rt_diagram_cell(diagram, i)->text);
    }
    g_string_append(text, is_array ? "]" : "");
}

void rt_say_diagram(GString *text, const rt_diagram *diagram)
{
    (diagram->look == RT_AS_GRID   ? say_grid
     : diagram->look == RT_AS_TREE ? say_tree
                                   : say_row)(text, diagram);
}
