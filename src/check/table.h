/* Lists that are tables: their cells, and what their header says. */
#ifndef RT_TABLE_H
#define RT_TABLE_H

#include "check/statement.h"

/* The cells of a line that are not empty, without their quoting. Single spaces part cells only
 * `at_spaces`, and then only if nothing else does. The caller frees them. */
GStrv rt_table_cells(rt_slice line, bool at_spaces);

typedef struct {
    const char *end;    /* of its line; NULL if the list has no header */
    int from, to, disk; /* cells; `disk` may be RT_NONE */
    unsigned cell_count;
    int pegs[RT_PEG_COUNT]; /* that head columns of their own, from the left */
    unsigned peg_count;
} rt_header;

/* Fills in the header if the statement is one. */
void rt_table_read_header(const rt_statement *statement, const rt_spelling *spelling,
                          rt_header *header);

/* Whether the line has a cell for each of the row's. */
bool rt_table_has_titles(const rt_statement *line, const rt_statement *row);

/* Makes room in the header for a first column without a title, if these two rows of the table
 * are numbered in one, as pandas and R number theirs. `second` may be NULL. */
void rt_table_allow_for_index(const rt_statement *first, const rt_statement *second,
                              rt_header *header);

#endif
