/* A worksheet's givens: what runs, its code, and what to do with the tree. */
#include "worksheet/exercise.h"

#include "base/text.h"
#include "story/story.h"

/* A program up to this long is shown whole, since its other functions may decide the answers. */
enum { LONGEST_PROGRAM = 80 };

enum { LONGEST_PHRASE = 200 }; /* of the first call, and of its goal: about two lines */
enum { TEXT_BLOCK = 4096 };    /* bytes */

const char *rt_exercise_text(rt_exercise *exercise, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return g_string_chunk_insert(exercise->texts, text);
}

/* Takes over the phrase, which may be NULL. */
static const char *keep_clipped(rt_exercise *e, char *phrase)
{
    if (!phrase)
        return NULL;
    g_autofree char *clipped = rt_text_clipped(phrase, LONGEST_PHRASE);
    g_free(phrase);
    return g_string_chunk_insert(e->texts, clipped);
}

static void describe_task(rt_exercise *e)
{
    rt_frame frame = rt_trace_frame_at(e->trace, e->selection->scope.first);
    bool is_alone = rt_frame_end(&frame) == e->selection->scope.last;
    const char *call = keep_clipped(e, rt_tell_call(e->trace, &frame)),
               *goal = keep_clipped(e, rt_tell_goal(e->trace, &frame));
    g_autoptr(GString) task = g_string_new(NULL);
    if (is_alone)
        g_string_printf(task, "Trace %s by hand.", e->has_own_title ? call : "this call");
    else
        g_string_assign(
            task, "Trace the calls by hand. Each call from outside starts a tree of its own.");
    if (is_alone && goal)
        g_string_append_printf(task, " Its job is to %s.", goal);
    if (e->trace->plugin)
        e->trace->plugin->worksheet->say_rules(task, &e->trace->run);
    e->call = is_alone ? call : e->trace->run.subject;
    e->task = rt_exercise_text(e, "%s", task->str);
}

static void choose_lines(rt_exercise *e)
{
    const rt_run *run = &e->trace->run;
    g_autofree bool *in_function = g_new0(bool, run->code_lines + 1);
    for (unsigned i = 0; run->code_lines > LONGEST_PROGRAM && i < run->function_count; i++) {
        const rt_function *function = run->functions[i];
        for (unsigned j = 0; j < rt_function_lines(run, function); j++)
            e->omits_code = in_function[function->first_line + j] = true;
    }
    for (unsigned line = 1; line <= run->code_lines; line++)
        if (in_function[line] || !e->omits_code)
            g_array_append_val(e->lines, line);
}

static rt_next find_result(const rt_event *event, void *data)
{
    *(bool *)data = rt_asked_result(event->frame) != NULL;
    return *(bool *)data ? RT_STOP : RT_GO_ON;
}

static void describe_tree_task(rt_exercise *e)
{
    const rt_run *run = &e->trace->run;
    g_autoptr(GString) task =
        g_string_new("Each box is a frame, and the first is filled in for you.");
    if (e->kinds & RT_BLANK_BINDINGS)
        g_string_append_printf(task, " Write in each box the values of its parameters%s.",
                               e->has_results ? ", and after the arrow what it returns" : "");
    if (e->kinds & RT_BLANK_FRAMES)
        g_string_append(task, " Number the circles in the order of the calls.");
    if (e->kinds & RT_BLANK_ORDER && e->selection->size.actions > 0)
        g_string_append_printf(task, " Number the diamonds in the order of the %ss.",
                               run->action_word);
    if (e->selection->size.ghosts > 0)
        g_string_append_printf(task, " A call that does nothing gets no number%s.",
                               e->selection->ghosts ? "" : " and no box");
    e->tree_task = rt_exercise_text(e, "%s", task->str);
}

static void free_question(void *question)
{
    rt_question_free(question);
}

rt_exercise *rt_exercise_new(const rt_trace *trace, const rt_options *options,
                             const rt_selection *selection)
{
    rt_exercise *e = g_new(rt_exercise, 1);
    *e = (rt_exercise){
        .trace = trace,
        .selection = selection,
        .kinds = options->blank ? options->blank : rt_possible_blanks(&trace->run),
        .answered = RT_GIVEN(options, ANSWERS),
        .has_own_title = RT_GIVEN(options, TITLE),
        .lines = g_array_new(FALSE, FALSE, sizeof(unsigned)),
        .table.cells = g_array_new(FALSE, FALSE, sizeof(rt_exercise_cell)),
        .questions = g_ptr_array_new_with_free_func(free_question),
        .texts = g_string_chunk_new(TEXT_BLOCK),
    };
    rt_trace_walk(trace, selection->scope, find_result, &e->has_results);
    describe_task(e);
    choose_lines(e);
    describe_tree_task(e);
    rt_exercise_tabulate(e);
    return e;
}

void rt_exercise_free(rt_exercise *exercise)
{
    g_array_unref(exercise->lines);
    g_array_unref(exercise->table.cells);
    g_ptr_array_unref(exercise->questions);
    g_string_chunk_free(exercise->texts);
    g_free(exercise);
}
