/* Buffered output to a sink. A failure sticks, so writers need not check each call;
 * long loops look at `failed` to stop early. */
#ifndef RT_BASE_OUT_H
#define RT_BASE_OUT_H

#include <rectree/base.h>

#include <glib.h>
#include <string.h>

enum { RT_OUT_BUFFER = 1 << 16 };

typedef struct {
    rt_sink sink;
    bool failed;
    const char
        *exceeded; /* the reader, such as "Mermaid", that a refused output was too much for */
    size_t used;
    char buffer[RT_OUT_BUFFER];
} rt_out;

/* The caller flushes it, and frees it with g_free. */
rt_out *rt_out_new(const rt_sink *sink);
rt_out *rt_out_to_string(GString *string);
void rt_out_flush(rt_out *out);

/* rt_put_bytes's way out when the buffer has no room. */
void rt_out_overflow(rt_out *out, const void *bytes, size_t size);

static inline void rt_put_bytes(rt_out *out, const void *bytes, size_t size)
{
    if (size > RT_OUT_BUFFER - out->used) {
        rt_out_overflow(out, bytes, size);
        return;
    }
    memcpy(out->buffer + out->used, bytes, size);
    out->used += size;
}

static inline void rt_put(rt_out *out, const char *text)
{
    rt_put_bytes(out, text, strlen(text));
}

static inline void rt_put_char(rt_out *out, char c)
{
    rt_put_bytes(out, &c, 1);
}

/* For bytes in mapped pages that stay as they are until they are unmapped. */
void rt_put_lasting(rt_out *out, const void *bytes, size_t size);

/* Not for %f, which follows the locale: see rt_put_decimal. */
void rt_putf(rt_out *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rt_put_count(rt_out *out, rt_count count);
void rt_put_decimal(rt_out *out, double value); /* to two places, without trailing zeros */
void rt_put_repeated(rt_out *out, const char *text, size_t times);

/* Puts the text, in a terminal's style (an SGR code such as "1") if the sink takes colour. */
void rt_put_styled(rt_out *out, const char *style, const char *text);

void rt_note(rt_out *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rt_progress(rt_out *out, rt_count done, rt_count total);

#endif
