/* Scenes name their colours by purpose; a theme says what each one looks like. */
#ifndef RT_SCENE_THEME_H
#define RT_SCENE_THEME_H

#include "base/options.h"

enum { RT_DISK_INKS = 7, RT_EXIT_INKS = 7, RT_HUE_INKS = 5, RT_CALL_INKS = 3 };

typedef enum {
    RT_INK_NONE,
    RT_INK_PAPER,
    RT_INK_TEXT,
    RT_INK_MUTED, /* text that matters less; still easy to read */
    RT_INK_LINE,  /* edges and pegs */
    RT_INK_FAINT, /* guides */
    RT_INK_SHADE, /* the inside of a fold */
    RT_INK_FRAME, /* circles */
    RT_INK_ORDER, /* diamonds; text on them is RT_INK_PAPER */
    RT_INK_FAULT,
    RT_INK_DISK,                                /* disk 1, and the next ones after it */
    RT_INK_TINT = RT_INK_DISK + RT_DISK_INKS,   /* each disk's colour, pale enough to write on */
    RT_INK_GLOW = RT_INK_TINT + RT_DISK_INKS,   /* and stronger, for the running frame */
    RT_INK_EXIT = RT_INK_GLOW + RT_DISK_INKS,   /* boxes that differ in kind, in greys too */
    RT_INK_CHANGE = RT_INK_EXIT + RT_EXIT_INKS, /* a cell that has changed */
    RT_INK_HUE,                                 /* values in code */
    RT_INK_ON_HUE = RT_INK_HUE + RT_HUE_INKS,   /* the text on each */
    RT_INK_CALL = RT_INK_ON_HUE + RT_HUE_INKS,  /* the arrows of a frame's calls */
    RT_INK_BAND = RT_INK_CALL + RT_CALL_INKS,   /* and the tints of their lines */
    RT_INK_TOTAL = RT_INK_BAND + RT_CALL_INKS
} rt_ink;

/* The nth ink of a family, from 0, going round: rt_nth_ink(RT_INK_TINT, disk - 1). */
rt_ink rt_nth_ink(rt_ink family, unsigned n);

/* As 0xRRGGBB. */
unsigned rt_ink_colour(rt_ink ink, rt_theme theme);

/* A name of letters and digits, for LaTeX and CSS: "paper", "disk3". */
typedef struct {
    char text[16];
} rt_ink_name;

rt_ink_name rt_name_of_ink(rt_ink ink);

/* As "#rrggbb". */
rt_ink_name rt_ink_hex(rt_ink ink, rt_theme theme);

#endif
