/* Lays an array or a grid out in cells. */
#include "data/diagram.h"

#include "base/text.h"
#include "story/story.h"

enum { WIDEST_CELL = 16, MOST_GRID_SIDE = 40, LONGEST_ARRAY = 4096 };

typedef struct {
    rt_diagram *diagram;
    const rt_survey *survey;
    const rt_sight *sight;
} builder;

/* The text must outlast the diagram. */
static rt_cell *add_cell(rt_diagram *diagram, const char *text)
{
    rt_cell cell = {.text = text, .parent = -1};
    return rt_diagram_cell(diagram, g_array_append_val(diagram->cells, cell)->len - 1);
}

static rt_cell *add_text(rt_diagram *diagram, const char *text)
{
    return add_cell(diagram, g_string_chunk_insert(diagram->texts, text));
}

rt_cell *rt_diagram_add(rt_diagram *diagram, const rt_run *run, const rt_value *value)
{
    if (value->kind == RT_NUMBER) /* as most are; it needs neither cutting nor cleaning */
        return add_cell(diagram, value->text);
    g_autoptr(GString) text = g_string_new(NULL);
    if (value->kind == RT_BOOLEAN)
        g_string_append_c(text, g_ascii_toupper(*value->text));
    else if (value->kind == RT_STRING && *value->text)
        rt_text_append_clipped(text, value->text, WIDEST_CELL);
    else
        rt_say_value(text, run, value, WIDEST_CELL);
    g_autofree char *clean = rt_text_clean(text->str);
    return add_text(diagram, clean);
}

/* An item of a list, or a character of a string, which is then kept in `room`. */
typedef struct {
    rt_value value;
    char text[sizeof "\U0010FFFF"];
} character;

static const rt_value *item_at(const rt_value *sequence, unsigned index, character *room)
{
    if (!sequence || index >= rt_sequence_length(sequence))
        return NULL;
    if (sequence->kind == RT_LIST)
        return sequence->items[index];
    *room = (character){.value = {RT_STRING, .text = room->text}};
    g_utf8_strncpy(room->text, g_utf8_offset_to_pointer(sequence->text, index), 1);
    return &room->value;
}

static bool items_differ(const rt_value *a, const rt_value *b)
{
    return a->kind == RT_STRING && b->kind == RT_STRING ? !g_str_equal(a->text, b->text)
                                                        : rt_values_differ(a, b);
}

static rt_cell *add_item(const builder *b, const rt_value *sequence, const rt_value *earlier,
                         unsigned index)
{
    character rooms[2];
    const rt_value *item = item_at(sequence, index, &rooms[0]);
    const rt_value *old = item_at(earlier, index, &rooms[1]);
    rt_cell *cell = !item ? add_text(b->diagram, RT_LEFT_OUT)
                    : item == b->sight->shape->blank
                        ? add_text(b->diagram, "")
                        : rt_diagram_add(b->diagram, b->survey->run, item);
    cell->changed = item && earlier && (!old || items_differ(old, item));
    return cell;
}

static bool starts_with(const rt_value *sequence, const rt_value *start)
{
    character rooms[2];
    for (unsigned i = 0; i < rt_sequence_length(start); i++) {
        const rt_value *item = item_at(sequence, i, &rooms[0]);
        if (!item || items_differ(item, item_at(start, i, &rooms[1])))
            return false;
    }
    return true;
}

/* Cell i of a slice is not cell i of its list. So the earlier value counts only if it is as long,
 * or if items were just appended to it. */
static const rt_value *comparable(const rt_value *value, const rt_value *earlier)
{
    return earlier && earlier->kind == value->kind &&
                   (rt_sequence_length(earlier) == rt_sequence_length(value) ||
                    starts_with(value, earlier))
               ? earlier
               : NULL;
}

static int index_value(const rt_sight *sight, size_t which)
{
    const char *name = sight->datum && sight->frame ? sight->datum->indices[which] : NULL;
    int index = -1;
    rt_value_integer(name ? rt_frame_value_at_call(sight->frame, name) : NULL, &index);
    return index;
}

static int pivot_value(const builder *b)
{
    const char *name = b->sight->with_pivot ? b->survey->range.pivot : NULL;
    int index = -1;
    rt_value_integer(name ? rt_frame_variable(b->sight->frame, RT_LOCAL, name) : NULL, &index);
    return index;
}

static bool has_range(const rt_survey *survey, const rt_sight *sight, rt_slice *part)
{
    return sight->datum && sight->datum == survey->range.list &&
           rt_range_slice(&survey->range, sight->frame, part);
}

