/* Buffered output to a sink. */
#include "base/out.h"

#include "base/count.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool rt_write_to_file(const void *bytes, size_t size, void *file)
{
    return fwrite(bytes, 1, size, file) == size;
}

static bool write_to_string(const void *bytes, size_t size, void *string)
{
    g_string_append_len(string, bytes, (gssize)size);
    return true;
}

rt_out *rt_out_new(const rt_sink *sink)
{
    rt_out *out = g_new(rt_out, 1);
    out->sink = *sink;
    out->failed = false;
    out->exceeded = NULL;
    out->used = 0;
    return out;
}

rt_out *rt_out_to_string(GString *string)
{
    return rt_out_new(&(rt_sink){.write = write_to_string, .data = string});
}

static void hand_over(rt_out *out, const void *bytes, size_t size)
{
    if (size > 0 && !out->failed)
        out->failed = !out->sink.write(bytes, size, out->sink.data);
}

void rt_out_flush(rt_out *out)
{
    hand_over(out, out->buffer, out->used);
    out->used = 0;
}

void rt_out_overflow(rt_out *out, const void *bytes, size_t size)
{
    rt_out_flush(out);
    if (size >= RT_OUT_BUFFER / 2) {
        hand_over(out, bytes, size);
        return;
    }
    memcpy(out->buffer, bytes, size);
    out->used = size;
}

void rt_put_lasting(rt_out *out, const void *bytes, size_t size)
{
    if (!out->sink.lend || size < RT_OUT_BUFFER / 2) {
        rt_put_bytes(out, bytes, size);
        return;
    }
    rt_out_flush(out);
    out->failed = out->failed || !out->sink.lend(bytes, size, out->sink.data);
}

void rt_putf(rt_out *out, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    rt_put(out, text);
}

void rt_put_count(rt_out *out, rt_count count)
{
    char digits[sizeof(rt_digits)], *end = digits + sizeof digits;
    const char *start = rt_count_before(end, count);
    rt_put_bytes(out, start, (size_t)(end - start));
}

void rt_put_decimal(rt_out *out, double value)
{
    long long hundredths = llround(value * 100);
    if (hundredths < 0)
        rt_put_char(out, '-');
    hundredths = llabs(hundredths);
    rt_put_count(out, (rt_count)(hundredths / 100));
    const char fraction[] = {'.', (char)('0' + hundredths / 10 % 10),
                             (char)('0' + hundredths % 10)};
    if (hundredths % 100 != 0)
        rt_put_bytes(out, fraction, hundredths % 10 != 0 ? 3 : 2);
}

void rt_put_repeated(rt_out *out, const char *text, size_t times)
{
    for (size_t size = strlen(text); times > 0; times--)
        rt_put_bytes(out, text, size);
}

void rt_put_styled(rt_out *out, const char *style, const char *text)
{
    if (style && out->sink.colour)
        rt_putf(out, "\033[%sm%s\033[0m", style, text);
    else
        rt_put(out, text);
}

void rt_note(rt_out *out, const char *format, ...)
{
    if (!out->sink.note)
        return;
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    out->sink.note(text, out->sink.data);
}

void rt_progress(rt_out *out, rt_count done, rt_count total)
{
    if (out->sink.progress && total > 0)
        out->sink.progress((double)done / (double)total, out->sink.data);
}
