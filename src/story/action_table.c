/* The table of a run's actions. Rows stream, so memory stays constant. */
#include "story/action_table.h"

#include "story/story.h"

enum { ORDER, TEXT, FRAME, CALL, COLUMNS };

/* Longer tables are not walked twice to measure them. */
enum { MOST_MEASURED = 5000, WIDEST_MEASURED = 200, PROGRESS_ROWS = 1 << 18 };

void rt_say_ordered(GString *text, const rt_run *run, const rt_event *event)
{
    const rt_frame *frame = event->frame;
    if (event->action) {
        rt_say_action(text, run, event->action);
        return;
    }
    rt_say_call(text, run, frame, RT_VALUE_WIDTH);
    rt_say_outcome(text, run, frame, false);
}

rt_count rt_listing_start(const rt_trace *trace, const rt_selection *selection)
{
    return rt_trace_find_action(trace, selection->first_action - 1);
}

rt_count rt_listing_end(const rt_trace *trace, const rt_selection *selection)
{
    return rt_trace_find_action(trace, selection->first_action + selection->action_count - 1);
}

void rt_table_add_row(rt_action_table *t, const char *const *cells, bool strong)
{
    if (!t->measuring) {
        rt_document_row(t->document, cells, strong);
        return;
    }
    for (size_t i = 0; i < t->column_count; i++)
        t->columns[i].width =
            MAX(t->columns[i].width, MIN(rt_text_width(cells[i]), WIDEST_MEASURED));
}

rt_column rt_frame_column(const rt_action_table *t)
{
    return (rt_column){t->for_people ? "Frame" : "frame",
                       strlen(rt_count_text(t->run->total.frames).text), true, true};
}

static void name_columns(rt_action_table *t)
{
    bool people = t->for_people;
    rt_column *c = t->columns;
    size_t order = strlen(rt_count_text(t->run->total.actions).text);
    c[ORDER] = (rt_column){people ? "Order" : "move", order, true, !people};
    c[TEXT] = (rt_column){people ? "What happens" : "text", RT_VALUE_WIDTH, false, false};
    c[FRAME] = rt_frame_column(t);
    c[CALL] = (rt_column){people ? "Call" : "call", 0, false, false};
    t->column_count = t->run->returns_are_actions && people ? CALL : COLUMNS;
}

static void add_action(rt_action_table *t, const rt_event *event)
{
    rt_say_ordered(g_string_truncate(t->text, 0), t->run, event);
    rt_say_call(g_string_truncate(t->call, 0), t->run, event->frame, RT_VALUE_WIDTH);
    rt_digits order, frame;
    const char *cells[COLUMNS] = {[ORDER] = rt_digits_in(&order, event->order),
                                  [TEXT] = t->text->str,
                                  [FRAME] = rt_digits_in(&frame, event->frame->number),
                                  [CALL] = t->call->str};
    rt_table_add_row(t, cells, false);
}

static const rt_table_form *form_of(const rt_run *run)
{
    static const rt_table_form plain = {.name_columns = name_columns, .add_event = add_action};
    return rt_plugin_of(run) ? rt_plugin_of(run)->table : &plain;
}

static rt_next add_event(const rt_event *event, void *data)
{
    rt_action_table *t = data;
    rt_document *document = t->document;
    form_of(t->run)->add_event(t, event);
    if (document->rows % PROGRESS_ROWS == PROGRESS_ROWS - 1)
        rt_progress(document->out, document->rows, t->rows);
    return document->out->failed ? RT_STOP : RT_GO_ON;
}

static void add_gap(rt_action_table *t)
{
    const char *cells[RT_MOST_COLUMNS];
    for (size_t i = 0; i < RT_MOST_COLUMNS; i++)
        cells[i] = i == 0 ? "…" : "";
    rt_table_add_row(t, cells, false);
}

static void add_rows(rt_action_table *t, const rt_trace *trace, const rt_window *parts,
                     size_t count, const rt_selection *selection)
{
    const rt_table_form *form = form_of(t->run);
    rt_position start = rt_position_at(trace, rt_listing_start(trace, selection));
    for (size_t i = 0; i < count; i++) {
        g_autofree void *state = g_malloc0(form->state_size);
        t->state = state;
        if (t->for_people && i > 0)
            add_gap(t);
        else if (t->for_people && form->add_start)
            form->add_start(t, &start, selection->first_action);
        rt_trace_walk(trace, (rt_window){parts[i].first, parts[i].last, true}, add_event, t);
    }
}

static void add_ending(rt_document *document, const rt_trace *trace, const rt_selection *selection,
                       rt_count left_out)
{
    const rt_run *run = &trace->run;
    if (left_out)
        rt_document_paragraph(document, "%s %s%s in the middle are left out.",
                              rt_count_grouped(left_out).text, run->action_word,
                              rt_plural(left_out));
    if (run->diagnosis)
        rt_document_paragraph(document, "%s", run->diagnosis);
    const rt_table_form *form = form_of(run);
    if (form->add_ending)
        form->add_ending(document, trace, rt_listing_end(trace, selection));
}

void rt_write_action_table(rt_document *document, const rt_trace *trace, const rt_options *options,
                           const rt_selection *selection, bool for_people)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) call = g_string_new(NULL);
    rt_window parts[2];
    rt_count left_out = 0;
    size_t count = rt_listing_parts(trace, options, selection, parts, &left_out);
    rt_action_table t = {.document = document,
                         .run = &trace->run,
                         .for_people = for_people,
                         .rows = selection->action_count - left_out,
                         .text = text,
                         .call = call};
    form_of(t.run)->name_columns(&t);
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
