/* Chooses the blanks of a worksheet's tree, and the room for each. */
#include "tree/label/blanks.h"

#include "base/text.h"
#include "story/story.h"

enum { FRAMES_A_HINT = 5, LONGEST_NUMBER = 12 };

unsigned rt_possible_blanks(const rt_run *run)
{
    if (run->code_lines > 0)
        return RT_BLANK_BINDINGS | RT_BLANK_FRAMES | RT_BLANK_ORDER;
    /* The tree's shape alone tells the order of calling and of returning. */
    return RT_BLANK_FRAMES | (run->returns_are_actions ? RT_BLANK_ORDER : 0);
}

static bool can_be_worked_out(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && i < MIN(value->length, RT_LONGEST_ANSWER); i++)
        if (!can_be_worked_out(value->items[i]))
            return false;
    return value->kind == RT_NUMBER ? strlen(value->text) <= LONGEST_NUMBER
                                    : value->kind != RT_OTHER;
}

static bool is_row_of_numbers(const rt_value *value)
{
    for (unsigned i = 0; value->kind == RT_LIST && i < MIN(value->length, RT_VALUE_WIDTH); i++)
        if (value->items[i]->kind != RT_NUMBER)
            return false;
    return value->kind == RT_LIST && value->length > 0;
}

void rt_say_by_hand(GString *text, const rt_run *run, const rt_value *value, size_t width)
{
    if (!is_row_of_numbers(value)) {
        rt_say_value(text, run, value, width);
        return;
    }
    g_autoptr(GString) row = g_string_new(value->items[0]->text);
    for (unsigned i = 1; i < value->length && row->len <= width; i++)
        g_string_append(g_string_append_c(row, ','), value->items[i]->text);
    rt_text_append_clipped(text, row->str, width);
}

char *rt_answer_for(const rt_run *run, const rt_value *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_say_by_hand(text, run, value, RT_VALUE_WIDTH);
    bool fair = rt_text_width(text->str) <= RT_LONGEST_ANSWER && can_be_worked_out(value);
    return fair ? g_strdup(text->str) : NULL;
}

const rt_value *rt_asked_result(const rt_frame *frame)
{
    return frame->ending == RT_RETURNED ? frame->result : NULL;
}

/* Every sheet of a class gets as many hints, in different places. */
static void give_hints(rt_graph *graph, unsigned kind, GRand *chance)
{
    g_autoptr(GPtrArray) blank = g_ptr_array_new();
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        bool shows = kind != RT_BLANK_ORDER || node->action_count > 0;
        if (node->kind == RT_NODE_FRAME && node->blank & kind && shows)
            g_ptr_array_add(blank, node);
    }
    for (guint hints = (blank->len + 1) / FRAMES_A_HINT; hints > 0; hints--) {
        guint chosen = (guint)g_rand_int_range(chance, 0, (gint32)blank->len);
        ((rt_node *)g_ptr_array_remove_index(blank, chosen))->blank &= ~kind;
    }
}

void rt_widen_room(const char **room, const char *text)
{
    if (text && (!*room || rt_text_width(text) > rt_text_width(*room)))
        *room = text;
}

/* Lists often shrink on the way down, and one size for all would not fit the page. */
static void make_room(rt_graph *graph, rt_rooms *rooms, const rt_node *node, unsigned place,
                      const rt_value *value)
{
    const rt_run *run = &graph->trace->run;
    char *answer = value ? rt_answer_for(run, value) : NULL;
    if (!answer)
        return;
    g_ptr_array_add(graph->owned, answer);
    unsigned deepest = value->kind == RT_LIST ? node->level : graph->levels;
    /* Any column's name must fit, or the blank's size would give the answer away. */
    const rt_plugin *plugin = value->kind == RT_STRING ? graph->trace->plugin : NULL;
    for (unsigned level = 1; level <= deepest; level++) {
        rt_widen_room(&rooms[level].texts[place], answer);
        for (unsigned column = 0; plugin && column < plugin->columns; column++)
            rt_widen_room(&rooms[level].texts[place], plugin->column_name(run, column));
    }
}

static const rt_rooms *rooms_for(rt_graph *graph)
{
    rt_rooms *rooms = g_new0(rt_rooms, graph->levels + 1);
    g_ptr_array_add(graph->owned, rooms);
    for (size_t i = 2; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->fold)
            continue;
        for (unsigned place = 0; place < MIN(node->frame.site->arity, RT_MOST_ASKED); place++)
            make_room(graph, rooms, node, place, node->frame.args[place]);
        make_room(graph, rooms, node, RT_RESULT_PLACE, rt_asked_result(&node->frame));
    }
    return rooms;
}

void rt_graph_blank(rt_graph *graph, const rt_selection *selection, unsigned kinds, bool answered,
                    GRand *chance)
{
    unsigned all = kinds | (kinds & RT_BLANK_BINDINGS ? RT_BLANK_RESULT : 0);
    for (size_t i = 2; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        /* A root's arguments come from outside the tree, perhaps from the keyboard. */
        node->blank = node->level == 1 ? all & ~(unsigned)RT_BLANK_BINDINGS : all;
    }
    for (unsigned kind = RT_BLANK_BINDINGS; kind <= RT_BLANK_ORDER; kind *= 2)
        give_hints(graph, kind, chance);

    rt_blanks *blanks = g_new(rt_blanks, 1);
    *blanks = (rt_blanks){
        .kinds = kinds,
        .answered = answered,
        .last_frame = rt_count_text(selection->before.frames + selection->size.frames),
        .last_order = rt_count_text(selection->before.actions + selection->size.actions),
        .rooms = rooms_for(graph),
    };
    g_ptr_array_add(graph->owned, blanks);
    graph->blanks = blanks;
}
