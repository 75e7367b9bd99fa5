/* What a worksheet's tree leaves to fill in, and how much room it leaves. */
#ifndef RT_TREE_LABEL_BLANKS_H
#define RT_TREE_LABEL_BLANKS_H

#include "tree/label/blank_values.h"
#include "tree/label/label.h"

/* It goes with the bindings, but is never given, since the others may just hand it on. */
enum { RT_BLANK_RESULT = 2 * RT_BLANK_ORDER };

/* For each value at the call, and for the outcome: a text as long as the longest answer in that
 * place. Blanks take their size from it, so that the size of one says nothing about its answer. */
typedef struct {
    const char *texts[RT_RESULT_PLACE + 1];
} rt_rooms;

/* Keeps the longer of the two. Either may be NULL. */
void rt_widen_room(const char **room, const char *text);

struct rt_blanks {
    const rt_asking *asking;
    unsigned kinds; /* RT_BLANK_ bits */
    bool answered;  /* this is the key */
    rt_digits last_frame, last_order;
    const rt_rooms *rooms; /* by level */
};

/* The kinds of blank that can be worked out from what a sheet shows of this run. */
unsigned rt_possible_blanks(const rt_run *run);

/* Makes an exercise of the graph. Its first frame stays as a model, and so do a few hints. `asking`
 * must outlast it. */
void rt_graph_blank(rt_graph *graph, const rt_selection *selection, const rt_asking *asking,
                    unsigned kinds, bool answered, GRand *chance);

/* The label of a node in a graph that has blanks. */
void rt_label_blanks(rt_label_text *label, const rt_graph *graph, const rt_node *node,
                     rt_form form);

#endif
