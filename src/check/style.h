/* What was learnt of a list from its beginning: enough to read any statement of it at once. */
#ifndef RT_STYLE_H
#define RT_STYLE_H

#include "check/sample.h"

typedef struct rt_style rt_style;

typedef enum {
    RT_IS_OTHER,
    RT_IS_MOVE,
    RT_IS_ODD_MOVE, /* with more to it than the sample's moves had */
    RT_IS_SUSPECT,  /* no move as far as can be told, but like one */
    RT_IS_UNREADABLE,
} rt_sense;

typedef struct {
    rt_sense sense;
    rt_move move;
    const char *where; /* of the move's first peg */
    char *reason;      /* why it is unreadable; the caller frees it */
} rt_interpretation;

/* Fills in the reading's names, evidence and numbering. NULL if the text has no moves. */
rt_style *rt_style_learn(rt_slice text, bool whole, const rt_hints *hints, rt_reading *reading);
void rt_style_free(rt_style *style);

const rt_spelling *rt_style_spelling(const rt_style *style);
rt_interpretation rt_style_interpret(rt_style *style, const rt_statement *statement);

#endif
