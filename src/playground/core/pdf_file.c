#include "playground/core/pdf_file.h"

#include <zlib.h>

rt_pdf_file rt_pdf_file_new(void)
{
    /* The comment's high bytes tell programs that the file is not text. */
    return (rt_pdf_file){g_string_new("%PDF-1.5\n%\xE2\xE3\xCF\xD3\n"),
                         g_array_new(FALSE, TRUE, sizeof(size_t))};
}

void rt_pdf_file_clear(rt_pdf_file *file)
{
    g_string_free(file->bytes, TRUE);
    g_array_unref(file->offsets);
}

unsigned rt_pdf_reserve(rt_pdf_file *file)
{
    return g_array_set_size(file->offsets, file->offsets->len + 1)->len;
}

static void begin_object(rt_pdf_file *file, unsigned number)
{
    g_array_index(file->offsets, size_t, number - 1) = file->bytes->len;
    g_string_append_printf(file->bytes, "%u 0 obj\n", number);
}

void rt_pdf_define(rt_pdf_file *file, unsigned number, const char *text)
{
    begin_object(file, number);
    g_string_append_printf(file->bytes, "%s\nendobj\n", text);
}

unsigned rt_pdf_object(rt_pdf_file *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    unsigned number = rt_pdf_reserve(file);
    rt_pdf_define(file, number, text);
    return number;
}

unsigned rt_pdf_stream(rt_pdf_file *file, const void *bytes, size_t size, bool is_font)
{
    uLongf length = compressBound(size);
    g_autofree Bytef *deflated = g_malloc(length);
    if (compress(deflated, &length, bytes, size) != Z_OK)
        g_error("out of memory");
    unsigned number = rt_pdf_reserve(file);
    begin_object(file, number);
    g_string_append_printf(file->bytes, "<</Filter/FlateDecode/Length %lu", length);
    if (is_font)
        g_string_append_printf(file->bytes, "/Length1 %zu", size);
    g_string_append(file->bytes, ">>\nstream\n");
    g_string_append_len(file->bytes, (const char *)deflated, (gssize)length);
    g_string_append(file->bytes, "\nendstream\nendobj\n");
    return number;
}

void rt_pdf_finish(rt_pdf_file *file, unsigned catalogue, unsigned information)
{
    size_t table = file->bytes->len;
    unsigned rows = file->offsets->len + 1;
    g_string_append_printf(file->bytes, "xref\n0 %u\n0000000000 65535 f \n", rows);
    for (guint i = 0; i < file->offsets->len; i++)
        g_string_append_printf(file->bytes, "%010zu 00000 n \n",
                               g_array_index(file->offsets, size_t, i));
    g_string_append_printf(
        file->bytes, "trailer\n<</Size %u/Root %u 0 R/Info %u 0 R>>\nstartxref\n%zu\n%%%%EOF\n",
        rows, catalogue, information, table);
}

void rt_pdf_append_text(GString *to, const char *text, size_t length)
{
    g_autofree gunichar2 *units = g_utf8_to_utf16(text, (glong)length, NULL, NULL, NULL);
    for (const gunichar2 *unit = units; unit && *unit; unit++)
        g_string_append_printf(to, "%04X", *unit);
}
