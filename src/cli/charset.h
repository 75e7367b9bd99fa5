/* Files for readers that do not assume UTF-8: Excel, and a browser whose server names no charset.
 * A file that is all ASCII stays as it is, and so does whatever is not a file of its own. */
#ifndef RT_CLI_CHARSET_H
#define RT_CLI_CHARSET_H

#include "cli/output.h"

typedef enum {
    CHARSET_AS_IT_IS,
    CHARSET_MARKED,       /* a byte order mark goes in front */
    CHARSET_MARKED_APART, /* on a line of its own, or Graphviz takes it for a letter */
    CHARSET_ESCAPED,      /* for JSON, which forbids that mark: é becomes \u00e9 */
} charset_method;

typedef struct {
    const output *out;
    const char *mark;  /* NULL once it is in the file */
    char character[4]; /* its bytes so far, since a write may end in the middle of one */
    size_t character_bytes;
} charset_filter;

/* A sink that writes to `out`. It fills in the filter, which must last as long as it is used. */
rt_sink charset_sink(charset_filter *filter, const output *out, charset_method method);

#endif
