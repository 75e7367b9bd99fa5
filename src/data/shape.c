/* Tells arrays and grids from other values, and finds how much of a large one is used. */
#include "data/shape.h"

#include "base/language.h"
#include "data/links.h"

enum { SHORTEST_CROPPED = 10, FEWEST_ROWS_OF_TEXT = 3 };

const rt_value *rt_value_behind(const rt_value *value)
{
    return value && value->structure && rt_is_address(value->structure) ? value->structure->items[0]
                                                                        : value;
}

bool rt_is_null(const rt_run *run, const rt_value *value)
{
    return value->kind == RT_OTHER && !value->structure &&
           g_str_equal(value->text, rt_syntax_of(run->language)->null_word);
}

bool rt_is_sequence(const rt_value *value)
{
    enum { LONGEST = 400 }; /* bytes; a longer string is a text, and no row of characters */
    return value->kind == RT_LIST ||
           (value->kind == RT_STRING && strnlen(value->text, LONGEST) < LONGEST);
}

unsigned rt_sequence_length(const rt_value *value)
{
    return value->kind == RT_LIST  ? value->length
           : rt_is_sequence(value) ? (unsigned)g_utf8_strlen(value->text, -1)
                                   : 0;
}

bool rt_value_integer(const rt_value *value, int *integer)
{
    gint64 number = 0;
    if (!value || value->kind != RT_NUMBER ||
        !g_ascii_string_to_signed(value->text, 10, G_MININT / 2, G_MAXINT / 2, &number, NULL))
        return false;
    *integer = (int)number;
    return true;
}

/* A list of one level need not be searched. */
static bool is_flat_list(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && value->levels != 1 && i < value->length; i++)
        if (value->items[i]->kind == RT_LIST)
            return false;
    return value->kind == RT_LIST;
}

/* As the last rows of char maze[10][10] may be. */
static bool is_unused_text(const rt_value *row)
{
    return row->kind == RT_STRING && !*row->text;
}

/* Two or more rows of one length. The last may stand for those that were not recorded. */
static bool is_rectangle(const rt_value *value)
{
    if (value->kind != RT_LIST || value->length < 2)
        return false;
    const rt_value *top = value->items[0];
    unsigned width = rt_sequence_length(top);
    for (unsigned i = 0; i < value->length && !rt_is_left_out(value->items[i]); i++) {
        const rt_value *row = value->items[i];
        if (row->kind != top->kind ||
            (rt_sequence_length(row) != width && !row->partial && !is_unused_text(row)) ||
            (row->kind == RT_LIST && !is_flat_list(row)))
            return false;
    }
    return width > 1;
}

/* Strings of one length may be the rows of a maze, or just words. */
static bool holds_only_words(const rt_value *list)
{
    if (list->items[0]->kind == RT_STRING && list->length < FEWEST_ROWS_OF_TEXT)
        return true;
    for (unsigned i = 0; i < list->length; i++) {
        if (list->items[i]->kind != RT_STRING)
            return false;
        for (const char *at = list->items[i]->text; *at; at = g_utf8_next_char(at))
            if (!g_unichar_isalpha(g_utf8_get_char(at)))
                return false;
    }
    return true;
}

rt_look rt_look_of(const rt_data_shape *shape, const rt_value *value)
{
    if (rt_is_node(shape, value))
        return shape->look;
    if (shape->look == RT_AS_GRID && is_rectangle(value))
        return RT_AS_GRID;
    return !shape->links && is_flat_list(value) && value->length > 0 ? RT_AS_ARRAY : RT_AS_TEXT;
}

/* The last item that is not left out. What has no items stands for itself. */
static const rt_value *last_recorded(const rt_value *list)
{
    if (list->kind != RT_LIST || list->length == 0)
        return list;
    return list->items[list->length - 1 - (list->length > 1 && list->partial)];
}

/* The length of a list without the run of fillers at its end. */
static unsigned used_length(const rt_value *list, const rt_value *filler)
{
    unsigned length = rt_sequence_length(list);
    while (list->kind == RT_LIST && length > 0 &&
           (list->items[length - 1] == filler || rt_is_left_out(list->items[length - 1])))
        length--;
    return length;
}

static void measure_use(rt_data_shape *shape, const rt_value *value, const rt_value *largest)
{
    const rt_value *filler = last_recorded(largest);
    unsigned length = used_length(value, filler);
    if (shape->look == RT_AS_ARRAY) {
        shape->columns = MAX(shape->columns, length);
        return;
    }
    shape->rows = MAX(shape->rows, length);
    const rt_value *cell = last_recorded(filler);
    for (unsigned i = 0; value->kind == RT_LIST && i < length; i++)
        shape->columns = MAX(shape->columns, used_length(value->items[i], cell));
}

static void crop(rt_data_shape *shape, const rt_value *const *values, size_t count,
                 const rt_value *largest)
{
    rt_data_shape used = *shape;
    used.rows = used.columns = 0;
    used.cropped = true;
    for (size_t i = 0; i < count && !rt_shape_is_large(&used); i++)
        measure_use(&used, values[i], largest);
    bool saves_half = 2 * MAX(used.rows, 1) * used.columns <= MAX(shape->rows, 1) * shape->columns;
    if (!rt_shape_is_large(&used) && used.columns > 0 && saves_half)
        *shape = used;
}

/* Equal values are one pointer, so a blank grid has one row again and again. */
static const rt_value *blank_of(const rt_value *grid)
{
    const rt_value *row = grid->items[0];
    return row->kind == RT_LIST && used_length(grid, row) == 0 &&
                   used_length(row, row->items[0]) == 0
               ? row->items[0]
               : NULL;
}

static rt_data_shape shape_of_list(const rt_run *run, const rt_value *first,
                                   const rt_value *largest)
{
    if (is_rectangle(largest) && !holds_only_words(largest) && is_rectangle(first))
        return (rt_data_shape){RT_AS_GRID, largest->length, rt_sequence_length(largest->items[0]),
                               .has_text_rows = largest->items[0]->kind == RT_STRING,
                               .blank = blank_of(first)};
    if (!is_flat_list(largest))
        return (rt_data_shape){.look = RT_AS_TEXT};
    const rt_value *last = last_recorded(first);
    return (rt_data_shape){RT_AS_ARRAY, .columns = largest->length,
                           .blank = last != first && rt_is_null(run, last) ? last : NULL};
}

rt_data_shape rt_shape_of(const rt_run *run, const rt_value *const *values, size_t count)
{
    rt_data_shape shape = {.look = RT_AS_TEXT};
    if (count == 0)
        return shape;
    const rt_value *largest = values[0];
    for (size_t i = 1; i < count; i++)
        if (values[i]->size > largest->size)
            largest = values[i];
    rt_find_links(run, largest, &shape);
    if (largest->kind == RT_LIST && !shape.links)
        shape = shape_of_list(run, values[0], largest);
    if (MAX(shape.rows, shape.columns) >= SHORTEST_CROPPED)
        crop(&shape, values, count, largest);
    return shape;
}
