/* Goes through a history's steps with a stack of its own, and makes a column of each. */
#include "stack/chart.h"

#include "base/text.h"
#include "stack/notes.h"
#include "story/story.h"
#include "story/working.h"

enum { NOTE_WIDTH = 44, BRIEF_NOTE_WIDTH = 24 }; /* in columns */

typedef struct {
    unsigned frame;            /* its index */
    const rt_chart_box *below; /* its caller, waiting for it */
    rt_work_left left;
} open_frame;

typedef struct {
    rt_chart *chart;
    const rt_history *history;
    rt_chart_form form;
    size_t note_width;
    open_frame *stack; /* by level, from 0 */
    bool has_awaited, has_tail;
} builder;

/* It takes over the note. */
static rt_chart_box *add_box(builder *b, const open_frame *open, rt_chart_state state, char *note)
{
    rt_chart_box *box = g_new(rt_chart_box, 1);
    *box = (rt_chart_box){open->below, &rt_history_frame_at(b->history, open->frame)->frame,
                          b->chart->names.of_frames->pdata[open->frame], .state = state};
    box->note = note;
    g_ptr_array_add(b->chart->boxes, box);
    return box;
}

static const rt_chart_box *suspend(builder *b, open_frame *caller, const rt_history_frame *callee)
{
    const rt_history *history = b->history;
    const rt_details *call = callee->frame.details;
    unsigned next = callee->last_step + 1;
    caller->left.calls--;
    caller->left.acts_first =
        next < history->steps->len && rt_history_step_at(history, next)->kind == RT_ACTION;
    char *note =
        rt_note_of_waiting(history->trace, &rt_history_frame_at(history, caller->frame)->frame,
                           &callee->frame, &caller->left, b->note_width);
    caller->left.returned |= 1U << call->operand;
    b->has_awaited |= strstr(note, RT_AWAITED) != NULL;
    b->has_tail |= call->tail;
    return add_box(b, caller, call->tail ? RT_BOX_IN_TAIL_CALL : RT_BOX_WAITING, note);
}

static void enter(builder *b, unsigned index)
{
    const rt_history_frame *frame = rt_history_frame_at(b->history, index);
    open_frame *open = &b->stack[frame->level - 1];
    *open = (open_frame){index,
                         frame->level > 1 ? suspend(b, open - 1, frame) : NULL,
                         {.calls = frame->calls, .actions = frame->actions}};
}

/* Whether all of the frame's steps can be told by one of them. */
static bool is_joined(const builder *b, const rt_history_frame *frame)
{
    return b->form == RT_CHART_JOINED && frame->calls == 0 && frame->frame.ending == RT_RETURNED &&
           frame->actions + (frame->frame.result != NULL) <= 1;
}

static char *note_of(const builder *b, const rt_history_step *step, const rt_frame *frame)
{
    const rt_trace *trace = b->history->trace;
    if (step->kind == RT_ACTION)
        return rt_note_of_action(trace, &step->action, b->note_width);
    return step->kind == RT_RETURN ? rt_note_of_return(trace, frame, b->note_width) : g_strdup("");
}

static const char *word_for(const builder *b, const rt_history_step *step, const rt_frame *frame)
{
    if (step->kind == RT_ACTION)
        return rt_action_verb(&b->history->trace->run);
    return step->kind == RT_CALL ? "call" : frame->ending == RT_RAISED ? "raise" : "return";
}

static void add_column(builder *b, unsigned index)
{
    const rt_history_step *step = rt_history_step_at(b->history, index);
    const rt_history_frame *shown = rt_history_frame_at(b->history, step->frame);
    const rt_frame *frame = &shown->frame;
    rt_chart_box *top =
        add_box(b, &b->stack[shown->level - 1], RT_BOX_RUNNING, note_of(b, step, frame));
    top->fault = step->action.fault || (frame->fault && index == shown->last_step);
    rt_chart_column column = {top, shown->level, step->kind, NULL};
    g_autofree char *word = rt_text_clipped(word_for(b, step, frame), BRIEF_NOTE_WIDTH);
    column.caption = g_strdup_printf("%u. %s%s", b->chart->columns->len + 1,
                                     is_joined(b, shown) ? "call, " : "", word);
    g_array_append_val(b->chart->columns, column);
}

static void take_step(builder *b, unsigned index)
{
    const rt_history_step *step = rt_history_step_at(b->history, index);
    const rt_history_frame *frame = rt_history_frame_at(b->history, step->frame);
    if (step->kind == RT_CALL)
        enter(b, step->frame);
    b->stack[frame->level - 1].left.actions -= step->kind == RT_ACTION;
    if (!is_joined(b, frame) || step->kind == (frame->actions > 0 ? RT_ACTION : RT_RETURN))
        add_column(b, index);
}

static void explain(const builder *b)
{
    GString *key = b->chart->key;
    if (b->chart->names.variables)
        g_string_append_printf(key, "Values of %s. ", b->chart->names.variables);
    if (b->has_awaited)
        g_string_append(key, RT_AWAITED " is the result that a frame waits for. ");
    if (b->has_tail)
        g_string_append(key, "A frame that has made a tail call has " RT_NOTHING_LEFT " to do. ");
    g_string_truncate(key, key->len - (key->len > 0));
}

static void add_heading(rt_chart *chart)
{
    const rt_history *history = chart->history;
    bool is_part = history->selection->size.events < history->trace->run.total.events;
    chart->title = is_part ? rt_tell_call(history->trace, &rt_history_frame_at(history, 0)->frame)
                           : rt_tell_title(history->trace);
    GString *remark = g_string_new("the stack, step by step");
    if (history->cut)
        rt_say_many(g_string_append(remark, "; only its first "), history->height, "level");
    chart->remark = g_string_free(remark, FALSE);
}

static void free_box(void *box)
{
    g_free(((rt_chart_box *)box)->note);
    g_free(box);
}

rt_chart *rt_chart_new(const rt_history *history, rt_chart_form form)
{
    rt_chart *chart = g_new(rt_chart, 1);
    *chart =
        (rt_chart){history, rt_stack_names_for(history, form != RT_CHART_FULL),
                   g_ptr_array_new_with_free_func(free_box),
                   g_array_new(FALSE, FALSE, sizeof(rt_chart_column)), .key = g_string_new(NULL)};
    g_autofree open_frame *stack = g_new0(open_frame, history->height);
    builder b = {chart, history, form, form == RT_CHART_FULL ? NOTE_WIDTH : BRIEF_NOTE_WIDTH,
                 .stack = stack};
    for (guint i = 0; i < history->steps->len; i++)
        take_step(&b, i);
    explain(&b);
    add_heading(chart);
    return chart;
}

void rt_chart_free(rt_chart *chart)
{
    for (guint i = 0; i < chart->columns->len; i++)
        g_free(rt_chart_column_at(chart, i)->caption);
    g_array_unref(chart->columns);
    g_ptr_array_unref(chart->boxes);
    rt_stack_names_clear(&chart->names);
    g_string_free(chart->key, TRUE);
    g_free(chart->title);
    g_free(chart->remark);
    g_free(chart);
}
