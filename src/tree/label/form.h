/* The form of a label: a few choices, each of which can give up detail to save room. */
#ifndef RT_TREE_LABEL_FORM_H
#define RT_TREE_LABEL_FORM_H

#include "tree/graph/graph.h"

/* Each choice runs from the richest to the barest, so a form of all zeros is the full label. */
typedef enum {
    RT_IN_SENTENCES, /* Move disk 1 from A to C; returns 5 */
    RT_IN_WORDS,     /* disk 1 A→C; → 5 */
    RT_IN_COLUMNS,   /* A→C, under the heading "disk 1" */
    RT_IN_SYMBOLS,   /* 1: A→C; → 5 */
    RT_IN_PLAIN_TEXT /* as sentences, for formats that cannot align or colour */
} rt_label_wording;

typedef enum {
    RT_BINDINGS_TABLE,  /* the names over the values */
    RT_BINDINGS_COLUMN, /* n=3, with a row for each */
    RT_BINDINGS_ROW,    /* n=3 src=A */
    RT_BINDINGS_VALUES, /* 3,A */
    RT_BINDINGS_NONE,   /* values only where there is no action to show */
} rt_bindings;

typedef enum {
    RT_HEIGHT_ANY,
    RT_HEIGHT_LOW, /* a row for the action, and one for the bindings */
    RT_HEIGHT_ONE_LINE,
} rt_height;

typedef struct {
    rt_label_wording wording;
    rt_bindings bindings;
    rt_height height;
    bool without_idle_lines; /* of code: those that did not run, or that call only ghosts */
    bool without_output;     /* a program's printed lines */
    bool cut_short;          /* in a run with no puzzle, values are otherwise kept whole */
} rt_form;

#define RT_FULL_FORM ((rt_form){.wording = RT_IN_SENTENCES})
#define RT_PLAIN_FORM ((rt_form){.wording = RT_IN_PLAIN_TEXT, .bindings = RT_BINDINGS_ROW})

static inline bool rt_form_is_plain(rt_form form)
{
    return form.wording == RT_IN_PLAIN_TEXT;
}

static inline bool rt_form_is_wordy(rt_form form)
{
    return form.wording == RT_IN_SENTENCES || rt_form_is_plain(form);
}

static inline bool rt_form_is_one_line(rt_form form)
{
    return form.height == RT_HEIGHT_ONE_LINE;
}

/* Whether the bindings take rows of their own, under a rule. */
static inline bool rt_form_stacks_bindings(rt_form form)
{
    return form.bindings <= RT_BINDINGS_COLUMN;
}

/* Whether a value stands with its parameter's name. */
bool rt_form_names_values(rt_form form, const rt_graph *graph);

/* The columns that a value or a printed line may take. */
size_t rt_form_width(rt_form form);

/* Negative if `a` is the richer, positive if `b` is, and 0 if neither: by height, then bindings,
 * then wording. */
int rt_form_compare(rt_form a, rt_form b);

#endif
