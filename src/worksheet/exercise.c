/* A worksheet's givens: what runs, its code, and what to do with the tree. */
#include "worksheet/exercise.h"

#include "base/count.h"
#include "base/text.h"
#include "story/story.h"
#include "tree/caption.h"
#include "tree/label/bindings.h"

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

static void describe_task(rt_exercise *e, bool by_hand)
{
    rt_frame frame = rt_trace_frame_at(e->trace, e->selection->scope.first);
    bool is_alone = rt_frame_end(&frame) == e->selection->scope.last;
    const char *call = keep_clipped(e, rt_caption_title(e->whole)),
               *goal = keep_clipped(e, rt_tell_goal(e->trace, &frame));
    g_autoptr(GString) task = g_string_new(NULL);
    if (!by_hand)
        g_string_printf(task, "The tree shows what %s does.",
                        !is_alone          ? "a program"
                        : e->has_own_title ? call
                                           : "this call");
    else if (is_alone)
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

static void choose_lines(rt_exercise *e, bool only_functions)
{
    const rt_run *run = &e->trace->run;
    g_autofree bool *in_function = g_new0(bool, run->code_lines + 1);
    for (unsigned i = 0; only_functions && i < run->function_count; i++) {
        const rt_function *function = run->functions[i];
        for (unsigned j = 0; j < rt_function_lines(run, function); j++)
            e->omits_code = in_function[function->first_line + j] = true;
    }
    for (unsigned line = 1; line <= run->code_lines; line++)
        if (in_function[line] || !e->omits_code)
            g_array_append_val(e->lines, line);
}

/* The code does not always tell these: a long program is cut, and any may read its input. */
static void describe_start(rt_exercise *e)
{
    const rt_survey *survey = e->asking.survey;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(survey, i);
        const rt_value *value = rt_datum_at_call(datum, rt_survey_frame(survey, 0));
        if (!value || rt_datum_is_asked(datum) || datum->showing == RT_NOT_SHOWN)
            continue;
        g_string_append_printf(text,
                               "%s%s = ", text->len > 0 ? "; " : "At the start: ", datum->name);
        rt_say_in_shape(text, survey, &datum->shape, value, LONGEST_PHRASE);
        if (rt_look_of(&datum->shape, value) == RT_AS_GRID)
            g_string_append(text, ", row by row");
    }
    e->start = text->len > 0 ? rt_exercise_text(e, "%s", text->str) : NULL;
}

/* Whether the boxes hold any value of that look. */
static bool asks_for(const rt_asking *asking, rt_look look)
{
    for (size_t i = 0; i < asking->survey->data->len; i++) {
        const rt_datum *datum = rt_survey_datum(asking->survey, i);
        if (rt_datum_is_asked(datum) && datum->shape.look == look)
            return true;
    }
    return asking->results && asking->survey->result.look == look;
}

static void say_bindings_task(GString *task, const rt_asking *asking)
{
    g_string_append(task, " Write down the values at each call");
    if (asking->results)
        g_string_append(task, ", and after the arrow what it returns");
    else if (asking->changed)
        g_string_append_printf(task, ", and after the arrow what %s%s holds when it returns",
                               asking->changed == asking->survey->range.list ? "its part of " : "",
                               asking->changed->name);
    g_string_append_c(task, '.');
    if (asking->turns)
        g_string_append(task, " A loop's variable is that of the caller.");
    if (asks_for(asking, RT_AS_CHAIN))
        g_string_append(task, " Write a linked list from its first node on, with arrows.");
    if (asks_for(asking, RT_AS_TREE))
        g_string_append(task, " Name a node by its key.");
}

/* Small boxes have no room for the names. A puzzle's are in the legend. */
static void say_names(GString *task, const rt_exercise *e)
{
    const rt_node *last = rt_graph_node(e->whole, e->whole->nodes->len - 1);
    rt_asked_values entries = rt_values_asked(&e->asking, &last->frame);
    if (e->trace->plugin || entries.count == 0)
        return;
    g_string_append_printf(task, " A box%s%s holds the value%s of",
                           e->trace->run.function_count > 1 ? " of " : "",
                           e->trace->run.function_count > 1 ? last->frame.site->function->name : "",
                           rt_plural(entries.count));
    for (unsigned i = 0; i < entries.count; i++)
        g_string_append_printf(task, "%s %s",
                               i == 0                  ? ""
                               : i + 1 < entries.count ? ","
                                                       : " and",
                               entries.at[i].name);
    g_string_append_c(task, '.');
}

static void describe_tree_task(rt_exercise *e)
{
    const rt_run *run = &e->trace->run;
    g_autoptr(GString) task =
        g_string_new("Each box is a frame, and the first shows how to begin.");
    say_names(task, e);
    if (e->kinds & RT_BLANK_BINDINGS)
        say_bindings_task(task, &e->asking);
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

/* "Write the functions even(n) and odd(n), so that they make just these calls." */
static void describe_code_task(rt_exercise *e, const GPtrArray *sites)
{
    g_autoptr(GString) task =
        g_string_new(sites->len > 1 ? "Write the functions" : "Write the function");
    for (guint i = 0; i < sites->len; i++) {
        const rt_site *site = sites->pdata[i];
        g_string_append_printf(task, "%s %s(",
                               i == 0               ? ""
                               : i + 1 < sites->len ? ","
                                                    : " and",
                               site->function->name);
        for (unsigned k = 0; k < site->arity; k++)
            g_string_append(g_string_append(task, k > 0 ? ", " : ""), site->names[k]);
        g_string_append_c(task, ')');
    }
    g_string_append_printf(task, ", so that %s all that the tree shows.",
                           sites->len > 1 ? "they do" : "it does");
    e->code_task = rt_exercise_text(e, "%s", task->str);
    e->tree_task = e->selection->size.ghosts > 0 && !e->selection->ghosts
                       ? "A call that does nothing has no box."
                       : "";
}

/* One for each function. */
static rt_next note_site(const rt_event *event, void *data)
{
    GPtrArray *sites = data;
    for (guint i = 0; i < sites->len; i++)
        if (((const rt_site *)sites->pdata[i])->function == event->frame->site->function)
            return RT_GO_ON;
    g_ptr_array_add(sites, (void *)event->frame->site);
    return RT_GO_ON;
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
    rt_graph_request unfolded = rt_graph_request_for(options, selection);
    unfolded.levels = RT_ALL_LEVELS;
    unfolded.breadth = G_MAXUINT;
    e->whole = rt_graph_build(trace, &unfolded, RT_MOST_DRAWN);
    e->asking = rt_asking_for(e->whole);
    bool by_hand = !RT_GIVEN(options, NO_CODE);
    describe_task(e, by_hand);
    choose_lines(e, !by_hand || trace->run.code_lines > LONGEST_PROGRAM);
    if (!by_hand) {
        g_autoptr(GPtrArray) sites = g_ptr_array_new();
        rt_trace_walk(trace, selection->scope, note_site, sites);
        describe_code_task(e, sites);
        return e;
    }
    describe_start(e);
    describe_tree_task(e);
    rt_exercise_tabulate(e);
    return e;
}

void rt_exercise_free(rt_exercise *exercise)
{
    rt_graph_free(exercise->whole);
    g_array_unref(exercise->lines);
    g_array_unref(exercise->table.cells);
    g_ptr_array_unref(exercise->questions);
    g_string_chunk_free(exercise->texts);
    g_free(exercise);
}
