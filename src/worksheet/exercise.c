/* A worksheet's givens: what runs, its code, and what to do with the tree. */
#include "worksheet/exercise.h"

#include "base/text.h"
#include "story/story.h"

/* A program up to this long is shown whole, since its other functions may decide the answers. */
enum { LONGEST_PROGRAM = 80 };

/* The picture of more than these does not show which is which. */
enum { NUMBERED_DISKS = 6 };

enum { LONGEST_PHRASE = 200 };

const char *rt_exercise_text(rt_exercise *exercise, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return g_string_chunk_insert(exercise->texts, text);
}

rt_field rt_exercise_blank(rt_exercise *exercise, const char *label, const char *answer,
                           const char *room)
{
    return (rt_field){label, exercise->answered ? rt_exercise_text(exercise, "%s", answer) : "",
                      rt_exercise_text(exercise, "%s", room), true};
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

static void name_first_call(rt_exercise *e)
{
    rt_frame frame = rt_trace_frame_at(e->trace, e->selection->scope.first);
    bool is_alone = rt_frame_end(&frame) == e->selection->scope.last;
    const char *call = keep_clipped(e, rt_tell_call(e->trace, &frame)),
               *goal = keep_clipped(e, rt_tell_goal(e->trace, &frame));
    e->call = is_alone ? call : e->trace->run.subject;
    if (!is_alone)
        e->setting = "Trace the calls by hand. Each call from outside starts a tree of its own.";
    else
        e->setting =
            rt_exercise_text(e, "Trace %s by hand.", e->has_own_title ? call : "this call");
    if (is_alone && goal)
        e->setting = rt_exercise_text(e, "%s Its job is to %s.", e->setting, goal);
}

static void set_the_scene(rt_exercise *e)
{
    const rt_puzzle *puzzle = e->trace->run.puzzle;
    name_first_call(e);
    if (puzzle && puzzle->rule == RT_RULE_STRICT)
        e->setting = rt_exercise_text(e, "%s Every move is to or from the middle peg, %s.",
                                      e->setting, puzzle->names[RT_MIDDLE_PEG]);
    if (puzzle && puzzle->disks > NUMBERED_DISKS)
        e->setting = rt_exercise_text(e, "%s Disk 1 is the smallest.", e->setting);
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

static void set_tree_task(rt_exercise *e)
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
        .table.cells = g_array_new(FALSE, FALSE, sizeof(rt_field)),
        .questions = g_array_new(FALSE, FALSE, sizeof(rt_question)),
        .texts = g_string_chunk_new(4096),
    };
    rt_trace_walk(trace, selection->scope, find_result, &e->has_results);
    set_the_scene(e);
    choose_lines(e);
    set_tree_task(e);
    rt_exercise_tabulate(e);
    return e;
}

void rt_exercise_free(rt_exercise *exercise)
{
    g_array_unref(exercise->lines);
    g_array_unref(exercise->table.cells);
    g_array_unref(exercise->questions);
    g_string_chunk_free(exercise->texts);
    g_free(exercise);
}
