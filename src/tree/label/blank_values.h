/* What a worksheet asks of each frame, and how a student would write it. */
#ifndef RT_TREE_LABEL_BLANK_VALUES_H
#define RT_TREE_LABEL_BLANK_VALUES_H

#include "tree/graph/graph.h"

enum {
    RT_MOST_ASKED = 8, /* values at the call; a box leaves out the rest */
    RT_RESULT_PLACE = RT_MOST_ASKED,
    RT_LONGEST_ANSWER = 40, /* columns */
};

/* A box holds what tells its frame from the others, and one outcome. */
typedef struct {
    const rt_survey *survey;
    bool turns;              /* only the turn of the caller's loop tells some siblings apart */
    bool results;            /* the outcome is what a frame returns */
    const rt_datum *changed; /* or else what it leaves in this variable; or NULL */
} rt_asking;

/* The graph must have no folds, and outlast the result. */
rt_asking rt_asking_for(const rt_graph *whole);

typedef struct {
    const char *name;
    const rt_value *value;
    const rt_data_shape *shape; /* or NULL */
} rt_asked_value;

typedef struct {
    rt_asked_value at[RT_MOST_ASKED];
    unsigned count;
    bool has_more;
} rt_asked_values;

/* Whether boxes hold the variable. The others are given once, as they are at the start. */
bool rt_datum_is_asked(const rt_datum *datum);

/* The values at the frame's call. */
rt_asked_values rt_values_asked(const rt_asking *asking, const rt_frame *frame);

/* Its value is NULL if the frame has no outcome. A part of a list is made in `part`. */
rt_asked_value rt_outcome_of(const rt_asking *asking, const rt_frame *frame, rt_value *part);

/* Appends the value as a student would write it: a list of numbers is just "8,4,1", a chain is
 * "1→2", and a tree's node is its key. */
void rt_say_by_hand(GString *text, const rt_asking *asking, const rt_asked_value *entry,
                    size_t width);

/* The same as an answer; NULL for one that is too long, or that only the machine could know, such
 * as an address. The caller frees it. */
char *rt_answer_for(const rt_asking *asking, const rt_asked_value *entry);

#endif
