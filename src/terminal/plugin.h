/* What the terminal asks of a puzzle. The puzzle is part of the library, which does not link to
 * ncurses, so it draws through a callback. */
#ifndef RT_TERMINAL_PLUGIN_H
#define RT_TERMINAL_PLUGIN_H

#include "story/step.h"
#include "terminal/style.h"

/* A panel's cells, counted from its top left corner. What falls outside is not drawn. */
typedef struct canvas {
    int height, width;
    void (*put)(const struct canvas *c, int row, int column, style s, const char *text);
    const void *data; /* for `put` */
} canvas;

typedef struct rt_terminal_plugin {
    /* The position after the step, and the rows that all of it needs. */
    void (*draw)(const canvas *c, const rt_run *run, const rt_run_step *step);
    int (*height)(const rt_run *run);

    /* A move in two parts, as in "disk 2: A → C". The piece is 0 if it is not known. The caller
     * frees the way, which has `room` columns for its names. */
    const char *piece_word;
    unsigned (*piece)(const rt_action *move);
    char *(*tell_way)(const rt_run *run, const rt_action *move, int room);
} rt_terminal_plugin;

#endif
