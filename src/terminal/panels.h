/* The panels. Each draws one view of the same moment into the area that it is given. */
#ifndef RT_TERMINAL_PANELS_H
#define RT_TERMINAL_PANELS_H

#include <rectree/story.h>

#include "terminal/paint.h"
#include "terminal/plugin.h"

typedef struct {
    const rt_step_place *place;
    const rt_run *run;
    const rt_plugin *plugin; /* of its puzzle, or NULL */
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
void draw_actions(const moment *m, area a);
void draw_stack(const moment *m, area a);

/* The whole screen but its last line, which is returned. It has no height in too small a window. */
area draw_panels(const rt_step_place *p, bool ghosts);

/* "frame 6", or "the base case" for a ghost. */
typedef struct {
    char text[64];
} frame_name;

frame_name name_of(const rt_frame *frame);

/* Cuts "gcd(12, 18)" down to "12, 18", in place. A call without arguments stays whole. */
char *arguments_of(char *call);

#endif
