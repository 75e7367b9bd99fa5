/* The panels. Each draws one view of the same moment into the area that it is given. */
#ifndef RT_TERMINAL_PANELS_H
#define RT_TERMINAL_PANELS_H

#include <rectree/story.h>

#include "data/panel.h"
#include "terminal/paint.h"
#include "terminal/plugin.h"
#include "tree/graph/graph.h"
#include "tree/label/bindings.h"

/* The variables in the data panel, and the rows that each would like. */
typedef struct {
    const rt_datum *data[RT_MOST_IN_PANEL];
    unsigned count;                    /* 0 if the run has no such panel */
    int heights[RT_MOST_IN_PANEL + 1]; /* the last is for what a call returns, and may be 0 */
    int height, width, name_width;
} data_plan;

data_plan data_plan_for(const rt_survey *survey);

/* What is found out about the run once, before the first step. */
typedef struct {
    rt_graph *graph; /* of the run, or of the top of a large one; it is here for its survey */
    data_plan data;
} overview;

typedef struct {
    const rt_step_place *place;
    const rt_run *run;
    const rt_plugin *plugin; /* of its puzzle, or NULL */
    const overview *overview;
    const rt_survey *survey;
    const rt_run_step *step;
    bool ghosts; /* whether the tree shows them */
} moment;

/* Draws the tree from the top down; or nothing, and returns false, if it does not fit whole. */
bool draw_tree_diagram(const moment *m, area a);

/* Draws the part of any tree that is near the running frame. */
void draw_tree_outline(const moment *m, area a);

void draw_code(const moment *m, area a);
void draw_origins(const moment *m, area a);
void draw_puzzle(const moment *m, area a);
void draw_data(const moment *m, area a);
void draw_actions(const moment *m, area a);
void draw_stack(const moment *m, area a);

/* The whole screen but its last line, which is returned. It has no height in too small a window. */
area draw_panels(const rt_step_place *p, const overview *o, bool ghosts);

/* "frame 6", or "the base case" for a ghost. */
typedef struct {
    char text[64];
} frame_name;

frame_name name_of(const rt_frame *frame);

/* Whether the variable is worth a place beside a frame. A constant is not, nor is a collection
 * that the data panel follows, such as a memo or a board. */
bool is_shown(const moment *m, const char *name, const rt_value *value);

/* Those of the frame's variables, with a range in place of its list and its two ends. */
rt_binding_list bindings_of(const moment *m, const rt_frame *frame);

typedef enum { IN_FULL, IN_BRIEF } detail;

/* The caller frees what these return. A range is "a[0..1]=[38, 27]", or in brief "a[0..1]". */
char *tell_value(const moment *m, const rt_frame *frame, const rt_binding *binding, detail d);

/* "gcd(12, 18)". If any argument is left out, the rest have their names: "lcs(i=1, j=0)". */
typedef struct {
    bool nameless;                                       /* just "12, 18" */
    enum { NAMES_IF_NEEDED, NO_NAMES, ALL_NAMES } names; /* of the arguments */
    detail detail;
} call_style;

char *tell_call(const moment *m, const rt_frame *frame, call_style how);

/* "→ 3", or NULL. */
char *tell_result(const moment *m, const rt_frame *frame);

/* "Throughout: n=4", of the constants that the data panel does not show; or NULL. */
char *tell_constants(const moment *m);

#endif
