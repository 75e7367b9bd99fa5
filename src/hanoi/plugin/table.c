/* The move table: a column for each peg, the milestones, and the final pegs. */
#include "hanoi/plugin/plugin.h"

#include "hanoi/plugin/peg_cell.h"
#include "story/action_table.h"
#include "story/story.h"

enum { MOVE, DISK, FROM, TO, FRAME, FIRST_PEG, NOTE = FIRST_PEG + RT_PEG_COUNT, COLUMNS };

/* On paper, taller towers have their runs of disks written as ranges, and are not drawn. */
enum { TALLEST_LISTED = 8, TALLEST_DRAWN = 24 };

static void name_columns(rt_action_table *t)
{
    const rt_puzzle *puzzle = t->run->puzzle;
    bool people = t->for_people;
    rt_column *c = t->columns;
    rt_pegs tower = rt_pegs_tower(puzzle->disks, 0);
    size_t order = strlen(rt_count_text(t->run->total.actions).text);
    size_t full = strlen(rt_peg_cell_update(&(rt_peg_cell){0}, &tower, 0)), name = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        c[FIRST_PEG + peg] = (rt_column){puzzle->names[peg], full, false, true};
        name = MAX(name, rt_text_width(puzzle->names[peg]));
    }
    c[MOVE] = (rt_column){people ? "Move" : "move", MAX(order, strlen("before")), true, !people};
    c[DISK] = (rt_column){people ? "Disk" : "disk", 0, true, true};
    c[FROM] = (rt_column){people ? "From" : "from", name, false, false};
    c[TO] = (rt_column){people ? "To" : "to", name, false, false};
    c[FRAME] = rt_frame_column(t);
    c[NOTE] = (rt_column){"Milestone", 0, false, false};
    t->column_count = people ? COLUMNS : NOTE;
}

static void say_milestone(GString *text, const rt_run *run, const rt_event *event)
{
    const rt_puzzle *puzzle = run->puzzle;
    const rt_move *move = &event->action->move;
    bool simple = puzzle->rule == RT_RULE_SIMPLE, largest = move->disk == puzzle->disks;
    if (largest || (simple && move->disk + 1 == puzzle->disks))
        g_string_append_printf(text, "disk %u to %s", move->disk, puzzle->names[move->to]);
    if (largest && 2 * event->order == run->total.actions + 1)
        g_string_append(text, ", the midpoint");
    if (event->order == run->total.actions)
        g_string_append(text, text->len > 0 ? ", the last move" : "the last move");
}

/* Without `pegs` their cells stay empty. */
static void add_position(rt_action_table *t, const char **cells, const rt_pegs *pegs)
{
    rt_peg_cell *peg_cells = t->state;
    bool ranges = t->document->writer->on_paper && t->run->puzzle->disks > TALLEST_LISTED;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *disks =
            pegs ? (ranges ? rt_peg_cell_ranges : rt_peg_cell_update)(&peg_cells[peg], pegs, peg)
                 : "";
        cells[FIRST_PEG + peg] = *disks || !t->for_people || !pegs ? disks : "-";
    }
    rt_table_add_row(t, cells, *cells[NOTE] != '\0');
}

static void add_start(rt_action_table *t, const rt_position *position, rt_count first_action)
{
    const char *cells[COLUMNS] = {
        first_action == 1 ? "start" : "before", "", "", "", "", [NOTE] = ""};
    add_position(t, cells, rt_position_is_known(t->run, first_action - 1) ? &position->pegs : NULL);
}

static void add_move(rt_action_table *t, const rt_event *event)
{
    const rt_action *action = event->action;
    const char *const *names = t->run->puzzle->names;
    bool followed = rt_position_is_known(t->run, event->order);
    if (t->for_people)
        g_string_truncate(t->text, 0);
    if (t->for_people && action->fault)
        g_string_printf(t->text, "illegal: %s", action->fault);
    else if (t->for_people && followed)
        say_milestone(t->text, t->run, event);
    rt_digits order, disk, frame;
    const char *cells[COLUMNS] = {
        [MOVE] = rt_digits_in(&order, event->order),
        [DISK] = action->move.disk ? rt_digits_in(&disk, action->move.disk) : "",
        [FROM] = names[action->move.from],
        [TO] = names[action->move.to],
        [FRAME] = rt_digits_in(&frame, event->frame->number),
        [NOTE] = t->text->str};
    add_position(t, cells, followed ? event->pegs : NULL);
}

static void add_final_pegs(rt_document *document, const rt_trace *trace, rt_count last_event)
{
    if (document->writer->on_paper && trace->run.puzzle->disks > TALLEST_DRAWN) {
        g_autofree char *position = rt_tell_position(trace, last_event, false);
        rt_document_paragraph(document, "%s.", position);
        return;
    }
    rt_pegs pegs = rt_trace_pegs_at(trace, last_event);
    g_autofree char *caption = rt_tell_pegs(trace, last_event);
    g_autofree char *drawing = rt_pegs_drawing(&pegs, trace->run.puzzle);
    rt_document_paragraph(document, "%s:", caption);
    rt_document_verbatim(document, NULL, drawing);
}

const rt_table_form rt_move_table = {sizeof(rt_peg_cell[RT_PEG_COUNT]), name_columns, add_move,
                                     add_start, add_final_pegs};
