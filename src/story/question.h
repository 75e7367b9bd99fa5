/* Questions for a student about one frame: what is asked, the fields to fill in, the right answers
 * and why they are right. A worksheet prints them, and the page's Predict tab marks them. */
#ifndef RT_STORY_QUESTION_H
#define RT_STORY_QUESTION_H

#include "trace/trace.h"

enum { RT_MOST_REASONS = 3, RT_MOST_MOVE_FIELDS = 3 };

typedef struct {
    const char *label;   /* beside it: "from"; or NULL */
    const char *subject; /* in a sentence: "The peg that it leaves"; NULL if the label will do */
    const char *answer;  /* NULL if it cannot be asked for */
    const char *room;    /* a text as long as any that could be right; NULL if that is not known */
    const rt_value *value; /* that the answer spells; or NULL */
    bool is_column_name;   /* so it can be chosen from those of the puzzle */
    /* Clauses, and then NULL: "line 3 passes tmp", "frame 1 was called with tmp = B". */
    const char *reasons[RT_MOST_REASONS];
} rt_field;

/* A value as the student is to give it, or NULL if that is too much to ask. That depends on whether
 * it is written or typed. The caller frees it. */
typedef char *(*rt_answer_spelling)(const rt_run *run, const rt_value *value);

typedef struct rt_question {
    const rt_trace *trace;
    const rt_frame *frame; /* needed only while the question is being made */
    rt_answer_spelling spell;
    GString *text;
    GArray *fields;
    GPtrArray *owned; /* the fields' texts */
} rt_question;

/* A question that asks nothing yet. */
rt_question *rt_question_new(const rt_trace *trace, const rt_frame *frame,
                             rt_answer_spelling spell);
void rt_question_free(rt_question *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_question, rt_question_free)

static inline rt_field *rt_question_field(const rt_question *question, size_t index)
{
    return &g_array_index(question->fields, rt_field, index);
}

/* Each of these three asks all that there is to predict of one of the frame's events. */
void rt_ask_call(rt_question *question);
void rt_ask_action(rt_question *question, const rt_action *action);
void rt_ask_return(rt_question *question);

/* The two parts of a return. `who` is what the question calls the frame: "it", "frame 3". */
void rt_ask_result(rt_question *question, const char *who);
void rt_ask_resumption(rt_question *question, bool with_line);

/* The rest is for making other questions. Texts last as long as the question. */
const char *rt_question_text(rt_question *question, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rt_question_add_sentence(rt_question *question, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rt_question_add_field(rt_question *question, rt_field field);

/* "frame 3", "the base case" */
const char *rt_question_name(rt_question *question, const rt_frame *frame);

/* Why an answer follows from the frame's arguments: those that are the answer, or else all. A name
 * comes only from an argument that is one, and a number only from the others. */
const char *rt_question_reason(rt_question *question, const char *answer, bool is_name);

#endif
