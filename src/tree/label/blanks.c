/* Chooses the blanks of a worksheet's tree, and the room for each. */
#include "tree/label/blanks.h"

#include "base/text.h"

enum { FRAMES_A_HINT = 5 };

unsigned rt_possible_blanks(const rt_run *run)
{
    if (run->code_lines > 0)
        return RT_BLANK_BINDINGS | RT_BLANK_FRAMES | RT_BLANK_ORDER;
    /* The tree's shape alone tells the order of calling and of returning. */
    return RT_BLANK_FRAMES | (run->returns_are_actions ? RT_BLANK_ORDER : 0);
}

/* Every sheet of a class gets as many hints, in different places. A frame that showed both its
 * numbers would answer a row of the table. */
static void give_hints(rt_graph *graph, unsigned kind, unsigned kinds, GRand *chance)
{
    guint count = 0;
    g_autoptr(GPtrArray) blank = g_ptr_array_new();
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        bool shows = kind != RT_BLANK_ORDER || node->action_count > 0;
        if (node->kind != RT_NODE_FRAME || !(node->blank & kind) || !shows)
            continue;
        count++;
        if (kind != RT_BLANK_ORDER || !(kinds & ~node->blank & RT_BLANK_FRAMES))
            g_ptr_array_add(blank, node);
    }
    for (guint hints = MIN((count + 1) / FRAMES_A_HINT, blank->len); hints > 0; hints--) {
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
                      const rt_asking *asking, const rt_asked_value *entry)
{
    const rt_value *value = entry->value;
    const rt_run *run = &graph->trace->run;
    char *answer = rt_answer_for(asking, entry);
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

static const rt_rooms *rooms_for(rt_graph *graph, const rt_asking *asking)
{
    rt_rooms *rooms = g_new0(rt_rooms, graph->levels + 1);
    g_ptr_array_add(graph->owned, rooms);
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->fold)
            continue;
        rt_asked_values entries = rt_values_asked(asking, &node->frame);
        for (unsigned place = 0; i > 1 && place < entries.count; place++)
            make_room(graph, rooms, node, place, asking, &entries.at[place]);
        rt_value part;
        rt_asked_value outcome = rt_outcome_of(asking, &node->frame, &part);
        make_room(graph, rooms, node, RT_RESULT_PLACE, asking, &outcome);
    }
    return rooms;
}

void rt_graph_blank(rt_graph *graph, const rt_selection *selection, const rt_asking *asking,
                    unsigned kinds, bool answered, GRand *chance)
{
    unsigned all = kinds | (kinds & RT_BLANK_BINDINGS ? RT_BLANK_RESULT : 0);
    rt_graph_node(graph, 1)->blank = all & RT_BLANK_RESULT;
    for (size_t i = 2; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        /* A root's arguments come from outside the tree, perhaps from the keyboard. */
        node->blank = node->level == 1 ? all & ~(unsigned)RT_BLANK_BINDINGS : all;
    }
    for (unsigned kind = RT_BLANK_BINDINGS; kind <= RT_BLANK_ORDER; kind *= 2)
        give_hints(graph, kind, kinds, chance);

    rt_blanks *blanks = g_new(rt_blanks, 1);
    *blanks = (rt_blanks){
        .asking = asking,
        .kinds = kinds,
        .answered = answered,
        .last_frame = rt_count_text(selection->before.frames + selection->size.frames),
        .last_order = rt_count_text(selection->before.actions + selection->size.actions),
        .rooms = rooms_for(graph, asking),
    };
    g_ptr_array_add(graph->owned, blanks);
    graph->blanks = blanks;
}
