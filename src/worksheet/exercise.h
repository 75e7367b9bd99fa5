/* What a worksheet says and asks, apart from its tree. Unless it is the key, it holds no answer. */
#ifndef RT_WORKSHEET_EXERCISE_H
#define RT_WORKSHEET_EXERCISE_H

#include "tree/label/blanks.h"
#include "worksheet/plugin.h"

/* The action's order, its frame, and what it is. */
enum { RT_MOST_COLUMNS = 2 + RT_MOST_MOVE_FIELDS };

typedef struct {
    const char *text; /* "" in a blank that is still to be filled in */
    bool blank;
} rt_exercise_cell;

typedef struct {
    const char *heading, *task;
    size_t columns;
    const char *names[RT_MOST_COLUMNS], *rooms[RT_MOST_COLUMNS];
    GArray *cells; /* of rt_exercise_cell, row by row; none if the table could not be worked out */
} rt_exercise_table;

typedef struct {
    const rt_trace *trace;
    const rt_selection *selection;
    unsigned kinds; /* of blank, in the tree */
    bool answered;
    rt_graph *whole; /* the tree without folds */
    rt_asking asking;
    bool has_own_title; /* in the place of the call */
    const char *call;   /* "simpleHanoi(3, A, C, B)" */
    const char *start;  /* the variables that no box holds; or NULL */
    const char *task;   /* what runs, and to what end */
    GArray *lines;      /* the numbers of the lines of code to show */
    bool omits_code;    /* those are only the recorded functions' */
    const char *tree_task;
    const char *code_task; /* with --no-code, when it is the only task; else NULL */
    rt_exercise_table table;
    GPtrArray *questions; /* of rt_question */
    GStringChunk *texts;
} rt_exercise;

/* All but the questions. The trace and the selection must outlast it. */
rt_exercise *rt_exercise_new(const rt_trace *trace, const rt_options *options,
                             const rt_selection *selection);
void rt_exercise_free(rt_exercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_exercise, rt_exercise_free)

/* Adds questions about the frames that are drawn. The graph must outlast their use. */
void rt_exercise_ask(rt_exercise *exercise, const rt_graph *graph, GRand *random);

/* For the files that make the parts. Texts last as long as the exercise. */
void rt_exercise_tabulate(rt_exercise *exercise);
const char *rt_exercise_text(rt_exercise *exercise, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
