/* The words of the stored format, for its reader and its writer. See docs/trace-format.md. */
#ifndef RT_TRACE_FORMAT_H
#define RT_TRACE_FORMAT_H

#include <rectree/trace.h>

#define RT_FORMAT_NAME "rectree-trace"

/* A trace is written in the first version that can hold it, so that more readers open it. */
enum { RT_FIRST_VERSION = 1, RT_SHARING_VERSION = 2, RT_FORMAT_VERSION = RT_SHARING_VERSION };

/* Shared values hold each other, so without these limits a few lines could stand for billions. */
enum { RT_LARGEST_SHARED = 1000000, RT_DEEPEST_SHARED = 256 };

/* Whether it is worth writing once, with each later state in terms of the parts that stayed. */
static inline bool rt_is_large(const rt_value *value)
{
    enum { ITEMS_OF_A_LARGE_BOARD = 16 * (16 + 1) };
    return value->levels > 1 && value->size > ITEMS_OF_A_LARGE_BOARD;
}

/* Indexed by rt_structure_kind, and by rt_variable_role. */
extern const char *const rt_structure_words[], *const rt_role_words[];

/* Indexed by rt_outcome, and ends with NULL. */
extern const char *const rt_outcome_words[];

/* Above this, a reader that holds numbers in floating point, as JavaScript does, would round. */
#define RT_LARGEST_EXACT (1LL << 53)

/* Whether the text is a 64-bit integer beyond that, on either side of 0. It is stored as text. */
bool rt_is_long_integer(const char *text);

#endif
