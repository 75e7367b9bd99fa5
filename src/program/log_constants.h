/* All that log.h defines, by name, for a tracer that is not written in C. The build makes the list;
 * see log_constants.cmake. */
#ifndef RT_PROGRAM_LOG_CONSTANTS_H
#define RT_PROGRAM_LOG_CONSTANTS_H

#include <stddef.h>

/* RT_TAG_CALL is here as TAG_CALL. The place of rt_log's field `line` is HEADER_LINE, in words. */
typedef struct {
    const char *name;
    size_t number;
    const char *text; /* or NULL for a number */
} rt_log_constant;

/* It ends with a NULL name. */
extern const rt_log_constant rt_embedded_log_constants[];

#endif
