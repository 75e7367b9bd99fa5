/* What a variable's values look like: an array, a grid, a chain, a tree, or just text. */
#ifndef RT_DATA_SHAPE_H
#define RT_DATA_SHAPE_H

#include "trace/values.h"

#include <glib.h>

/* The most that a box draws whole. */
enum { RT_LONGEST_ARRAY = 24, RT_LONGEST_GRID_SIDE = 10, RT_MOST_LINKS = 4 };

typedef enum { RT_AS_TEXT, RT_AS_ARRAY, RT_AS_GRID, RT_AS_CHAIN, RT_AS_TREE } rt_look;

typedef struct {
    rt_look look; /* that of the largest value; see rt_look_of for each one's */
    /* Of an array or a grid. Where it is too large to draw, as in int board[20][20] for four
     * queens, these are just the part that is ever used. */
    unsigned rows, columns;
    const rt_value *blank;            /* what all of a grid's cells hold at first; or NULL */
    const char *links[RT_MOST_LINKS]; /* the fields that lead on, in a chain or a tree */
    unsigned link_count;
} rt_data_shape;

/* The shape that suits all these values of one variable. */
rt_data_shape rt_shape_of(const rt_run *run, const rt_value *const *values, size_t count);

/* How one value is drawn: in the shape's look if it can be, else as an array or as text. */
rt_look rt_look_of(const rt_data_shape *shape, const rt_value *value);

static inline bool rt_shape_is_large(const rt_data_shape *shape)
{
    return shape->look == RT_AS_GRID ? MAX(shape->rows, shape->columns) > RT_LONGEST_GRID_SIDE
                                     : shape->columns > RT_LONGEST_ARRAY;
}

/* A pointer to a pointer stands for what that leads to. Any other value is itself, as is NULL. */
const rt_value *rt_value_behind(const rt_value *value);

/* A sequence is a list of items, or a string of characters. Anything else has length 0. */
bool rt_is_sequence(const rt_value *value);
unsigned rt_sequence_length(const rt_value *value);

/* Fails for anything but a whole number. The value may be NULL. */
bool rt_value_integer(const rt_value *value, int *integer);

/* Whether it is a record to which others can link. */
static inline bool rt_is_node(const rt_value *value)
{
    return rt_is_structure(value, RT_RECORD) && value->structure->id;
}

/* What a record's field holds, or NULL. */
const rt_value *rt_record_field(const rt_value *record, const char *name);

/* Finds the links of a chain or a tree whose first node this is. */
void rt_find_links(const rt_run *run, const rt_value *node, rt_data_shape *shape);

#endif
