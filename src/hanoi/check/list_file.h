/* Brings a file's text to the reader. */
#ifndef RT_HANOI_CHECK_LIST_FILE_H
#define RT_HANOI_CHECK_LIST_FILE_H

#include "base/out.h"
#include "hanoi/reader/reader.h"

typedef enum { RT_LIST_FILE_READ, RT_LIST_FILE_NOT_TEXT, RT_LIST_FILE_FAILED } rt_list_file_status;

bool rt_encoding_exists(const char *encoding);

/* Reads a file, or standard input for "-". The encoding must exist, or be NULL. Progress goes to
 * `out`. */
rt_list_file_status rt_list_file_read(const char *path, const char *encoding, rt_reader *reader,
                                      rt_out *out, rt_error *error);

#endif
