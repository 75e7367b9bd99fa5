/* What a worksheet says and asks, apart from its tree. Unless it is the key, it holds no answer. */
#ifndef RT_WORKSHEET_EXERCISE_H
#define RT_WORKSHEET_EXERCISE_H

#include "tree/label/blanks.h"

enum { RT_MOST_COLUMNS = 5, RT_MOST_FIELDS = RT_PEG_COUNT };

/* A cell of the table, or a place for the answer to a question. */
typedef struct {
    const char *label; /* before it, or NULL */
    const char *text;  /* "" in a blank that is still to be filled in */
    const char *room;  /* a text as long as any that could be right */
    bool blank;
} rt_field;

typedef struct {
    const char *text;
    rt_field fields[RT_MOST_FIELDS];
    size_t field_count;
} rt_question;

typedef struct {
    const char *heading, *task;
    size_t columns;
    const char *names[RT_MOST_COLUMNS], *rooms[RT_MOST_COLUMNS];
    GArray *cells; /* of rt_field, row by row; none if the table could not be worked out */
} rt_exercise_table;

typedef struct {
    const rt_trace *trace;
    const rt_selection *selection;
    unsigned kinds; /* of blank, in the tree */
    bool answered;
    bool has_results;
    bool has_own_title;  /* in the place of the call */
    const char *call;    /* "simpleHanoi(3, A, C, B)" */
    const char *setting; /* what runs, and to what end */
    GArray *lines;       /* the numbers of the lines of code to show */
    bool omits_code;     /* those are only the recorded functions' */
    const char *tree_task;
    rt_exercise_table table;
    GArray *questions;
    GStringChunk *texts;
} rt_exercise;

/* All but the questions. The trace and the selection must outlast it. */
rt_exercise *rt_exercise_new(const rt_trace *trace, const rt_options *options,
                             const rt_selection *selection);
void rt_exercise_free(rt_exercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_exercise, rt_exercise_free)

/* Adds questions about the frames that are drawn. */
void rt_exercise_ask(rt_exercise *exercise, const rt_graph *graph, GRand *chance);

/* For the files that make the parts. Texts last as long as the exercise. */
void rt_exercise_tabulate(rt_exercise *exercise);
const char *rt_exercise_text(rt_exercise *exercise, const char *format, ...) G_GNUC_PRINTF(2, 3);
rt_field rt_exercise_blank(rt_exercise *exercise, const char *label, const char *answer,
                           const char *room);

#endif
