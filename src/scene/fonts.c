/* Fitting a figure measures the same few texts again and again, so each is measured once. */
#include "scene/fonts.h"

rt_fonts *rt_fonts_new(rt_font_engine engine)
{
    rt_fonts *fonts = g_new(rt_fonts, 1);
    fonts->engine = engine;
    fonts->key = g_string_new(NULL);
    fonts->wrapped =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
    for (rt_face face = 0; face < RT_FACES; face++)
        fonts->widths[face] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return fonts;
}

void rt_fonts_free(rt_fonts *fonts)
{
    fonts->engine.free(fonts->engine.data);
    for (rt_face face = 0; face < RT_FACES; face++)
        g_hash_table_unref(fonts->widths[face]);
    g_hash_table_unref(fonts->wrapped);
    g_string_free(fonts->key, TRUE);
    g_free(fonts);
}

double rt_fonts_width(rt_fonts *fonts, rt_face face, const char *text)
{
    /* All digits are equally wide, so 100,000 frame numbers need six measurements. */
    char *key = g_string_assign(fonts->key, text)->str;
    for (char *at = key; *at; at++)
        if (g_ascii_isdigit(*at))
            *at = '0';
    double *width = g_hash_table_lookup(fonts->widths[face], key);
    if (!width) {
        width = g_new(double, 1);
        *width = fonts->engine.measure(fonts->engine.data, face, key);
        g_hash_table_insert(fonts->widths[face], g_strdup(key), width);
    }
    return *width;
}

GStrv rt_fonts_wrap(rt_fonts *fonts, rt_face face, const char *text, double width)
{
    if (rt_fonts_width(fonts, face, text) < width)
        return g_strdupv((char *[]){g_strchomp(g_string_assign(fonts->key, text)->str), NULL});
    g_string_printf(fonts->key, "%d %a %s", face, width, text);
    if (!g_hash_table_contains(fonts->wrapped, fonts->key->str))
        g_hash_table_insert(fonts->wrapped, g_strdup(fonts->key->str),
                            fonts->engine.wrap(fonts->engine.data, face, text, width));
    return g_strdupv(g_hash_table_lookup(fonts->wrapped, fonts->key->str));
}
