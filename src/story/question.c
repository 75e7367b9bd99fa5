/* What is asked of a call, an action and a return. A wrong answer mostly comes from mixing up whose
 * values are whose, so the reasons say what the frame in question was called with. */
#include "story/question.h"

#include "base/count.h"
#include "story/origins.h"
#include "story/story.h"

/* Further ones are neither asked for nor recalled. */
enum { MOST_PARAMETERS = 12, MOST_RESULTS = 6 };

rt_question *rt_question_new(const rt_trace *trace, const rt_frame *frame, rt_answer_spelling spell)
{
    rt_question *question = g_new(rt_question, 1);
    *question = (rt_question){.trace = trace,
                              .frame = frame,
                              .spell = spell,
                              .text = g_string_new(NULL),
                              .fields = g_array_new(FALSE, FALSE, sizeof(rt_field)),
                              .owned = g_ptr_array_new_with_free_func(g_free)};
    return question;
}

void rt_question_free(rt_question *question)
{
    g_string_free(question->text, TRUE);
    g_array_unref(question->fields);
    g_ptr_array_unref(question->owned);
    g_free(question);
}

static const char *keep(rt_question *question, char *text)
{
    g_ptr_array_add(question->owned, text);
    return text;
}

const char *rt_question_text(rt_question *question, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return keep(question, text);
}

void rt_question_add_sentence(rt_question *question, const char *format, ...)
{
    GString *text = question->text;
    size_t start = g_string_append(text, text->len > 0 ? " " : "")->len;
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
    rt_capitalise(text, start);
}

void rt_question_add_field(rt_question *question, rt_field field)
{
    g_array_append_val(question->fields, field);
}

static const char *number_text(rt_question *question, rt_count number)
{
    return keep(question, g_strdup(rt_count_text(number).text));
}

const char *rt_question_name(rt_question *question, const rt_frame *frame)
{
    return frame->number ? rt_question_text(question, "frame %s", rt_count_text(frame->number).text)
                         : rt_question_text(question, "the %s", rt_idle_word(frame));
}

/* A set of parameters has a bit for each. */
#define ALL_PARAMETERS (~0U)

static unsigned parameter_count(const rt_frame *frame)
{
    return MIN(frame->site->arity, MOST_PARAMETERS);
}

/* "frame 1 was called with n = 3, tmp = B"; NULL if it has none of those parameters. */
static const char *recall(rt_question *question, const rt_frame *frame, unsigned parameters)
{
    g_autoptr(GString) values = g_string_new(NULL);
    for (unsigned i = 0; i < parameter_count(frame); i++) {
        if (!(parameters & 1U << i))
            continue;
        g_string_append_printf(values, "%s%s = ", values->len > 0 ? ", " : "",
                               frame->site->names[i]);
        rt_say_value(values, &question->trace->run, frame->args[i], RT_VALUE_WIDTH);
    }
    if (values->len == 0)
        return NULL;
    return rt_question_text(question, "%s was called with %s", rt_question_name(question, frame),
                            values->str);
}

const char *rt_question_reason(rt_question *question, const char *answer, bool is_name)
{
    unsigned holders = 0;
    for (unsigned i = 0; i < parameter_count(question->frame); i++) {
        g_autofree char *value = rt_tell_value(question->trace, question->frame->args[i]);
        if (g_strcmp0(value, answer) == 0 &&
            rt_argument_is_name(question->trace, question->frame, i) == is_name)
            holders |= 1U << i;
    }
    const char *recalled = recall(question, question->frame, holders ? holders : ALL_PARAMETERS);
    return recalled ? recalled : "see the code";
}

/* "line 3" */
static const char *place_of_call(rt_question *question)
{
    unsigned line = question->frame->site->line;
    if (!line)
        return "the call";
    GString *place = rt_say_line(g_string_new(NULL), "line ", &question->trace->run, line);
    return keep(question, g_string_free(place, FALSE));
}

/* "line 3 passes n - 1" */
static const char *how_passed(rt_question *question, unsigned argument, const char *value)
{
    const rt_frame *frame = question->frame;
    const char *place = place_of_call(question);
    g_autofree char *source = rt_tell_source(frame, argument);
    return source ? rt_question_text(question, "%s passes %s", place, source)
                  : rt_question_text(question, "it gets %s from %s", value, place);
}

/* The caller's locals that an argument may be made of, or NULL. */
static const char *callers_locals(rt_question *question, unsigned argument)
{
    const rt_frame *frame = question->frame;
    g_auto(rt_waiting_locals) locals =
        rt_tell_waiting_locals(&question->trace->run, frame, (int)argument);
    const char *caller = rt_question_name(question, frame->parent);
    if (locals.at_return)
        return rt_question_text(question, "%s ends with %s", caller, locals.at_return);
    if (locals.now && !rt_frame_origin(frame, argument).unchanged)
        return rt_question_text(question, "%s has %s", caller, locals.now);
    return NULL;
}

/* The caller's parameter that an argument came from, or else all of them. */
static const char *callers_parameters(rt_question *question, unsigned argument)
{
    int parameter = rt_frame_origin(question->frame, argument).parameter;
    bool is_known = parameter >= 0 && parameter < MOST_PARAMETERS;
    return recall(question, question->frame->parent, is_known ? 1U << parameter : ALL_PARAMETERS);
}

