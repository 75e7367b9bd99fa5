/* Brings a file's text to the reader, decoded and a block at a time. */
#include "check/list_file.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

/* No encoding takes more than four times the bytes in UTF-8. */
enum { BLOCK = 1 << 16, DECODED_BLOCK = 4 * BLOCK, LONGEST_LIST = 1 << 30 };

typedef struct {
    FILE *file;
    GIConv converter;
    uint64_t size, done; /* the size is 0 if unknown */
    size_t held;         /* bytes of a character that is not yet whole */
    char raw[BLOCK], decoded[DECODED_BLOCK];
} source;

bool rt_encoding_exists(const char *encoding)
{
    GIConv converter = g_iconv_open("UTF-8", encoding);
    return (intptr_t)converter != -1 && g_iconv_close(converter) == 0;
}

/* Returns the length of the decoded text, or -1 if the bytes are not text. */
static ptrdiff_t decode(source *s, size_t fresh)
{
    char *from = s->raw, *to = s->decoded;
    size_t room = sizeof s->decoded;
    s->held += fresh;
    if (g_iconv(s->converter, &from, &s->held, &to, &room) == (gsize)-1 && errno == EILSEQ)
        return -1;
    memmove(s->raw, from, s->held);
    return memchr(s->decoded, '\0', (size_t)(to - s->decoded)) ? -1 : to - s->decoded;
}

static rt_list_file_status fail(rt_error *error, const char *cause)
{
    rt_fail(error, "%s", cause);
    return RT_LIST_FILE_FAILED;
}

static rt_list_file_status pump(source *s, rt_reader *reader, rt_out *out, rt_error *error)
{
    while (MAX(s->size, s->done) <= LONGEST_LIST) {
        size_t fresh = fread(s->raw + s->held, 1, BLOCK - s->held, s->file);
        if (ferror(s->file))
            return fail(error, g_strerror(errno));
        if (fresh == 0)
            return s->held > 0 ? RT_LIST_FILE_NOT_TEXT : RT_LIST_FILE_READ;
        ptrdiff_t length = decode(s, fresh);
        if (length < 0)
            return RT_LIST_FILE_NOT_TEXT;
        if (!rt_reader_feed(reader, s->decoded, (size_t)length))
            return RT_LIST_FILE_READ;
        s->done += fresh;
        if (s->done < s->size)
            rt_progress(out, s->done, s->size);
    }
    return fail(error, "it is longer than the limit of 1 GiB; check a run with fewer disks");
}

rt_list_file_status rt_list_file_read(const char *path, const char *encoding, rt_reader *reader,
                                      rt_out *out, rt_error *error)
{
    bool piped = strcmp(path, "-") == 0;
    g_autofree source *s = g_new0(source, 1);
    s->file = piped ? stdin : fopen(path, "rb");
    if (!s->file)
        return fail(error, g_strerror(errno));
    struct stat facts;
    if (fstat(fileno(s->file), &facts) == 0 && S_ISREG(facts.st_mode))
        s->size = (uint64_t)facts.st_size;
    s->converter = g_iconv_open("UTF-8", encoding);
    rt_list_file_status status = pump(s, reader, out, error);
    g_iconv_close(s->converter);
    if (!piped)
        (void)fclose(s->file);
    if (status == RT_LIST_FILE_NOT_TEXT)
        rt_fail(error, "it is not %s text; try --encoding UTF-16 or --encoding windows-1252",
                rt_text_excerpt(encoding).text);
    return status;
}
