/* What a worksheet's tree leaves to fill in, and how much room it leaves. */
#ifndef RT_TREE_LABEL_BLANKS_H
#define RT_TREE_LABEL_BLANKS_H

#include "tree/label/label.h"

enum {
    RT_BLANK_RESULT = 2 * RT_BLANK_ORDER, /* goes with the bindings, but is never given as a hint */
    RT_MOST_ASKED = 8,                    /* parameters; a box leaves out the rest */
    RT_RESULT_PLACE = RT_MOST_ASKED,
    RT_LONGEST_ANSWER = 40, /* columns */
};

/* For each parameter, and for the result: a text as long as the longest answer in that place.
 * Blanks take their size from it, so that the size of one says nothing about its answer. */
typedef struct {
    const char *texts[RT_RESULT_PLACE + 1];
} rt_rooms;

/* Keeps the longer of the two. Either may be NULL. */
void rt_widen_room(const char **room, const char *text);

struct rt_blanks {
    unsigned kinds; /* RT_BLANK_ bits */
    bool answered;  /* this is the key */
    rt_digits last_frame, last_order;
    const rt_rooms *rooms; /* by level */
};

/* The kinds of blank that can be worked out from what a sheet shows of this run. */
unsigned rt_possible_blanks(const rt_run *run);

/* Makes an exercise of the graph. Its first frame stays as a model, and so do a few hints. */
void rt_graph_blank(rt_graph *graph, const rt_selection *selection, unsigned kinds, bool answered,
                    GRand *chance);

/* Appends the value as a student would write it: a list of numbers is just "8,4,1". */
void rt_say_by_hand(GString *text, const rt_run *run, const rt_value *value, size_t width);

/* The same as an answer; NULL for one that is too long, or that only the machine
 * could know, such as an address. The caller frees it. */
char *rt_answer_for(const rt_run *run, const rt_value *value);

/* The frame's result, if it has one to ask for. */
const rt_value *rt_asked_result(const rt_frame *frame);

/* The label of a node in a graph that has blanks. */
void rt_label_blanks(rt_label_text *label, const rt_graph *graph, const rt_node *node,
                     rt_form form);

#endif
