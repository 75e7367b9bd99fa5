/* What a node's box says, as rows of spans. How it looks is left to whoever draws it. */
#ifndef RT_TREE_LABEL_LABEL_H
#define RT_TREE_LABEL_LABEL_H

#include "tree/label/form.h"

/* A fold breaks a range of numbers this long over two rows. */
enum { RT_LONG_NUMBER = 100000000 };

typedef enum {
    RT_SPAN_PLAIN,
    RT_SPAN_STRONG,
    RT_SPAN_MUTED,
    RT_SPAN_FAULT,
    RT_SPAN_OUTPUT, /* what a program printed */
    RT_SPAN_CHIP,   /* a value in code, in its hue */
    RT_SPAN_CELL,   /* an item of a list */
    RT_SPAN_STRONG_CELL,
    RT_SPAN_BLANK, /* room to write in; its text is the answer on a key, and else empty */
} rt_span_kind;

typedef struct {
    rt_span_kind kind;
    const char *text;
    const char *twin; /* the span is at least as wide as this, so that columns line up; or NULL */
    const char *room; /* and as a blank for this text; or NULL */
    unsigned hue;     /* of a chip */
    unsigned tint;    /* of the call that it is part of, or 0 */
    bool later;       /* not known yet at the graph's moment, so it only keeps its room */
    bool changed, marked, round; /* of a cell */
} rt_span;

typedef struct {
    size_t first, count; /* of its spans */
    bool code;           /* set flush left, `indent` characters in */
    bool header;         /* of code */
    bool ruled;          /* has a line above it */
    bool joined;         /* goes on with the grid of the row above */
    bool flush_left;
    double indent;
    unsigned line; /* of the source */
    unsigned tint;
} rt_row;

typedef struct {
    GArray *spans, *rows;
    GStringChunk *texts;
    GString *scratch;
    GHashTable *bodies;    /* of the functions whose code it has held */
    bool begins_with_call; /* in plain text: its first row is the function with its bindings */
} rt_label_text;

rt_label_text *rt_label_new(void);
void rt_label_free(rt_label_text *label);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_label_text, rt_label_free)

/* Replaces the label's rows with the node's. */
void rt_label_make(rt_label_text *label, const rt_graph *graph, const rt_node *node,
                   rt_label content, rt_form form);

/* A row as plain text. It lasts until the label is next used. */
const char *rt_label_row_text(rt_label_text *label, size_t index);

/* The node in full, as one line, for tooltips and screen readers. It lasts likewise. */
const char *rt_label_summary(rt_label_text *label, const rt_graph *graph, const rt_node *node);

#endif
