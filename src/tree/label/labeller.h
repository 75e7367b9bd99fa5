/* What the files that make up a label share. */
#ifndef RT_TREE_LABEL_LABELLER_H
#define RT_TREE_LABEL_LABELLER_H

#include "tree/label/bindings.h"
#include "tree/label/label.h"

typedef struct rt_labeller {
    rt_label_text *label;
    const rt_graph *graph;
    const rt_run *run;
    const rt_node *node;
    rt_form form;
    GString *text; /* empty at the start of each row */
} rt_labeller;

/* The pointers last until the next row or span is added. */
rt_row *rt_label_add_row(rt_label_text *label);
rt_row *rt_label_last_row(const rt_label_text *label);
rt_span *rt_label_add(rt_label_text *label, rt_span_kind kind, const char *text);

/* A value as text that lasts as long as the label's rows. */
const char *rt_label_value(rt_label_text *label, const rt_run *run, const rt_value *value,
                           size_t width);

/* The text cut to the form's width. It lasts until the label is next used. */
const char *rt_clipped(rt_labeller *l, const char *text);

/* The columns that a value may take, and a value's text cut to those, which lasts likewise. */
size_t rt_value_width(const rt_labeller *l);
const char *rt_clipped_value(rt_labeller *l, const char *text);

/* Whether the frame has returned by the graph's moment. */
bool rt_has_returned(const rt_labeller *l);

/* Hides the spans from `first` on, if the graph's moment is before that event. */
void rt_keep_back(rt_labeller *l, size_t first, rt_count event);

/* Each starts a row, or in the one-line forms leaves a gap. */
void rt_start_row(rt_labeller *l, bool ruled);
void rt_say_row(rt_labeller *l, rt_span_kind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* How many of the node's actions its box has room for, and a row that counts the others. */
size_t rt_actions_shown(const rt_labeller *l);
void rt_label_actions_left_out(rt_labeller *l);

/* `headed` says that the action stands above, in the place of the function's name. */
void rt_label_bindings(rt_labeller *l, bool headed);
void rt_label_cells(rt_labeller *l, const rt_binding *binding);
void rt_label_changes(rt_labeller *l);
void rt_label_result(rt_labeller *l);
bool rt_label_result_cells(rt_labeller *l); /* false for a result that is written out */
void rt_label_fold(rt_labeller *l);

/* Adds nothing, and returns false, if the function's body is not known. */
bool rt_label_code(rt_label_text *label, const rt_graph *graph, const rt_node *node, rt_form form);

#endif
