/* One of the site's font files, and a line of text as its glyphs. */
#ifndef RT_PLAYGROUND_CORE_TYPEFACE_H
#define RT_PLAYGROUND_CORE_TYPEFACE_H

#include "scene/fonts.h"

enum { RT_EM = 2048 }; /* in DejaVu's units, which all the lengths here have */

typedef struct {
    int index;   /* in the file; 0 if that has no such character */
    int width;   /* its own */
    int advance; /* to the next glyph, after kerning */
    const char *text;
    size_t length; /* of the text that it stands for, which for a ligature is several letters */
} rt_glyph;

/* The file's name without its extension, which is also its name in PostScript. */
const char *rt_typeface_name(rt_face face);

/* It lasts as long as the program. */
GBytes *rt_typeface_file(rt_face face);

/* An array of rt_glyph that point into the text. The caller frees it. */
GArray *rt_typeface_glyphs(rt_face face, const char *text);

/* Appends the text's outlines as the data of an SVG path, with y upwards from the baseline. Returns
 * false if the file lacks one of its characters. */
bool rt_typeface_trace(rt_face face, const char *text, GString *path);

#endif
