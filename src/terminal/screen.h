/* Taking the terminal over, waiting for its keys, and giving it back however the stepper ends. */
#ifndef RT_TERMINAL_SCREEN_H
#define RT_TERMINAL_SCREEN_H

#include "terminal/terminal.h"

#define NCURSES_NOMACROS
#include <curses.h>
#include <glib.h>
#include <signal.h>

typedef struct {
    FILE *keyboard;
    SCREEN *curses;
    sigset_t usual_mask;
} screen;

enum {
    KEY_ESCAPE = 27,
    KEY_NONE = ERR,      /* the time is up, or the window needs drawing again */
    KEY_ENDED = ERR - 1, /* a signal came, or the terminal is gone */
};

bool screen_open(screen *s, rt_error *error);

/* Restores the terminal. If a signal ended the stepper, it then takes its usual course. */
void screen_close(screen *s);

/* The next key, waiting for it until a deadline on GLib's monotonic clock. */
int screen_key(const screen *s, gint64 deadline);

#define AT_ONCE 0
#define NEVER G_MAXINT64

#endif
