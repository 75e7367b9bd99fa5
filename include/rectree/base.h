/* Counts, errors and output: what every other header uses. */
#ifndef RECTREE_BASE_H
#define RECTREE_BASE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
#define RT_API extern "C" __attribute__((visibility("default")))
#else
#define RT_API __attribute__((visibility("default")))
#endif

/* The library's version, such as "1.0.0". */
RT_API const char *rt_version(void);

/* Wide enough for the 3^64 moves of the strict puzzle. */
__extension__ typedef unsigned __int128 rt_count;

/* A count in decimal. It is returned by value, so that nothing needs freeing:
 *     printf("%s moves\n", rt_count_text(moves).text); */
typedef struct {
    char text[52];
} rt_digits;

RT_API rt_digits rt_count_text(rt_count count);    /* 1048575 */
RT_API rt_digits rt_count_grouped(rt_count count); /* 1,048,575 */

/* Reads a whole number, with or without commas between the thousands. */
RT_API bool rt_count_parse(const char *text, rt_count *count);

/* Why a call failed, and what to do about it. Start with `rt_error error = {0};`.
 * The first message stays: a later failure does not overwrite it. */
typedef struct {
    char message[4096];
} rt_error;

/* Sets the message, unless there is one already. Returns false, for `return rt_fail(...)`. */
RT_API bool rt_fail(rt_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Where output goes. Only `write` is required. */
typedef struct {
    /* Takes the next bytes. Returning false ends the work with an error. */
    bool (*write)(const void *bytes, size_t size, void *data);
    /* Stands in for `write` when the bytes lie in pages that will never be written to again, and
     * so can be handed to a pipe without copying. */
    bool (*lend)(const void *bytes, size_t size, void *data);
    /* Takes a remark that is no part of the output, such as that a tree was folded. */
    void (*note)(const char *text, void *data);
    /* Hears now and then how much of a long job is done, from 0 to 1. */
    void (*progress)(double done, void *data);
    void *data;
    bool colour; /* whether text may carry a terminal's colour codes */
} rt_sink;

/* A `write` for a sink whose `data` is a FILE *. */
RT_API bool rt_write_to_file(const void *bytes, size_t size, void *file);

/* The number of terminal columns that UTF-8 text takes. */
RT_API size_t rt_text_width(const char *text);

/* At most so many columns of it, the last being an ellipsis if it was cut. The caller frees it. */
RT_API char *rt_text_clipped(const char *text, size_t width);

#endif
