/* In place of hanoi/check/list_file.c. The browser has already decoded the text. */
#include "hanoi/check/list_file.h"

bool rt_encoding_exists(const char *encoding)
{
    return g_ascii_strcasecmp(encoding, "UTF-8") == 0;
}

rt_list_file_status rt_list_file_read(const char *path, G_GNUC_UNUSED const char *encoding,
                                      rt_reader *reader, G_GNUC_UNUSED rt_out *out, rt_error *error)
{
    g_autofree char *text = NULL;
    gsize size = 0;
    if (!g_file_get_contents(strcmp(path, "-") == 0 ? "/io/stdin" : path, &text, &size, NULL)) {
        rt_fail(error, "the playground has no such file; paste the moves, or open their file");
        return RT_LIST_FILE_FAILED;
    }
    if (!g_utf8_validate_len(text, size, NULL)) {
        rt_fail(error, "it is not text");
        return RT_LIST_FILE_NOT_TEXT;
    }
    rt_reader_feed(reader, text, size);
    return RT_LIST_FILE_READ;
}
