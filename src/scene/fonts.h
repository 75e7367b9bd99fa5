/* Measuring text. Whoever has the fonts supplies three callbacks; format/cairo/pango.c does so. */
#ifndef RT_SCENE_FONTS_H
#define RT_SCENE_FONTS_H

#include <rectree/base.h>

#include <glib.h>

/* Scenes are laid out in units of a tenth of this size, and no text is smaller. */
#define RT_TEXT_SIZE 10.0
#define RT_LINE_HEIGHT 12.5

#define RT_SANS_FAMILY "DejaVu Sans"
#define RT_MONO_FAMILY "DejaVu Sans Mono"

typedef enum { RT_SANS, RT_BOLD, RT_MONO, RT_FACES } rt_face;

/* Widths are at RT_TEXT_SIZE. */
typedef struct {
    double (*measure)(void *data, rt_face face, const char *text);
    GStrv (*wrap)(void *data, rt_face face, const char *text, double width);
    void (*free)(void *data);
    void *data;
} rt_font_engine;

/* An engine, and what it has measured so far. A verb makes one of these and hands it round. */
typedef struct rt_fonts {
    rt_font_engine engine;
    GHashTable *widths[RT_FACES], *wrapped;
    GString *key;
} rt_fonts;

rt_fonts *rt_fonts_new(rt_font_engine engine);
void rt_fonts_free(rt_fonts *fonts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_fonts, rt_fonts_free)

double rt_fonts_width(rt_fonts *fonts, rt_face face, const char *text);

/* Breaks the text into lines of at most that width. The caller frees them. */
GStrv rt_fonts_wrap(rt_fonts *fonts, rt_face face, const char *text, double width);

#endif
