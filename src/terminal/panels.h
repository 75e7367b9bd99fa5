/* The panels. Each draws one side of the same moment into the area that it is given. */
#ifndef RT_TERMINAL_PANELS_H
#define RT_TERMINAL_PANELS_H

#include "terminal/paint.h"
#include "terminal/place.h"

typedef struct {
    const place *place;
    const rt_run *run;
    const rt_event *event;   /* NULL at the start */
    const rt_frame *running; /* NULL while no frame is open */
    rt_count actions_done;
    bool ghosts; /* whether the tree shows them */
} moment;

/* Draws the tree from the top down; or nothing, and returns false, if it does not fit whole. */
bool draw_tree_diagram(const moment *m, area a);

/* Draws the part of any tree that is near the running frame. */
void draw_tree_outline(const moment *m, area a);

void draw_code(const moment *m, area a);
void draw_origins(const moment *m, area a);
void draw_pegs(const moment *m, area a);
void draw_actions(const moment *m, area a);
void draw_stack(const moment *m, area a);

/* The whole screen but its last line, which is returned. It has no height in too small a window. */
area draw_panels(const place *p, bool ghosts);

/* "frame 6", or "the base case" for a ghost. */
typedef struct {
    char text[64];
} frame_name;

frame_name name_of(const rt_frame *frame);

/* Cuts "gcd(12, 18)" down to "12, 18", in place. A call without arguments stays whole. */
char *arguments_of(char *call);

/* "A → C", with `room` columns for the names. The caller frees it. */
char *pegs_of_move(const rt_puzzle *puzzle, rt_move move, int room);

#endif