static void explain_argument(rt_question *question, unsigned argument, const char *value,
                             const char **reasons)
{
    const rt_frame *frame = question->frame;
    if (rt_takes_default(&question->trace->run, frame, argument)) {
        *reasons = rt_question_text(question, "%s leaves it out, so it takes its default",
                                    place_of_call(question));
        return;
    }
    const char *locals = callers_locals(question, argument);
    *reasons++ = how_passed(question, argument, value);
    if (locals)
        *reasons++ = locals;
    if (!locals || rt_frame_origin(frame, argument).parameter >= 0)
        *reasons = callers_parameters(question, argument);
}

static void ask_argument(rt_question *question, unsigned argument)
{
    const rt_trace *trace = question->trace;
    const rt_frame *frame = question->frame;
    const char *value = keep(question, rt_tell_value(trace, frame->args[argument]));
    bool is_name = rt_argument_is_name(trace, frame, argument);
    rt_field field = {
        .label = frame->site->names[argument],
        .answer =
            is_name ? value : keep(question, question->spell(&trace->run, frame->args[argument])),
        .value = frame->args[argument],
        .is_column_name = is_name};
    explain_argument(question, argument, value, field.reasons);
    rt_question_add_field(question, field);
}

/* The arguments of a call from outside are given. */
void rt_ask_call(rt_question *question)
{
    const rt_frame *frame = question->frame;
    if (!frame->parent)
        return;
    rt_question_add_sentence(question, "%s is about to call %s. With which values?",
                             rt_question_name(question, frame->parent),
                             frame->site->function->name);
    for (unsigned i = 0; i < parameter_count(frame); i++)
        ask_argument(question, i);
}

/* Any action but a move is free text, which could not be marked. */
void rt_ask_action(rt_question *question, const rt_action *action)
{
    if (question->trace->plugin)
        question->trace->plugin->ask_move(question, action);
}

/* "in frame 4, n < 2 holds, so it returns 1", "frame 2 returns fib(3) + fib(2) = 2 + 1 = 3" */
static const char *working(rt_question *question)
{
    GString *text = g_string_new(NULL);
    rt_say_ending(text, &question->trace->run, question->frame);
    text->str[0] = g_ascii_tolower(text->str[0]);
    return keep(question, g_string_free(text, FALSE));
}

typedef struct {
    const rt_run *run;
    GString *text;
    unsigned count;
} result_list;

static rt_next list_result(const rt_event *event, void *data)
{
    result_list *list = data;
    if (event->kind != RT_CALL || !event->frame->result)
        return RT_SKIP;
    g_string_append(list->text, list->count++ > 0 ? ", then " : "");
    if (list->count > MOST_RESULTS)
        g_string_append(list->text, "more");
    else
        rt_say_value(list->text, list->run, event->frame->result, RT_VALUE_WIDTH);
    return list->count > MOST_RESULTS ? RT_STOP : RT_SKIP;
}

/* What a result is made of, where the working does not show that: "its calls returned 0, then 1" */
static const char *parts_of_result(rt_question *question)
{
    const rt_frame *frame = question->frame;
    const rt_details *details = frame->details;
    if (details->cached || details->operand_count > 0)
        return NULL;
    g_autoptr(GString) results = g_string_new(NULL);
    result_list list = {&question->trace->run, results, 0};
    rt_window inside = {frame->before.events + 2, rt_frame_end(frame) - 1, false};
    rt_trace_walk(question->trace, inside, list_result, &list);
    return list.count > 0 ? rt_question_text(question, "its call%s returned %s",
                                             rt_plural(list.count), results->str)
                          : recall(question, frame, ALL_PARAMETERS);
}

void rt_ask_result(rt_question *question, const char *who)
{
    const rt_frame *frame = question->frame;
    if (frame->ending != RT_RETURNED || !frame->result)
        return;
    const char *answer = keep(question, question->spell(&question->trace->run, frame->result));
    if (!answer)
        return;
    rt_question_add_sentence(question, "What does %s %s?", who,
                             frame->details->yielded ? "yield" : "return");
    rt_question_add_field(question,
                          (rt_field){"value", "The value", answer, .value = frame->result,
                                     .reasons = {working(question), parts_of_result(question)}});
}

void rt_ask_resumption(rt_question *question, bool with_line)
{
    const rt_frame *frame = question->frame;
    if (!frame->parent)
        return;
    const char *reason =
        rt_question_text(question, "it called %s, and has waited just under it on the stack",
                         rt_question_name(question, frame));
    rt_question_add_sentence(question, "Which frame resumes%s?",
                             with_line ? ", and at which line" : "");
    rt_question_add_field(question, (rt_field){"frame", "The frame that resumes",
                                               number_text(question, frame->parent->number),
                                               .reasons = {reason}});
    unsigned line = rt_run_line(&question->trace->run, frame->site->line).number;
    if (with_line)
        rt_question_add_field(
            question,
            (rt_field){"line of its call", .answer = number_text(question, line), .room = "000"});
}

void rt_ask_return(rt_question *question)
{
    rt_question_add_sentence(question, "%s is about to end.",
                             rt_question_name(question, question->frame));
    rt_ask_result(question, "it");
    rt_ask_resumption(question, false);
}