static void add_array(const builder *b)
{
    const rt_sight *sight = b->sight;
    unsigned length = rt_sequence_length(sight->value);
    bool cropped = sight->shape->cropped && sight->shape->look == RT_AS_ARRAY;
    rt_slice shown = {0, cropped ? MIN(length, sight->shape->columns) : length}, own = {0};
    bool ranged = has_range(b->survey, sight, &own);
    if (ranged)
        shown = sight->whole ? (rt_slice){0, MIN(length, MAX(shown.end, own.end))} : own;
    bool is_cut = shown.end > shown.first + LONGEST_ARRAY;
    shown.end = is_cut ? shown.first + LONGEST_ARRAY : shown.end;
    const rt_value *earlier = comparable(sight->value, sight->earlier);
    int mark = ranged ? pivot_value(b) : index_value(sight, 0);
    for (unsigned i = b->diagram->first = shown.first; i < shown.end; i++) {
        rt_cell *cell = add_item(b, sight->value, earlier, i);
        cell->marked = (int)i == mark;
        cell->lit = sight->whole && ranged && i >= own.first && i < own.end;
    }
    if (is_cut || (shown.end < length && (!ranged || sight->whole)))
        add_text(b->diagram, RT_LEFT_OUT);
}

static void add_grid(const builder *b)
{
    const rt_sight *sight = b->sight;
    const rt_value *grid = sight->value, *earlier = sight->earlier;
    unsigned rows = grid->length, columns = rt_sequence_length(grid->items[0]);
    rows = MIN(rows, sight->shape->cropped ? sight->shape->rows : MOST_GRID_SIDE);
    columns = MIN(columns, sight->shape->cropped ? sight->shape->columns : MOST_GRID_SIDE);
    if (earlier && (earlier->kind != RT_LIST || earlier->length != grid->length))
        earlier = NULL;
    int marked_row = index_value(sight, 0), marked_column = index_value(sight, 1);
    b->diagram->columns = columns;
    for (unsigned row = 0; row < rows; row++) {
        const rt_value *old = earlier ? comparable(grid->items[row], earlier->items[row]) : NULL;
        for (unsigned column = 0; column < columns; column++)
            add_item(b, grid->items[row], old, column)->marked =
                (int)row == marked_row && (int)column == marked_column;
    }
}

static void add_entries(const builder *b)
{
    rt_items items = rt_items_of(b->sight->value);
    unsigned step = rt_is_structure(b->sight->value, RT_DICTIONARY) ? 2 : 1;
    g_auto(rt_key_index) earlier =
        rt_key_index_of(b->sight->earlier ? b->sight->earlier : b->sight->value);
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i + step <= items.count; i += step) {
        rt_say_value(g_string_truncate(text, 0), b->survey->run, items.at[i], WIDEST_CELL);
        if (step == 2)
            rt_say_value(g_string_append(text, ": "), b->survey->run, items.at[i + 1], WIDEST_CELL);
        add_text(b->diagram, text->str)->changed =
            g_hash_table_lookup(earlier.entries, items.at[i]) != items.at[i + step - 1];
    }
}

static void add_as_text(const builder *b)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_say_value(text, b->survey->run, b->sight->value, RT_VALUE_WIDTH);
    add_text(b->diagram, text->str)->changed =
        b->sight->earlier && rt_values_differ(b->sight->earlier, b->sight->value);
}

rt_diagram *rt_diagram_new(const rt_survey *survey, const rt_sight *sight)
{
    const rt_value *value = sight->value;
    rt_diagram *diagram = g_new(rt_diagram, 1);
    *diagram =
        (rt_diagram){rt_look_of(sight->shape, value), g_array_new(FALSE, FALSE, sizeof(rt_cell)),
                     .texts = g_string_chunk_new(WIDEST_CELL)};
    const builder b = {diagram, survey, sight};
    bool has_entries = rt_is_structure(value, RT_DICTIONARY) || rt_is_structure(value, RT_SET);
    if (diagram->look == RT_AS_TEXT && (sight->whole ? has_entries || rt_is_sequence(value)
                                                     : has_range(survey, sight, &(rt_slice){0})))
        diagram->look = RT_AS_ARRAY;

    if (diagram->look == RT_AS_TEXT)
        add_as_text(&b);
    else if (diagram->look == RT_AS_GRID)
        add_grid(&b);
    else if (diagram->look == RT_AS_ARRAY)
        (has_entries ? add_entries : add_array)(&b);
    else
        rt_diagram_add_nodes(diagram, survey->run, sight);
    return diagram;
}

void rt_diagram_free(rt_diagram *diagram)
{
    if (!diagram)
        return;
    g_array_unref(diagram->cells);
    g_string_chunk_free(diagram->texts);
    g_free(diagram);
}
