/* Fonts, through Pango. Nothing is hinted, so a width holds at every scale and in every format. */
#include "figure/type.h"

#include <pango/pangocairo.h>
#include <string.h>

/* Pango works in 1/1024ths, so it is given a large font and its results are scaled down. */
#define MAGNIFY 10.0

enum { MOST_KEPT_LAYOUTS = 4096 };

struct rt_type {
    PangoContext *context;
    PangoFontDescription *fonts[RT_FACES];
    GHashTable *widths[RT_FACES], *layouts[RT_FACES], *wrapped;
    GString *key;
    char *missing;
};

static PangoContext *unhinted_context(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en")); /* whatever the locale */
    return context;
}

static PangoLayout *layout_of(rt_type *type, rt_face face, const char *text)
{
    PangoLayout *layout = g_hash_table_lookup(type->layouts[face], text);
    if (layout)
        return layout;
    if (g_hash_table_size(type->layouts[face]) == MOST_KEPT_LAYOUTS)
        g_hash_table_remove_all(type->layouts[face]);
    layout = pango_layout_new(type->context);
    pango_layout_set_auto_dir(layout, FALSE); /* as in SVG: the line runs left to right */
    pango_layout_set_font_description(layout, type->fonts[face]);
    pango_layout_set_text(layout, text, -1);
    g_hash_table_insert(type->layouts[face], g_strdup(text), layout);
    return layout;
}

rt_type *rt_type_new(rt_error *error)
{
    static const char *const names[] = {[RT_SANS] = RT_SANS_FAMILY ", sans-serif",
                                        [RT_BOLD] = RT_SANS_FAMILY ", sans-serif Bold",
                                        [RT_MONO] = RT_MONO_FAMILY ", monospace"};
    g_autoptr(rt_type) type = g_new0(rt_type, 1);
    type->context = unhinted_context();
    type->key = g_string_new(NULL);
    type->wrapped =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    for (rt_face face = 0; face < RT_FACES; face++) {
        type->fonts[face] = pango_font_description_from_string(names[face]);
        pango_font_description_set_absolute_size(type->fonts[face],
                                                 RT_TEXT_SIZE * MAGNIFY * PANGO_SCALE);
        type->widths[face] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        type->layouts[face] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    if (pango_layout_get_unknown_glyphs_count(layout_of(type, RT_SANS, "0")) > 0) {
        rt_fail(error, "a figure needs a font, and this machine has none; install DejaVu Sans (the "
                       "package fonts-dejavu-core)");
        return NULL;
    }

    return g_steal_pointer(&type);
}

void rt_type_free(rt_type *type)
{
    for (rt_face face = 0; face < RT_FACES; face++) {
        pango_font_description_free(type->fonts[face]);
        g_hash_table_unref(type->widths[face]);
        g_hash_table_unref(type->layouts[face]);
    }
    g_hash_table_unref(type->wrapped);
    g_object_unref(type->context);
    g_string_free(type->key, TRUE);
    g_free(type->missing);
    g_free(type);
}

static int measure(rt_type *type, rt_face face, const char *text)
{
    PangoLayout *layout = layout_of(type, face, text);
    PangoRectangle extent; /* of the line: the layout's own would first survey the whole font */
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), NULL, &extent);
    int width = extent.width;
    /* The reader's machine may have a glyph that ours lacks, so leave it room. */
    if (pango_layout_get_unknown_glyphs_count(layout) > 0)
        width = MAX(
            width, (int)(0.6 * (double)rt_text_width(text) * RT_TEXT_SIZE * MAGNIFY * PANGO_SCALE));
    return width;
}

double rt_type_width(rt_type *type, rt_face face, const char *text)
{
    /* All digits are equally wide, so 100,000 frame numbers need six measurements. */
    char *key = g_string_assign(type->key, text)->str;
    for (char *at = key; *at; at++)
        if (g_ascii_isdigit(*at))
            *at = '0';
    void *width = NULL;
    if (!g_hash_table_lookup_extended(type->widths[face], key, NULL, &width)) {
        width = GINT_TO_POINTER(measure(type, face, key));
        g_hash_table_insert(type->widths[face], g_strdup(key), width);
    }
    return GPOINTER_TO_INT(width) / (MAGNIFY * PANGO_SCALE);
}

static GStrv wrap(rt_type *type, rt_face face, const char *text, double width)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    PangoLayout *layout = pango_layout_copy(layout_of(type, face, text));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, (int)MIN(width * MAGNIFY * PANGO_SCALE, G_MAXINT / 2));
    for (const GSList *item = pango_layout_get_lines_readonly(layout); item; item = item->next) {
        const PangoLayoutLine *line = item->data;
        g_autofree char *part = g_strndup(text + line->start_index, (size_t)line->length);
        g_strv_builder_add(lines, g_strchomp(part));
    }
    g_object_unref(layout);
    return g_strv_builder_end(lines);
}

/* Fitting a figure sets the same few paragraphs again and again, and most take one line. */
GStrv rt_type_wrap(rt_type *type, rt_face face, const char *text, double width)
{
    if (rt_type_width(type, face, text) < width)
        return g_strdupv((char *[]){g_strchomp(g_string_assign(type->key, text)->str), NULL});
    g_string_printf(type->key, "%d %a %s", face, width, text);
    if (!g_hash_table_contains(type->wrapped, type->key->str))
        g_hash_table_insert(type->wrapped, g_strdup(type->key->str), wrap(type, face, text, width));
    return g_strdupv(g_hash_table_lookup(type->wrapped, type->key->str));
}

void rt_type_show(rt_type *type, void *cairo, rt_face face, const char *text)
{
    PangoLayout *layout = layout_of(type, face, text);
    if (!type->missing && pango_layout_get_unknown_glyphs_count(layout) > 0)
        type->missing = g_strdup(text);
    cairo_scale(cairo, 1 / MAGNIFY, 1 / MAGNIFY);
    cairo_move_to(cairo, 0, 0);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
}

const char *rt_type_missing(const rt_type *type)
{
    return type->missing;
}
