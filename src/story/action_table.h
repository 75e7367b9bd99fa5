/* The table of a run's actions. A puzzle brings its own columns for its moves. */
#ifndef RT_STORY_ACTION_TABLE_H
#define RT_STORY_ACTION_TABLE_H

#include "base/count.h"
#include "story/document.h"
#include "story/selection.h"
#include "trace/trace.h"

enum { RT_MOST_COLUMNS = 16 };

typedef struct {
    rt_document *document;
    const rt_run *run;
    bool for_people, measuring;
    rt_count rows;
    rt_column columns[RT_MOST_COLUMNS];
    size_t column_count;
    GString *text, *call;
    void *state; /* the form's own, zeroed before each part of the table */
} rt_action_table;

typedef struct rt_table_form {
    size_t state_size;
    /* Gives each the width that no cell can pass, for tables too long to measure. */
    void (*name_columns)(rt_action_table *table);
    void (*add_event)(rt_action_table *table, const rt_event *event);
    /* For people: a row for the position before the first action, and what follows the table.
     * Either may be NULL. */
    void (*add_start)(rt_action_table *table, const rt_position *position, rt_count first_action);
    void (*add_ending)(rt_document *document, const rt_trace *trace, rt_count last_event);
} rt_table_form;

/* For people it has a heading, a start and an ending; otherwise just rows. */
void rt_write_action_table(rt_document *document, const rt_trace *trace, const rt_options *options,
                           const rt_selection *selection, bool for_people);

void rt_table_add_row(rt_action_table *table, const char *const *cells, bool strong);

/* The column of frames' numbers. */
rt_column rt_frame_column(const rt_action_table *table);

/* The count's digits, in the buffer. */
static inline const char *rt_digits_in(rt_digits *buffer, rt_count count)
{
    char *end = buffer->text + sizeof buffer->text - 1;
    *end = '\0';
    return rt_count_before(end, count);
}

/* Appends an ordered event in words: its action, or "fib(2) returns 1". */
void rt_say_ordered(GString *text, const rt_run *run, const rt_event *event);

/* The event of the action before the first listed one, and that of the last listed one. */
rt_count rt_listing_start(const rt_trace *trace, const rt_selection *selection);
rt_count rt_listing_end(const rt_trace *trace, const rt_selection *selection);

#endif
