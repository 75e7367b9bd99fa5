/* A worksheet's table to finish: the moves, or whatever else the run does in order. */
#include "worksheet/exercise.h"

#include "base/text.h"
#include "story/story.h"

/* A longer run teaches no more, so only its start is asked for. */
enum { MOST_ROWS = 32, ROWS_OF_A_LONG_RUN = 16, LONGEST_ACTION = 56 };

typedef struct {
    rt_exercise *exercise;
    rt_exercise_table *table;
    const rt_run *run;
    size_t rows;
    bool has_values;
} tabulator;

static void make_room(tabulator *t, size_t column, const char *text)
{
    rt_widen_room(&t->table->rooms[column], rt_exercise_text(t->exercise, "%s", text));
}

/* The first row is a model. */
static void add_cell(tabulator *t, const char *text, bool asked)
{
    GArray *cells = t->table->cells;
    make_room(t, cells->len % t->table->columns, text);
    rt_field cell = asked && cells->len >= t->table->columns
                        ? rt_exercise_blank(t->exercise, NULL, text, "")
                        : (rt_field){.text = rt_exercise_text(t->exercise, "%s", text)};
    g_array_append_val(cells, cell);
}

static void add_move(tabulator *t, const rt_move *move)
{
    add_cell(t, move->disk ? rt_count_text(move->disk).text : "–", move->disk);
    add_cell(t, t->run->puzzle->names[move->from], true);
    add_cell(t, t->run->puzzle->names[move->to], true);
}

static void add_action(tabulator *t, const char *action)
{
    g_autofree char *text = rt_text_clipped(action, LONGEST_ACTION);
    add_cell(t, text, rt_text_width(action) <= LONGEST_ACTION);
}

static void add_result(tabulator *t, const rt_frame *frame)
{
    const rt_value *result = rt_asked_result(frame);
    g_autofree char *answer = result ? rt_answer_for(t->run, result) : NULL;
    bool on_model = t->exercise->kinds & RT_BLANK_BINDINGS &&
                    frame->before.events == t->exercise->selection->before.events;
    add_cell(t, answer ? answer : "–", answer && !on_model);
}

static rt_next add_row(const rt_event *event, void *data)
{
    tabulator *t = data;
    add_cell(t, rt_count_text(event->order).text, false);
    add_cell(t, rt_count_text(event->frame->number).text, true);
    if (event->action && t->run->puzzle)
        add_move(t, &event->action->move);
    else if (event->action)
        add_action(t, event->action->text);
    else if (t->has_values)
        add_result(t, event->frame);
    return t->table->cells->len < t->rows * t->table->columns ? RT_GO_ON : RT_STOP;
}

static void add_column(tabulator *t, const char *name, const char *room)
{
    t->table->names[t->table->columns] = name;
    make_room(t, t->table->columns++, room);
}

static void add_peg_column(tabulator *t, const char *name)
{
    add_column(t, name, "");
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        make_room(t, t->table->columns - 1, t->run->puzzle->names[peg]);
}

static void add_columns(tabulator *t)
{
    const rt_selection *selection = t->exercise->selection;
    add_column(t, t->run->action_word, "");
    add_column(t, "frame", rt_count_text(selection->before.frames + selection->size.frames).text);
    if (t->run->returns_are_actions) {
        if (t->has_values)
            add_column(t, "value", "000");
    } else if (t->run->puzzle) {
        add_column(t, "disk", rt_count_text(t->run->puzzle->disks).text);
        add_peg_column(t, "from");
        add_peg_column(t, "to");
    } else {
        add_column(t, "what it is", "");
    }
}

void rt_exercise_tabulate(rt_exercise *exercise)
{
    const rt_run *run = &exercise->trace->run;
    rt_count total = exercise->selection->size.actions;
    if (total < 2 || !(rt_possible_blanks(run) & RT_BLANK_ORDER))
        return;
    tabulator t = {exercise, &exercise->table, run,
                   total > MOST_ROWS ? ROWS_OF_A_LONG_RUN : (size_t)total,
                   exercise->has_results && run->code_lines > 0};
    t.table->heading = rt_exercise_text(exercise, "The %ss", run->action_word);
    t.table->task =
        t.rows < total
            ? rt_exercise_text(exercise, "Finish the table of the first %zu %ss, in order.", t.rows,
                               run->action_word)
            : rt_exercise_text(exercise, "Finish the table of all the %ss, in order.",
                               run->action_word);
    if (run->puzzle)
        t.table->task = rt_exercise_text(exercise, "%s Disk 1 is the smallest.", t.table->task);
    add_columns(&t);

    rt_window window = exercise->selection->scope;
    window.actions_only = true;
    rt_trace_walk(exercise->trace, window, add_row, &t);
}
