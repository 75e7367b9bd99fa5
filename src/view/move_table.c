/* The table of a run's moves, or of its other actions. Rows stream, so memory stays constant. */
#include "view/move_table.h"

#include "base/count.h"
#include "view/peg_cell.h"
#include "view/story.h"

enum { MOVE, DISK, FROM, TO, FRAME, FIRST_PEG, NOTE = FIRST_PEG + RT_PEG_COUNT, MOST_COLUMNS };
enum { ORDER, TEXT, ITS_FRAME, CALL, OTHER_COLUMNS };

/* Longer tables are not walked twice to measure them. */
enum { MOST_MEASURED = 5000, WIDEST_MEASURED = 200, PROGRESS_ROWS = 1 << 18 };

/* On paper, taller towers have their runs of disks written as ranges, and are not drawn. */
enum { TALLEST_LISTED = 8, TALLEST_DRAWN = 24 };

typedef struct {
    rt_document *document;
    const rt_run *run;
    bool for_people, measuring;
    rt_count rows;
    rt_column columns[MOST_COLUMNS];
    size_t column_count;
    rt_peg_cell pegs[RT_PEG_COUNT];
    GString *text, *call;
} table;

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

void rt_say_ordered(GString *text, const rt_run *run, const rt_event *event)
{
    const rt_frame *frame = event->frame;
    if (event->action) {
        rt_say_action(text, run, event->action);
        return;
    }
    rt_say_call(text, run, frame, RT_VALUE_WIDTH);
    g_string_append(text, frame->ending == RT_RAISED ? " is ended by" : " returns");
    if (frame->result)
        rt_say_value(g_string_append_c(text, ' '), run, frame->result, RT_VALUE_WIDTH);
}

rt_pegs rt_listing_start(const rt_trace *trace, const rt_selection *selection)
{
    return rt_trace_pegs_at(trace, rt_trace_find_action(trace, selection->first_action - 1));
}

rt_pegs rt_listing_end(const rt_trace *trace, const rt_selection *selection)
{
    rt_count last = selection->first_action + selection->action_count - 1;
    return rt_trace_pegs_at(trace, rt_trace_find_action(trace, last));
}

static void add_row(table *t, const char *const *cells, bool strong)
{
    if (!t->measuring) {
        rt_document_row(t->document, cells, strong);
        return;
    }
    for (size_t i = 0; i < t->column_count; i++)
        t->columns[i].width =
            MAX(t->columns[i].width, MIN(rt_text_width(cells[i]), WIDEST_MEASURED));
}

/* Without `pegs` their cells stay empty. */
static void add_position(table *t, const char **cells, const rt_pegs *pegs)
{
    bool ranges = t->document->writer->on_paper && t->run->puzzle->disks > TALLEST_LISTED;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *disks =
            pegs ? (ranges ? rt_peg_cell_ranges : rt_peg_cell_update)(&t->pegs[peg], pegs, peg)
                 : "";
        cells[FIRST_PEG + peg] = *disks || !t->for_people || !pegs ? disks : "-";
    }
    add_row(t, cells, *cells[NOTE] != '\0');
}

static const char *digits_in(rt_digits *buffer, rt_count count)
{
    char *end = buffer->text + sizeof buffer->text - 1;
    *end = '\0';
    return rt_count_before(end, count);
}

static void add_move(table *t, const rt_event *event)
{
    const rt_action *action = event->action;
    const char *const *names = t->run->puzzle->names;
    bool followed = rt_pegs_follow(t->run, event->order);
    if (t->for_people)
        g_string_truncate(t->text, 0);
    if (t->for_people && action->fault)
        g_string_printf(t->text, "illegal: %s", action->fault);
    else if (t->for_people && followed)
        say_milestone(t->text, t->run, event);
    rt_digits order, disk, frame;
    const char *cells[MOST_COLUMNS] = {
        [MOVE] = digits_in(&order, event->order),
        [DISK] = action->move.disk ? digits_in(&disk, action->move.disk) : "",
        [FROM] = names[action->move.from],
        [TO] = names[action->move.to],
        [FRAME] = digits_in(&frame, event->frame->number),
        [NOTE] = t->text->str};
    add_position(t, cells, followed ? event->pegs : NULL);
}

static void add_other(table *t, const rt_event *event)
{
    rt_say_ordered(g_string_truncate(t->text, 0), t->run, event);
    rt_say_call(g_string_truncate(t->call, 0), t->run, event->frame, RT_VALUE_WIDTH);
    rt_digits order, frame;
    const char *cells[MOST_COLUMNS] = {[ORDER] = digits_in(&order, event->order),
                                       [TEXT] = t->text->str,
                                       [ITS_FRAME] = digits_in(&frame, event->frame->number),
                                       [CALL] = t->call->str};
    add_row(t, cells, false);
}

static rt_next add_event(const rt_event *event, void *data)
{
    table *t = data;
    rt_document *document = t->document;
    if (t->run->puzzle)
        add_move(t, event);
    else
        add_other(t, event);
    if (document->rows % PROGRESS_ROWS == PROGRESS_ROWS - 1)
        rt_progress(document->out, document->rows, t->rows);
    return document->out->failed ? RT_STOP : RT_GO_ON;
}

