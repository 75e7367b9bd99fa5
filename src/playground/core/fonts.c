/* Measuring and wrapping text, in place of format/cairo/pango.c. */
#include <rectree/verb.h>

#include "format/pictures.h"
#include "playground/core/typeface.h"

static double in_scene_units(int length)
{
    return length * RT_TEXT_SIZE / RT_EM;
}

static double measure(G_GNUC_UNUSED void *data, rt_face face, const char *text)
{
    g_autoptr(GArray) glyphs = rt_typeface_glyphs(face, text);
    double width = 0;
    for (guint i = 0; i < glyphs->len; i++)
        width += g_array_index(glyphs, rt_glyph, i).advance;
    return width * RT_TEXT_SIZE / RT_EM;
}

/* Sets of the classes of Unicode's line breaking algorithm, UAX #14. */
#define CLASS(name) ((guint64)1 << G_UNICODE_BREAK_##name)
#define CLOSING                                                                                    \
    (CLASS(CLOSE_PUNCTUATION) | CLASS(CLOSE_PARANTHESIS) | CLASS(EXCLAMATION) |                    \
     CLASS(INFIX_SEPARATOR) | CLASS(SYMBOL) | CLASS(SPACE))
#define CLINGING                                                                                   \
    (CLASS(QUOTATION) | CLASS(AFTER) | CLASS(HYPHEN) | CLASS(NON_STARTER) | CLASS(INSEPARABLE) |   \
     CLASS(COMBINING_MARK) | CLASS(NON_BREAKING_GLUE))
#define ALONE (CLASS(IDEOGRAPHIC) | CLASS(HANGUL_LV_SYLLABLE) | CLASS(HANGUL_LVT_SYLLABLE))

static guint64 class_of(const rt_glyph *glyph)
{
    return (guint64)1 << g_unichar_break_type(g_utf8_get_char(glyph->text));
}

/* Whether a line may end between the two, by those of its rules that labels meet. */
static bool may_break(guint64 before, guint64 after)
{
    if (after & CLOSING)
        return false;
    if (before & CLASS(SPACE))
        return true;
    if (after & CLINGING || before & (CLASS(OPEN_PUNCTUATION) | CLASS(QUOTATION)))
        return false;
    if (before & (CLASS(HYPHEN) | CLASS(SYMBOL)))
        return !(after & CLASS(NUMERIC));
    if (before & CLOSING && after & CLASS(OPEN_PUNCTUATION))
        return true;
    return before & (CLASS(AFTER) | CLASS(EXCLAMATION) | CLASS(CLOSE_PUNCTUATION) |
                     CLASS(INSEPARABLE) | ALONE) ||
           after & ALONE;
}

/* How many of the glyphs go on one line: whole words if any fit, and at least one glyph. */
static guint line_length(const rt_glyph *glyphs, guint count, double width)
{
    guint words = 0;
    int used = 0;
    for (guint i = 0; i < count; i++) {
        if (i > 0 && may_break(class_of(&glyphs[i - 1]), class_of(&glyphs[i])))
            words = i;
        used += glyphs[i].advance;
        if (i > 0 && in_scene_units(used) > width && class_of(&glyphs[i]) != CLASS(SPACE))
            return words ? words : i;
    }
    return count;
}

static GStrv wrap(G_GNUC_UNUSED void *data, rt_face face, const char *text, double width)
{
    g_autoptr(GArray) glyphs = rt_typeface_glyphs(face, text);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (guint at = 0, count = 0; at < glyphs->len; at += count) {
        const rt_glyph *first = &g_array_index(glyphs, rt_glyph, at);
        count = line_length(first, glyphs->len - at, width);
        const char *end = first[count - 1].text + first[count - 1].length;
        g_autofree char *line = g_strndup(first->text, (size_t)(end - first->text));
        g_strv_builder_add(lines, g_strchomp(line));
    }
    if (glyphs->len == 0)
        g_strv_builder_add(lines, "");
    return g_strv_builder_end(lines);
}

/* The page has loaded them already. */
void rt_start_loading_fonts(void)
{
}

rt_fonts *rt_fonts_open(G_GNUC_UNUSED rt_error *error)
{
    return rt_fonts_new((rt_font_engine){measure, wrap, g_free, NULL});
}
