/* What the panels draw with: areas, and a pen that keeps text inside its line. */
#ifndef RT_TERMINAL_PAINT_H
#define RT_TERMINAL_PAINT_H

#include "terminal/style.h"

#include <glib.h>
#include <rectree/base.h>

/* Call it once the screen is open. */
void styles_start(bool colour);

typedef struct {
    int top, left, height, width;
} area;

/* Each cuts a strip off the area, and returns the strip. */
area cut_top(area *from, int height);
area cut_bottom(area *from, int height);
area cut_left(area *from, int width);

/* Writes along a line up to `end`, where it cuts the text short with an ellipsis. */
typedef struct {
    int y, x, end;
    bool lit; /* all that it writes is CURRENT */
} pen;

/* A pen for a row of the area. Outside the area it writes nothing. */
pen pen_at(area a, int row);

/* Lays the CURRENT band under the rest of the line. */
void pen_light(pen *p);

void put(pen *p, style s, const char *text);
void put_times(pen *p, style s, const char *glyph, int times);
void put_centred(pen *p, style s, const char *text, int width);

/* Breaks the text at spaces. Returns the number of rows used. */
int put_wrapped(area a, style s, const char *text);

/* Draws a panel's heading, and returns the area below it. */
area put_heading(area a, const char *format, ...) G_GNUC_PRINTF(2, 3);

int width_of(const char *text);

/* A count in at most `width` columns: a longer one keeps its end, which is what changes. */
rt_digits count_within(rt_count count, int width);

/* The first of `total` rows to show in `height`, so that `current` is near the middle. */
rt_count first_in_view(rt_count current, rt_count total, int height);

#endif
