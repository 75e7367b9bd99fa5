/* Brings a file's text to the reader. */
#ifndef RT_SOURCE_H
#define RT_SOURCE_H

#include "base/out.h"
#include "check/reader.h"

typedef enum { RT_SOURCE_READ, RT_SOURCE_NOT_TEXT, RT_SOURCE_FAILED } rt_source_status;

bool rt_encoding_exists(const char *encoding);

/* Reads a file, or standard input for "-". The encoding must exist. Progress goes to `out`. */
rt_source_status rt_source_read(const char *path, const char *encoding, rt_reader *reader,
                                rt_out *out, rt_error *error);

#endif
