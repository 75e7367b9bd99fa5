/* What is asked of a call, an action and a return. A wrong answer mostly comes from mixing up whose
 * values are whose, so the reasons say what the frame in question was called with. */
#include "story/question.h"

#include "story/story.h"

/* Further parameters are neither asked for nor recalled. */
enum { MOST_PARAMETERS = 12 };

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

static const char *reason_from(rt_question *question, unsigned parameters)
{
    const char *recalled = recall(question, question->frame, parameters);
    return recalled ? recalled : "see the code";
}

const char *rt_question_reason(rt_question *question, const char *answer)
{
    unsigned holders = 0;
    for (unsigned i = 0; i < parameter_count(question->frame); i++) {
        g_autofree char *value = rt_tell_value(question->trace, question->frame->args[i]);
        if (g_strcmp0(value, answer) == 0)
            holders |= 1U << i;
    }
    return reason_from(question, holders ? holders : ALL_PARAMETERS);
}

/* "line 3 passes n - 1" */
static const char *how_passed(rt_question *question, unsigned argument, const char *value)
{
    unsigned line = question->frame->site->line;
    g_autofree char *source = rt_tell_source(question->frame, argument);
    const char *passed = source ? source : value;
    g_autoptr(GString) place = g_string_new(line ? NULL : "the call");
    if (line)
        rt_say_line(place, "line ", &question->trace->run, line);
    return rt_question_text(question, "%s passes %s", place->str, passed);
}

/* The parameters of the caller that an argument may have come from. */
static unsigned origins_of(const rt_frame *frame, unsigned argument)
{
    int parameter = rt_frame_origin(frame, argument).parameter;
    return parameter >= 0 && parameter < MOST_PARAMETERS ? 1U << parameter : ALL_PARAMETERS;
}

static void ask_argument(rt_question *question, unsigned argument)
{
    const rt_trace *trace = question->trace;
    const rt_frame *frame = question->frame;
    const char *value = keep(question, rt_tell_value(trace, frame->args[argument]));
    bool is_name = trace->plugin && trace->plugin->is_name(&trace->run, value);
    rt_question_add_field(
        question,
        (rt_field){
            .label = frame->site->names[argument],
            .answer = is_name ? value
                              : keep(question, question->spell(&trace->run, frame->args[argument])),
            .is_column_name = is_name,
            .reasons = {how_passed(question, argument, value),
                        recall(question, frame->parent, origins_of(frame, argument))}});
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

void rt_ask_result(rt_question *question, const char *who)
{
    const rt_frame *frame = question->frame;
    if (frame->ending != RT_RETURNED || !frame->result)
        return;
    const char *answer = keep(question, question->spell(&question->trace->run, frame->result));
    if (!answer)
        return;
    rt_question_add_sentence(question, "What does %s return?", who);
    rt_question_add_field(question, (rt_field){"value", "The value", answer,
                                               .reasons = {reason_from(question, ALL_PARAMETERS)}});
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
