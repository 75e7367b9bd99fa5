/* A variable's diagram in characters. Each mark is a character too, so none needs colour. */
#ifndef RT_TERMINAL_CELLS_H
#define RT_TERMINAL_CELLS_H

#include "data/diagram.h"
#include "terminal/paint.h"

/* What does not fit is left out, as far as can be from the cells that are lit, marked or changed.
 * An array that is `numbered` has its indices under it. */
void draw_cells(area a, const rt_diagram *diagram, bool numbered);

/* The room that all of it needs. */
int cells_width(const rt_diagram *diagram, bool numbered);
int cells_height(const rt_diagram *diagram, bool numbered);

/* cells.c and the file of each look share the rest. */
enum { MARKS_WIDTH = 2 }; /* one before a cell's text, and one after it */

/* Writes "▸38•". The pen stands at the text, and the marks go to either side of it. */
void put_cell(pen p, const rt_cell *cell);

/* The index of the cell that most needs to be seen. */
int cell_in_focus(const rt_diagram *diagram);

int widest_cell(const rt_diagram *diagram);

int row_width(const rt_diagram *diagram, bool numbered);
int grid_width(const rt_diagram *diagram);
int tree_width(const rt_diagram *diagram);

void draw_row_of_cells(area a, const rt_diagram *diagram, bool numbered);
void draw_grid_of_cells(area a, const rt_diagram *diagram);
void draw_tree_of_cells(area a, const rt_diagram *diagram);

#endif
