/* Fonts, through Pango. Nothing is hinted, so a width holds at every scale and in every format. */
#include "format/pictures.h"

#include <rectree/verb.h>

#include <pango/pangocairo.h>
#include <string.h>

/* Pango works in 1/1024ths, so it is given a large font and its results are scaled down. */
#define MAGNIFY 10.0

enum { MOST_KEPT_LAYOUTS = 4096 };

typedef struct {
    PangoContext *context;
    PangoFontDescription *fonts[RT_FACES];
    GHashTable *layouts[RT_FACES];
    char *missing;
} engine;

/* Pango reads the system's list of fonts on a thread of its own, as soon as it has a font map. */
void rt_start_loading_fonts(void)
{
    pango_cairo_font_map_get_default();
}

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

static PangoLayout *layout_of(engine *e, rt_face face, const char *text)
{
    PangoLayout *layout = g_hash_table_lookup(e->layouts[face], text);
    if (layout)
        return layout;
    if (g_hash_table_size(e->layouts[face]) == MOST_KEPT_LAYOUTS)
        g_hash_table_remove_all(e->layouts[face]);
    layout = pango_layout_new(e->context);
    pango_layout_set_auto_dir(layout, FALSE); /* as in SVG: the line runs left to right */
    pango_layout_set_font_description(layout, e->fonts[face]);
    pango_layout_set_text(layout, text, -1);
    g_hash_table_insert(e->layouts[face], g_strdup(text), layout);
    return layout;
}

static double measure(void *e, rt_face face, const char *text)
{
    PangoLayout *layout = layout_of(e, face, text);
    PangoRectangle extent; /* of the line: the layout's own would first survey the whole font */
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), NULL, &extent);
    int width = extent.width;
    /* The reader's machine may have a glyph that ours lacks, so leave it room. */
    if (pango_layout_get_unknown_glyphs_count(layout) > 0)
        width = MAX(
            width, (int)(0.6 * (double)rt_text_width(text) * RT_TEXT_SIZE * MAGNIFY * PANGO_SCALE));
    return width / (MAGNIFY * PANGO_SCALE);
}

static GStrv wrap(void *e, rt_face face, const char *text, double width)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    PangoLayout *layout = pango_layout_copy(layout_of(e, face, text));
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

static void free_engine(void *data)
{
    engine *e = data;
    for (rt_face face = 0; face < RT_FACES; face++) {
        pango_font_description_free(e->fonts[face]);
        g_hash_table_unref(e->layouts[face]);
    }
    g_object_unref(e->context);
    g_free(e->missing);
    g_free(e);
}

rt_fonts *rt_fonts_open(rt_error *error)
{
    static const char *const names[] = {[RT_SANS] = RT_SANS_FAMILY ", sans-serif",
                                        [RT_BOLD] = RT_SANS_FAMILY ", sans-serif Bold",
                                        [RT_MONO] = RT_MONO_FAMILY ", monospace"};
    engine *e = g_new0(engine, 1);
    e->context = unhinted_context();
    for (rt_face face = 0; face < RT_FACES; face++) {
        e->fonts[face] = pango_font_description_from_string(names[face]);
        pango_font_description_set_absolute_size(e->fonts[face],
                                                 RT_TEXT_SIZE * MAGNIFY * PANGO_SCALE);
        e->layouts[face] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    if (pango_layout_get_unknown_glyphs_count(layout_of(e, RT_SANS, "0")) == 0)
        return rt_fonts_new((rt_font_engine){measure, wrap, free_engine, e});
    free_engine(e);
    rt_fail(error, "a figure needs a font, and this machine has none; install DejaVu Sans (the "
                   "package fonts-dejavu-core)");
    return NULL;
}

void rt_fonts_show(rt_fonts *fonts, void *cairo, rt_face face, const char *text)
{
    engine *e = fonts->engine.data;
    PangoLayout *layout = layout_of(e, face, text);
    if (!e->missing && pango_layout_get_unknown_glyphs_count(layout) > 0)
        e->missing = g_strdup(text);
    cairo_scale(cairo, 1 / MAGNIFY, 1 / MAGNIFY);
    cairo_move_to(cairo, 0, 0);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
}

const char *rt_fonts_missing(const rt_fonts *fonts)
{
    return ((const engine *)fonts->engine.data)->missing;
}