static void add_rows(table *t, const rt_trace *trace, const rt_window *parts, size_t count,
                     const rt_selection *selection)
{
    for (size_t i = 0; i < count; i++) {
        const char *cells[MOST_COLUMNS] = {i > 0 ? "…" : "start", "", "", "", "", "", "", "", ""};
        memset(t->pegs, 0, sizeof t->pegs);
        if (t->for_people && i > 0) {
            add_row(t, cells, false);
        } else if (t->for_people && t->run->puzzle) {
            rt_pegs start = rt_listing_start(trace, selection);
            cells[MOVE] = selection->first_action == 1 ? "start" : "before";
            add_position(t, cells,
                         rt_pegs_follow(t->run, selection->first_action - 1) ? &start : NULL);
        }
        rt_trace_walk(trace, (rt_window){parts[i].first, parts[i].last, true}, add_event, t);
    }
}

/* The widths are those that no cell can pass, for tables too long to measure. */
static void name_columns(table *t)
{
    const rt_run *run = t->run;
    const rt_puzzle *puzzle = run->puzzle;
    bool people = t->for_people;
    rt_column *c = t->columns;
    size_t order = strlen(rt_count_text(run->total.actions).text);
    rt_column frame = {people ? "Frame" : "frame", strlen(rt_count_text(run->total.frames).text),
                       true, true};
    if (!puzzle) {
        c[ORDER] = (rt_column){people ? "Order" : "move", order, true, !people};
        c[TEXT] = (rt_column){people ? "What happens" : "text", RT_VALUE_WIDTH, false, false};
        c[ITS_FRAME] = frame;
        c[CALL] = (rt_column){people ? "Call" : "call", 0, false, false};
        t->column_count = run->returns_are_actions && people ? CALL : OTHER_COLUMNS;
        return;
    }
    rt_pegs tower = rt_pegs_tower(puzzle->disks, 0);
    size_t full = strlen(rt_peg_cell_update(&(rt_peg_cell){0}, &tower, 0)), name = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        c[FIRST_PEG + peg] = (rt_column){puzzle->names[peg], full, false, true};
        name = MAX(name, rt_text_width(puzzle->names[peg]));
    }
    c[MOVE] = (rt_column){people ? "Move" : "move", MAX(order, strlen("before")), true, !people};
    c[DISK] = (rt_column){people ? "Disk" : "disk", 0, true, true};
    c[FROM] = (rt_column){people ? "From" : "from", name, false, false};
    c[TO] = (rt_column){people ? "To" : "to", name, false, false};
    c[FRAME] = frame;
    c[NOTE] = (rt_column){"Milestone", 0, false, false};
    t->column_count = people ? MOST_COLUMNS : NOTE;
}

static void add_ending(rt_document *document, const rt_trace *trace, const rt_selection *selection,
                       rt_count left_out)
{
    const rt_run *run = &trace->run;
    rt_count last = selection->first_action + selection->action_count - 1;
    if (left_out)
        rt_document_paragraph(document, "%s %s%s in the middle are left out.",
                              rt_count_grouped(left_out).text, run->action_word,
                              rt_plural(left_out));
    if (run->diagnosis)
        rt_document_paragraph(document, "%s", run->diagnosis);
    if (!run->puzzle)
        return;
    g_autofree char *caption = rt_tell_pegs(trace, rt_trace_find_action(trace, last));
    rt_pegs pegs = rt_listing_end(trace, selection);
    if (document->writer->on_paper && run->puzzle->disks > TALLEST_DRAWN) {
        g_autofree char *disks = rt_pegs_text(&pegs, run->puzzle);
        rt_document_paragraph(document, "%s: %s.", caption, disks);
        return;
    }
    rt_document_paragraph(document, "%s:", caption);

    g_autofree char *drawing = rt_pegs_drawing(&pegs, run->puzzle);
    rt_document_verbatim(document, NULL, drawing);
}

void rt_move_table(rt_document *document, const rt_trace *trace, const rt_options *options,
                   const rt_selection *selection, bool for_people)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) call = g_string_new(NULL);
    rt_window parts[2];
    rt_count left_out = 0;
    size_t count = rt_listing_parts(trace, options, selection, parts, &left_out);
    table t = {.document = document,
               .run = &trace->run,
               .for_people = for_people,
               .rows = selection->action_count - left_out,
               .text = text,
               .call = call};
    name_columns(&t);
    if (for_people && t.rows <= MOST_MEASURED) {
        for (size_t i = 0; i < t.column_count; i++)
            t.columns[i].width = 0;
        t.measuring = true;
        add_rows(&t, trace, parts, count, selection);
        t.measuring = false;
    }

    g_autofree char *heading = rt_tell_heading(trace);
    rt_document_heading(document, 1, heading);
    rt_document_begin_table(document, t.columns, t.column_count);
    add_rows(&t, trace, parts, count, selection);
    rt_document_end_table(document);
    add_ending(document, trace, selection, left_out);
}
