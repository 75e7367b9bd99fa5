/* The move table around the latest move; for other subjects, their actions. */
#include "terminal/panels.h"
#include "terminal/table.h"

typedef struct {
    const moment *moment;
    table *table;
    rt_count last; /* the order of the last row */
    int name_room; /* for the two pegs of a move */
} listing;

static rt_next add_row(const rt_event *event, void *data)
{
    const listing *l = data;
    const moment *m = l->moment;
    bool to_come = event->order > m->actions_done;
    style s = to_come ? FAINT : event->action && event->action->fault ? FAULT : PLAIN;
    if (event->index == m->place->index)
        table_light_next_row(l->table);
    table_count(l->table, to_come ? FAINT : ACCENT, event->order);
    if (m->run->puzzle && event->action) {
        unsigned disk = event->action->move.disk;
        table_take(l->table, s, g_strdup(disk ? rt_count_text(disk).text : "?"));
        table_take(l->table, s, pegs_of_move(m->run->puzzle, event->action->move, l->name_room));
    } else {
        table_take(l->table, s,
                   event->action ? g_strdup(event->action->text)
                                 : rt_tell_outcome(m->place->trace, event->frame));
    }
    table_count(l->table, to_come ? FAINT : FRAME_NUMBER, event->frame->number);
    return event->order < l->last ? RT_GO_ON : RT_STOP;
}

static void add_columns(table *t, const rt_run *run)
{
    bool of_moves = run->puzzle && !run->returns_are_actions;
    table_count_column(t, of_moves ? "move" : "order", run->total.actions);
    if (of_moves)
        table_count_column(t, "disk", run->puzzle->disks);
    table_text_column(t, of_moves ? "pegs" : "what happens");
    table_count_column(t, "frame", run->total.frames);
}

void draw_actions(const moment *m, area a)
{
    enum { OTHER_COLUMNS = 19, LEAST_NAME_ROOM = 6 };
    a = put_heading(a, "%ss", m->run->action_word);
    rt_count before = m->place->part.before.actions, total = m->place->part.size.actions;
    if (total == 0) {
        put_wrapped(a, FAINT, "There are none.");
        return;
    }
    g_auto(table) t = table_new();
    add_columns(&t, m->run);
    int rows = a.height - 1;
    rt_count latest = m->actions_done > before ? m->actions_done - before - 1 : 0;
    rt_count above = first_in_view(latest, total, rows);
    listing l = {m, &t, before + MIN(total, above + (unsigned)rows),
                 MAX(LEAST_NAME_ROOM, a.width - OTHER_COLUMNS)};
    rt_window window = {.first = rt_trace_find_action(m->place->trace, before + above + 1),
                        .actions_only = true};
    rt_trace_walk(m->place->trace, window, add_row, &l);
    table_draw(&t, a);
}
