/* Brings a file's text to the reader, decoded and a block at a time. */
#include "hanoi/check/list_file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <uchardet.h>

enum { LONGEST_CHARACTER = 4 }; /* in UTF-8 */
enum { BLOCK = 1 << 16, DECODED_BLOCK = LONGEST_CHARACTER * BLOCK, LONGEST_LIST = 1 << 30 };

typedef struct {
    FILE *file;
    char *encoding; /* given, or found from the first block */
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

/* Text with one accented letter is too little for uchardet to know UTF-8 by. */
static char *encoding_of(const char *bytes, size_t size)
{
    const char *end = NULL;
    g_utf8_validate_len(bytes, size, &end);
    if (end == bytes + size || (size == BLOCK && end + LONGEST_CHARACTER > bytes + size))
        return g_strdup("UTF-8");
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, size);
    uchardet_data_end(detector);
    char *name = g_strdup(uchardet_get_charset(detector));
    uchardet_delete(detector);
    return name;
}

/* Returns the length of the decoded text, or -1 if the bytes are not text. A byte that means
 * nothing in the encoding is left out. */
static ptrdiff_t decode(source *s, size_t fresh)
{
    if (!s->encoding)
        s->encoding = encoding_of(s->raw, fresh);
    if (!s->converter)
        s->converter = g_iconv_open("UTF-8//IGNORE", s->encoding);
    if ((intptr_t)s->converter == -1)
        return -1;
    char *from = s->raw, *to = s->decoded;
    size_t room = sizeof s->decoded, before = 0;
    for (s->held += fresh; s->held > 0 && s->held != before;
         g_iconv(s->converter, &from, &s->held, &to, &room))
        before = s->held;
    memmove(s->raw, from, s->held);
    return memchr(s->decoded, '\0', (size_t)(to - s->decoded)) ? -1 : to - s->decoded;
}

static rt_list_file_status fail(rt_error *error, const char *cause)
{
    rt_fail(error, "%s", cause);
    return RT_LIST_FILE_FAILED;
}

static rt_list_file_status read_blocks(source *s, rt_reader *reader, rt_out *out, rt_error *error)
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
    s->encoding = g_strdup(encoding);
    rt_list_file_status status = read_blocks(s, reader, out, error);
    if (s->converter && (intptr_t)s->converter != -1)
        g_iconv_close(s->converter);
    g_free(s->encoding);
    if (!piped)
        (void)fclose(s->file);
    if (status == RT_LIST_FILE_NOT_TEXT)
        rt_fail(error, "it is not text%s; if it is, name its encoding, as in --encoding UTF-16LE",
                encoding ? " in that encoding" : "");
    return status;
}
