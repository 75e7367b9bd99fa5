/* The move table around the latest move; for other subjects, their actions. */
#include "terminal/panels.h"
#include "terminal/table.h"

typedef struct {
    const moment *moment;
    table *table;
    rt_count last; /* the order of the last row */
    int name_room; /* for the two places of a move */
} listing;

static char *outcome_of(const moment *m, const rt_frame *frame)
{
    g_autofree char *call = tell_call(m, frame, (call_style){.detail = IN_BRIEF});
    g_autofree char *result = tell_result(m, frame);
    return g_strjoin(" ", call, result, NULL);
}

static rt_next add_row(const rt_event *event, void *data)
{
    const listing *l = data;
    const moment *m = l->moment;
    bool to_come = event->order > m->step->done;
    style s = to_come ? FAINT : event->action && event->action->fault ? FAULT : PLAIN;
    if (event->index == m->place->index)
        table_light_next_row(l->table);
    table_count(l->table, to_come ? FAINT : ACCENT, event->order);
    if (m->plugin && event->action) {
        const rt_terminal_plugin *puzzle = m->plugin->terminal;
        unsigned piece = puzzle->piece(event->action);
        table_take(l->table, s, g_strdup(piece ? rt_count_text(piece).text : "?"));
        table_take(l->table, s, puzzle->tell_way(m->run, event->action, l->name_room));
    } else {
        table_take(l->table, s,
                   event->action ? g_strdup(event->action->text) : outcome_of(m, event->frame));
    }
    table_count(l->table, to_come ? FAINT : FRAME_NUMBER, event->frame->number);
    return event->order < l->last ? RT_GO_ON : RT_STOP;
}

static void add_columns(table *t, const moment *m)
{
    const rt_run *run = m->run;
    bool of_moves = m->plugin && !run->returns_are_actions;
    table_count_column(t, of_moves ? "move" : "order", run->total.actions);
    if (of_moves)
        table_count_column(t, m->plugin->terminal->piece_word, m->plugin->pieces(run));
    table_text_column(t, of_moves ? m->plugin->position_word : "what happens");
    table_count_column(t, "frame", run->total.frames);
}

void draw_actions(const moment *m, area a)
{
    enum { OTHER_COLUMNS = 19, /* three counts, the arrow and the gaps */ LEAST_NAME_ROOM = 6 };
    a = put_heading(a, "%ss", m->run->action_word);
    rt_count before = m->place->part.before.actions, total = m->place->part.size.actions;
    if (total == 0) {
        put_wrapped(a, FAINT, "There are none.");
        return;
    }
    g_auto(table) t = table_new();
    add_columns(&t, m);
    int rows = a.height - 1;
    rt_count latest = m->step->done > before ? m->step->done - before - 1 : 0;
    rt_count above = first_in_view(latest, total, rows);
    listing l = {m, &t, before + MIN(total, above + (unsigned)rows),
                 MAX(LEAST_NAME_ROOM, a.width - OTHER_COLUMNS)};
    rt_window window = {.first = rt_trace_find_action(m->place->trace, before + above + 1),
                        .actions_only = true};
    rt_trace_walk(m->place->trace, window, add_row, &l);
    table_draw(&t, a);
}
