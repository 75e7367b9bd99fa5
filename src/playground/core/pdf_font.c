#include "playground/core/pdf_font.h"

rt_pdf_font rt_pdf_font_new(rt_face face)
{
    return (rt_pdf_font){face, g_hash_table_new(NULL, NULL), g_string_new(NULL),
                         g_string_new(NULL)};
}

void rt_pdf_font_clear(rt_pdf_font *font)
{
    g_hash_table_unref(font->used);
    g_string_free(font->widths, TRUE);
    g_string_free(font->letters, TRUE);
}

/* PDF counts in thousandths of the text's size. */
static double thousandths(int length)
{
    return length * 1000.0 / RT_EM;
}

static void use(rt_pdf_font *font, const rt_glyph *glyph)
{
    if (!g_hash_table_add(font->used, GINT_TO_POINTER(glyph->index)))
        return;
    g_string_append_printf(font->widths, "%d[%.2f]", glyph->index, thousandths(glyph->width));
    if (!glyph->index)
        return;
    g_string_append_printf(font->letters, "1 beginbfchar <%04X> <", glyph->index);
    rt_pdf_append_text(font->letters, glyph->text, glyph->length);
    g_string_append(font->letters, "> endbfchar\n");
}

bool rt_pdf_font_show(rt_pdf_font *font, GString *page, const char *text)
{
    g_autoptr(GArray) glyphs = rt_typeface_glyphs(font->face, text);
    bool has_all = true;
    g_string_append(page, "[<");
    for (guint i = 0; i < glyphs->len; i++) {
        const rt_glyph *glyph = &g_array_index(glyphs, rt_glyph, i);
        use(font, glyph);
        has_all &= glyph->index != 0;
        g_string_append_printf(page, "%04X", glyph->index);
        if (glyph->advance != glyph->width)
            g_string_append_printf(page, ">%.2f<", thousandths(glyph->width - glyph->advance));
    }
    g_string_append(page, ">]TJ");
    return has_all;
}

/* The map from glyphs back to letters, by which text is searched and copied. */
static unsigned embed_letters(const rt_pdf_font *font, rt_pdf_file *file)
{
    g_autofree char *map = g_strconcat(
        "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
        "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n",
        font->letters->str, "endcmap CMapName currentdict/CMap defineresource pop end end\n", NULL);
    return rt_pdf_stream(file, map, strlen(map), false);
}

/* A reader takes the measures from the file itself, so DejaVu Sans's will do for all three. */
static unsigned embed_file(const rt_pdf_font *font, rt_pdf_file *file)
{
    gsize size = 0;
    const void *bytes = g_bytes_get_data(rt_typeface_file(font->face), &size);
    return rt_pdf_object(file,
                         "<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-1021 -463 1793 1232]"
                         "/ItalicAngle 0/Ascent 928/Descent -236/CapHeight 729/StemV 80"
                         "/FontFile2 %u 0 R>>",
                         rt_typeface_name(font->face), rt_pdf_stream(file, bytes, size, true));
}

unsigned rt_pdf_font_embed(const rt_pdf_font *font, rt_pdf_file *file)
{
    const char *name = rt_typeface_name(font->face);
    unsigned glyphs =
        rt_pdf_object(file,
                      "<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/CIDToGIDMap/Identity"
                      "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
                      "/FontDescriptor %u 0 R/W[%s]>>",
                      name, embed_file(font, file), font->widths->str);
    return rt_pdf_object(file,
                         "<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H"
                         "/DescendantFonts[%u 0 R]/ToUnicode %u 0 R>>",
                         name, glyphs, embed_letters(font, file));
}
