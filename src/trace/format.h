/* The words of the stored format, for its reader and its writer. See docs/trace-format.md. */
#ifndef RT_TRACE_FORMAT_H
#define RT_TRACE_FORMAT_H

#include <rectree/trace.h>

#define RT_FORMAT_NAME "rectree-trace"
enum { RT_FORMAT_VERSION = 1 };

/* Indexed by rt_outcome, and ends with NULL. */
extern const char *const rt_outcome_words[];

/* Above this, a reader that holds numbers in floating point, as JavaScript does, would round. */
#define RT_LARGEST_EXACT (1LL << 53)

/* Whether the text is a 64-bit integer beyond that, on either side of 0. It is stored as text. */
bool rt_is_long_integer(const char *text);

#endif
