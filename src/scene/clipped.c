/* Text in a place of fixed width. */
#include "scene/clipped.h"

#include "base/text.h"

#include <string.h>

enum { NARROWEST_LETTER = 2 };

double rt_scene_clipped_text(rt_scene *scene, rt_point at, double width, const char *text,
                             rt_font font)
{
    g_autoptr(GString) shown = g_string_new(text);
    size_t columns = (size_t)MIN((double)strlen(text), MAX(width, 0) / NARROWEST_LETTER);
    for (; columns > 0 && rt_fonts_width(scene->fonts, font.face, shown->str) > width; columns--)
        rt_text_append_clipped(g_string_truncate(shown, 0), text, columns);
    return rt_scene_text(scene, at, shown->str, font);
}
