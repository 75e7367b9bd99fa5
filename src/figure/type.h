/* Fonts: measuring text, and setting it for Cairo. Starting costs some milliseconds, so a verb
 * makes one of these and hands it round. */
#ifndef RT_TYPE_H
#define RT_TYPE_H

#include <rectree/base.h>

#include <glib.h>

/* Scenes are laid out in units of a tenth of this size, and no text is smaller. */
#define RT_TEXT_SIZE 10.0
#define RT_LINE_HEIGHT 12.5

#define RT_SANS_FAMILY "DejaVu Sans"
#define RT_MONO_FAMILY "DejaVu Sans Mono"

typedef enum { RT_SANS, RT_BOLD, RT_MONO, RT_FACES } rt_face;

typedef struct rt_type rt_type;

/* NULL on a machine that has no font. */
rt_type *rt_type_new(rt_error *error);
void rt_type_free(rt_type *type);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rt_type, rt_type_free)

/* At RT_TEXT_SIZE. */
double rt_type_width(rt_type *type, rt_face face, const char *text);

/* Breaks the text into lines of at most that width. The caller frees them. */
GStrv rt_type_wrap(rt_type *type, rt_face face, const char *text, double width);

/* Draws the text on a cairo_t at RT_TEXT_SIZE, with its baseline starting at the origin. */
void rt_type_show(rt_type *type, void *cairo, rt_face face, const char *text);

/* Some text that was shown with a character that no font has, or NULL. */
const char *rt_type_missing(const rt_type *type);

#endif
