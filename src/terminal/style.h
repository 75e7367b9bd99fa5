/* What text on the screen can look like. paint.c gives each style its colours. */
#ifndef RT_TERMINAL_STYLE_H
#define RT_TERMINAL_STYLE_H

enum { PIECE_COLOURS = 7, PARAMETER_COLOURS = 4 };

typedef enum {
    PLAIN,
    STRONG,
    FAINT,
    CURRENT, /* the band behind what is happening now */
    ACCENT,  /* actions, keys and the way to the running frame */
    FRAME_NUMBER,
    FAULT,
    CHANGED, /* a cell that was the last to change */
    FIRST_PARAMETER,
    FIRST_PIECE = FIRST_PARAMETER + PARAMETER_COLOURS, /* of a puzzle, as the background */
    FIRST_PIECE_EDGE = FIRST_PIECE + PIECE_COLOURS,    /* the same colour as ink, for half cells */
    STYLE_TOTAL = FIRST_PIECE_EDGE + PIECE_COLOURS,
} style;

#endif
