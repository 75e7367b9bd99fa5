/* A small table that squeezes itself into an area: the stack, the moves. */
#ifndef RT_TERMINAL_TABLE_H
#define RT_TERMINAL_TABLE_H

#include "terminal/paint.h"

enum { MOST_COLUMNS = 9 };

typedef struct {
    int width;
    bool of_counts; /* set to the right, and shortened from the left */
} table_column;

typedef struct {
    table_column columns[MOST_COLUMNS];
    unsigned column_count;
    GArray *cells; /* row by row, the headings first */
    int lit_row;   /* 0 for none */
} table;

table table_new(void);
void table_clear(table *t);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(table, table_clear)

/* All columns come before the first cell. Counts leave room for the `largest`. */
void table_text_column(table *t, const char *heading);
void table_count_column(table *t, const char *heading, rt_count largest);

/* Each fills the next cell. The table frees the text. */
void table_take(table *t, style s, char *text);
void table_count(table *t, style s, rt_count count);

/* Puts the band behind the row that comes next. */
void table_light_next_row(table *t);

/* Whether it can be drawn without cutting a cell short. */
bool table_fits(const table *t, int width);

void table_draw(table *t, area a);

#endif
