/* What a variable's values look like: an array, a grid, a chain, a tree, or just text. */
#ifndef RT_DATA_SHAPE_H
#define RT_DATA_SHAPE_H

#include "trace/values.h"

#include <glib.h>

/* The most that a box draws whole. */
enum { RT_LONGEST_ARRAY = 24, RT_LONGEST_GRID_SIDE = 10 };

typedef enum { RT_AS_TEXT, RT_AS_ARRAY, RT_AS_GRID, RT_AS_CHAIN, RT_AS_TREE } rt_look;

typedef struct {
    rt_look look;           /* that of the largest value; see rt_look_of for each one's */
    unsigned rows, columns; /* of an array or a grid */
    bool cropped; /* those are just the part that is ever used, as of int board[20][20] for 4 queens
                   */
    bool has_text_rows;
    const rt_value *blank; /* drawn as an empty cell: null, or all of a new grid; or NULL */
    const rt_value *model; /* a node of a chain or a tree */
    guint32 links;         /* the set of its fields that lead on; else 0 */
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

/* A sequence is a list of items, or a short string. Anything else has length 0. */
bool rt_is_sequence(const rt_value *value);
unsigned rt_sequence_length(const rt_value *value);

/* Fails for anything but a whole number. The value may be NULL. */
bool rt_value_integer(const rt_value *value, int *integer);

bool rt_is_null(const rt_run *run, const rt_value *value);

#endif
