/* The variables that a frame's box shows, as the graph's survey has chosen them. */
#ifndef RT_TREE_LABEL_BINDINGS_H
#define RT_TREE_LABEL_BINDINGS_H

#include "data/survey.h"

enum { RT_MOST_BINDINGS = 12 };

typedef struct {
    const char *name;
    const rt_value *value;
    const rt_datum *datum; /* or NULL */
    bool is_parameter;
} rt_binding;

typedef struct {
    rt_binding at[RT_MOST_BINDINGS];
    unsigned count, left_out;
} rt_binding_list;

typedef enum { RT_WRITTEN = 1, RT_DRAWN = 2 } rt_binding_kind;

/* Those of the frame's that are of these kinds: parameters, then outer variables and locals. */
rt_binding_list rt_bindings_shown(const rt_survey *survey, const rt_frame *frame, unsigned kinds);

/* Whether a variable is drawn in the boxes, in cells. */
bool rt_datum_is_drawn(const rt_datum *datum);

/* Whether the cells need their variables' names, since a box may hold several. */
bool rt_cells_are_named(const rt_survey *survey);

/* These append plain text: a[0..3] for a range and else the name; the value, or its range; and the
 * call with all its bindings, as in msort(a[0..1]=[38, 27]). The datum may be NULL. */
void rt_say_shown_name(GString *text, const rt_survey *survey, const rt_binding *binding,
                       const rt_frame *frame);
void rt_say_shown_value(GString *text, const rt_survey *survey, const rt_datum *datum,
                        const rt_value *value, const rt_frame *frame);
void rt_say_shown_call(GString *text, const rt_survey *survey, const rt_frame *frame, bool named);

/* A value within a width. Where cutting the end off would lose what differs from `other`, which may
 * be NULL, it is the start that goes. */
void rt_say_what_differs(GString *text, const rt_run *run, const rt_value *value,
                         const rt_value *other, size_t width);

/* A value of that shape as plain text: a grid row by row, a chain with arrows. */
void rt_say_in_shape(GString *text, const rt_survey *survey, const rt_data_shape *shape,
                     const rt_value *value, size_t width);

#endif
