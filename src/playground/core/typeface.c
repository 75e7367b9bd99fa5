/* Sets text as Pango does with DejaVu, for the scripts that need only kerning and ligatures. The
 * site's font files hold no others. */
#include "playground/core/typeface.h"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

typedef struct {
    GBytes *file;
    stbtt_fontinfo tables;
} typeface;

const char *rt_typeface_name(rt_face face)
{
    static const char *const names[] = {
        [RT_SANS] = "DejaVuSans", [RT_BOLD] = "DejaVuSans-Bold", [RT_MONO] = "DejaVuSansMono"};
    return names[face];
}

static const typeface *typeface_of(rt_face face)
{
    static typeface opened[RT_FACES];
    typeface *t = &opened[face];
    if (t->file)
        return t;
    g_autofree char *path = g_strdup_printf("/fonts/%s.ttf", rt_typeface_name(face));
    char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL) ||
        !stbtt_InitFont(&t->tables, (const unsigned char *)bytes, 0))
        g_error("%s is damaged", path);
    t->file = g_bytes_new_take(bytes, size);
    return t;
}

GBytes *rt_typeface_file(rt_face face)
{
    return typeface_of(face)->file;
}

/* The character or the ligature with which the text begins. */
static gunichar first_character(rt_face face, const char *text, size_t *length)
{
    static const struct {
        const char *letters;
        gunichar character;
    } ligatures[] = {
        {"ffi", 0xFB03}, {"ffl", 0xFB04}, {"ff", 0xFB00}, {"fi", 0xFB01}, {"fl", 0xFB02}};
    for (size_t i = 0; face != RT_MONO && i < G_N_ELEMENTS(ligatures); i++) {
        *length = strlen(ligatures[i].letters);
        if (strncmp(text, ligatures[i].letters, *length) == 0)
            return ligatures[i].character;
    }
    *length = (size_t)(g_utf8_next_char(text) - text);
    return g_utf8_get_char(text);
}

/* The browser will find the character in a font of its own, so it needs room. */
static int guessed_width(gunichar character)
{
    enum { NARROW = RT_EM * 3 / 5 };
    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? RT_EM : NARROW;
}

static rt_glyph first_glyph(rt_face face, const char *text)
{
    const stbtt_fontinfo *tables = &typeface_of(face)->tables;
    rt_glyph glyph = {.text = text};
    gunichar character = first_character(face, text, &glyph.length);
    glyph.index = stbtt_FindGlyphIndex(tables, (int)character);
    stbtt_GetGlyphHMetrics(tables, glyph.index, &glyph.width, NULL);
    bool takes_room = glyph.index && !g_unichar_iszerowidth(character);
    glyph.advance = takes_room ? glyph.width : guessed_width(character);
    return glyph;
}

GArray *rt_typeface_glyphs(rt_face face, const char *text)
{
    GArray *glyphs = g_array_new(FALSE, FALSE, sizeof(rt_glyph));
    while (*text) {
        rt_glyph glyph = first_glyph(face, text);
        if (glyphs->len > 0) {
            rt_glyph *last = &g_array_index(glyphs, rt_glyph, glyphs->len - 1);
            last->advance +=
                stbtt_GetGlyphKernAdvance(&typeface_of(face)->tables, last->index, glyph.index);
        }
        g_array_append_val(glyphs, glyph);
        text += glyph.length;
    }
    return glyphs;
}

/* TrueType has only lines and quadratic curves. */
static void trace_glyph(const stbtt_fontinfo *tables, int index, int left, GString *path)
{
    stbtt_vertex *vertices = NULL;
    int count = stbtt_GetGlyphShape(tables, index, &vertices);
    for (int i = 0; i < count; i++) {
        const stbtt_vertex *to = &vertices[i];
        if (to->type == STBTT_vcurve)
            g_string_append_printf(path, "Q%d %d ", left + to->cx, to->cy);
        else
            g_string_append_c(path, to->type == STBTT_vmove ? 'M' : 'L');
        g_string_append_printf(path, "%d %d", left + to->x, to->y);
    }
    stbtt_FreeShape(tables, vertices);
}

bool rt_typeface_trace(rt_face face, const char *text, GString *path)
{
    g_autoptr(GArray) glyphs = rt_typeface_glyphs(face, text);
    int left = 0;
    for (guint i = 0; i < glyphs->len; i++) {
        const rt_glyph *glyph = &g_array_index(glyphs, rt_glyph, i);
        if (!glyph->index)
            return false;
        trace_glyph(&typeface_of(face)->tables, glyph->index, left, path);
        left += glyph->advance;
    }
    return true;
}
