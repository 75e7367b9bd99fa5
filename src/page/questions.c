/* The Predict tab's questions as data. Many share their words, which are sent only once. */
#include "page/parts.h"

#include "data/panel.h"
#include "story/question.h"
#include "story/story.h"
#include "tree/label/bindings.h"

enum { LONGEST_TYPED = 40, LEAST_ADDRESS_DIGITS = 4 };

static bool has_address(const char *text)
{
    for (const char *hex = strstr(text, "0x"); hex; hex = strstr(hex + 1, "0x"))
        if (strspn(hex + strlen("0x"), "0123456789abcdef") >= LEAST_ADDRESS_DIGITS)
            return true;
    return false;
}

/* A student can type a value that is short and whole, and no <object>, &pointer or address. */
static char *typed_answer(const rt_run *run, const rt_value *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_say_value(text, run, value, RT_VALUE_WIDTH);
    const char *typed = text->str;
    bool fair = g_utf8_strlen(typed, -1) <= LONGEST_TYPED && !strstr(typed, "…") && *typed != '<' &&
                *typed != '&' && !has_address(typed);
    return fair ? g_strdup(typed) : NULL;
}

static int phrase_index(rt_text_list *phrases, const char *text)
{
    g_autofree char *clipped = rt_text_clipped(text, RT_LONGEST_PAGE_TEXT);
    return rt_text_list_index(phrases, clipped);
}

/* The page shows a node as the chain that starts there, so that is a right answer too. */
static int chain_index(rt_text_list *phrases, const rt_survey *survey, const rt_value *value)
{
    if (!value || !rt_is_structure(value, RT_RECORD))
        return -1;
    rt_data_shape shape = rt_shape_of(survey->run, &value, 1);
    g_autoptr(GString) chain = g_string_new(NULL);
    rt_say_in_shape(chain, survey, &shape, value, RT_VALUE_WIDTH);
    return shape.look == RT_AS_CHAIN ? phrase_index(phrases, chain->str) : -1;
}

static json_t *field_data(rt_text_list *phrases, const rt_survey *survey, const rt_field *field)
{
    g_autofree char *label = rt_text_clipped(field->label, RT_VALUE_WIDTH);
    int label_index = phrase_index(phrases, label);
    int subject = field->subject ? phrase_index(phrases, field->subject) : label_index;
    int answer = phrase_index(phrases, field->answer);
    json_t *data = json_pack("[iiiii]", label_index, subject, answer,
                             chain_index(phrases, survey, field->value), field->is_column_name);
    for (size_t i = 0; i < RT_MOST_REASONS && field->reasons[i]; i++)
        json_array_append_new(data, json_integer(phrase_index(phrases, field->reasons[i])));
    return data;
}

static json_t *fields_data(rt_text_list *phrases, const rt_survey *survey,
                           const rt_question *question)
{
    json_t *fields = json_array();
    for (guint i = 0; i < question->fields->len; i++)
        if (rt_question_field(question, i)->answer)
            json_array_append_new(fields,
                                  field_data(phrases, survey, rt_question_field(question, i)));
    return fields;
}

/* Nobody need type the same list at every call. */
static void leave_out_constants(rt_question *question, const rt_survey *survey)
{
    for (guint i = 0; i < question->fields->len; i++) {
        rt_field *field = rt_question_field(question, i);
        if (!rt_stack_shows(survey, field->label, field->value))
            field->answer = NULL;
    }
}

/* Ghosts are asked about only where the tree shows them, and nothing is that comes out of a fold.
 */
static bool is_asked(const rt_page_excerpt *excerpt, guint index)
{
    const rt_run_step *step = rt_step_at(excerpt->steps, index);
    return step->kind != RT_STEP_START && step->kind != RT_STEP_SKIP &&
           rt_step_at(excerpt->steps, index - 1)->index + 1 == step->index &&
           (excerpt->selection.ghosts || !rt_frame_is_idle(step->frame));
}

/* The step at which a question is put. A program often prints what it is about to pass or return,
 * so that lies before the lines that lead up to the event. */
static guint step_before(const rt_page_excerpt *excerpt, guint index)
{
    do
        index--;
    while (!excerpt->trace->plugin && rt_step_at(excerpt->steps, index)->kind == RT_STEP_ACTION);
    return index;
}

/* With --frame, the first frame has a caller that is not in the graph. */
static rt_frame with_caller(const rt_page_excerpt *excerpt, rt_frame frame)
{
    if (!frame.parent && excerpt->callers->len > 0)
        frame.parent = &g_array_index(excerpt->callers, rt_frame, excerpt->callers->len - 1);
    return frame;
}

static void add_question(json_t *questions, rt_text_list *phrases, const rt_page_excerpt *excerpt,
                         guint index)
{
    const rt_run_step *step = rt_step_at(excerpt->steps, index);
    rt_frame frame = with_caller(excerpt, *step->frame);
    g_autoptr(rt_question) question = rt_question_new(excerpt->trace, &frame, typed_answer);
    if (step->kind == RT_STEP_CALL) {
        rt_ask_call(question);
        leave_out_constants(question, excerpt->graph->survey);
    } else if (step->kind == RT_STEP_ACTION) {
        rt_ask_action(question, &step->action);
    } else {
        rt_ask_return(question);
    }
    json_t *fields = fields_data(phrases, excerpt->graph->survey, question);
    if (json_array_size(fields) > 0)
        json_array_append_new(questions,
                              json_pack("[iiiO]", step_before(excerpt, index), index,
                                        phrase_index(phrases, question->text->str), fields));
    json_decref(fields);
}

static json_t *choices_data(const rt_trace *trace)
{
    json_t *choices = json_array();
    for (unsigned i = 0; trace->plugin && i < trace->plugin->columns; i++)
        json_array_append_new(choices, rt_data_text(trace->plugin->column_name(&trace->run, i)));
    return choices;
}

json_t *rt_quiz_data(const rt_page_excerpt *excerpt)
{
    g_auto(rt_text_list) phrases = rt_text_list_new();
    json_t *questions = json_array();
    for (guint i = 0; i < excerpt->steps->len; i++)
        if (is_asked(excerpt, i))
            add_question(questions, &phrases, excerpt, i);
    return json_pack("{so sO so}", "questions", questions, "phrases", phrases.texts, "choices",
                     choices_data(excerpt->trace));
}
