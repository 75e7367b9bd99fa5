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
} table_builder;

static void make_room(table_builder *t, size_t column, const char *text)
{
    rt_widen_room(&t->table->rooms[column], rt_exercise_text(t->exercise, "%s", text));
}

static void add_cell(table_builder *t, const char *text, bool blank)
{
    GArray *cells = t->table->cells;
    rt_exercise_cell cell = {
        blank && !t->exercise->answered ? "" : rt_exercise_text(t->exercise, "%s", text), blank};
    make_room(t, cells->len % t->table->columns, text);
    g_array_append_val(cells, cell);
}

/* The first row is filled in, but for a value, which the later returns may just hand on. */
static bool is_example(const table_builder *t)
{
    return t->table->cells->len < t->table->columns;
}

static rt_question *question_about(const table_builder *t, const rt_event *move)
{
    rt_question *question = rt_question_new(t->exercise->trace, move->frame, NULL);
    rt_ask_action(question, move->action);
    return question;
}

static void add_move(table_builder *t, const rt_event *move)
{
    g_autoptr(rt_question) question = question_about(t, move);
    for (guint i = 0; i < question->fields->len; i++) {
        const char *answer = rt_question_field(question, i)->answer;
        add_cell(t, answer ? answer : "–", answer && !is_example(t));
    }
}

static void add_action(table_builder *t, const char *action)
{
    g_autofree char *text = rt_text_clipped(action, LONGEST_ACTION);
    add_cell(t, text, rt_text_width(action) <= LONGEST_ACTION && !is_example(t));
}

static void add_result(table_builder *t, const rt_frame *frame)
{
    const rt_asking *asking = &t->exercise->asking;
    rt_value part;
    rt_asked_value outcome = rt_outcome_of(asking, frame, &part);
    g_autofree char *answer = rt_answer_for(asking, &outcome);
    g_autoptr(GString) given = g_string_new(NULL);
    if (outcome.value)
        rt_say_by_hand(given, asking, &outcome, RT_LONGEST_ANSWER);
    else
        g_string_assign(given, frame->ending == RT_RAISED ? "raises" : "nothing");
    add_cell(t, given->str, answer != NULL);
}

static void add_column(table_builder *t, const char *name, const char *room)
{
    t->table->names[t->table->columns] = rt_exercise_text(t->exercise, "%s", name);
    make_room(t, t->table->columns++, room);
}

static void add_move_columns(table_builder *t, const rt_event *move)
{
    g_autoptr(rt_question) question = question_about(t, move);
    for (guint i = 0; i < question->fields->len; i++)
        add_column(t, rt_question_field(question, i)->label, rt_question_field(question, i)->room);
}

static const char *name_of_outcome(rt_exercise *e)
{
    const rt_datum *changed = e->asking.changed;
    if (!changed)
        return "value";
    return rt_exercise_text(
        e, "%s%s", changed == e->asking.survey->range.list ? "its part of " : "", changed->name);
}

static void add_columns(table_builder *t, const rt_event *first)
{
    const rt_selection *selection = t->exercise->selection;
    add_column(t, t->run->action_word, "");
    add_column(t, "frame", rt_count_text(selection->before.frames + selection->size.frames).text);
    if (first->action && t->exercise->trace->plugin)
        add_move_columns(t, first);
    else if (first->action)
        add_column(t, "what it is", "");
    else
        add_column(t, name_of_outcome(t->exercise), "000");
}

/* It does where a box shows both its numbers. */
static bool tree_tells_frame(const table_builder *t, const rt_event *event)
{
    const rt_exercise *e = t->exercise;
    bool on_model = event->frame->before.events == e->selection->before.events;
    return on_model || !(e->kinds & (RT_BLANK_FRAMES | RT_BLANK_ORDER));
}

static rt_next add_row(const rt_event *event, void *data)
{
    table_builder *t = data;
    if (t->table->columns == 0)
        add_columns(t, event);
    add_cell(t, rt_count_text(event->order).text, false);
    add_cell(t, rt_count_text(event->frame->number).text,
             !is_example(t) && !tree_tells_frame(t, event));
    if (event->action && t->exercise->trace->plugin)
        add_move(t, event);
    else if (event->action)
        add_action(t, event->action->text);
    else
        add_result(t, event->frame);
    return t->table->cells->len < t->rows * t->table->columns ? RT_GO_ON : RT_STOP;
}

static const char *task_of(const table_builder *t, rt_count total)
{
    const rt_plugin *plugin = t->exercise->trace->plugin;
    g_autoptr(GString) task = g_string_new("Finish the table of ");
    if (t->rows < total)
        g_string_append_printf(task, "the first %zu", t->rows);
    else
        g_string_append(task, "all the");
    g_string_append_printf(task, " %ss, in order.", t->run->action_word);
    if (plugin)
        g_string_append_printf(task, " %s", plugin->worksheet->table_hint);
    return rt_exercise_text(t->exercise, "%s", task->str);
}

/* Without values to ask for, a table of returns would only repeat the diamonds. */
static bool has_outcomes(const rt_exercise *e)
{
    rt_count asked = 0;
    for (size_t i = 1; i < e->whole->nodes->len; i++) {
        rt_value part;
        rt_asked_value outcome =
            rt_outcome_of(&e->asking, &rt_graph_node(e->whole, i)->frame, &part);
        g_autofree char *answer = rt_answer_for(&e->asking, &outcome);
        asked += answer != NULL;
    }
    return e->trace->run.code_lines > 0 && 2 * asked >= e->whole->frames;
}

void rt_exercise_tabulate(rt_exercise *exercise)
{
    const rt_run *run = &exercise->trace->run;
    rt_count total = exercise->selection->size.actions;
    if (total < 2 || !(rt_possible_blanks(run) & RT_BLANK_ORDER))
        return;
    if (run->returns_are_actions && !has_outcomes(exercise))
        return;
    table_builder t = {exercise, &exercise->table, run,
                       total > MOST_ROWS ? ROWS_OF_A_LONG_RUN : (size_t)total};
    t.table->heading = rt_exercise_text(exercise, "The %ss", run->action_word);
    t.table->task = task_of(&t, total);

    rt_window window = exercise->selection->scope;
    window.actions_only = true;
    rt_trace_walk(exercise->trace, window, add_row, &t);
}
