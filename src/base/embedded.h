/* Files that the build embeds. rectree_embed() in src/CMakeLists.txt makes each one a symbol:
 * src/page/page.css becomes `extern const rt_embedded rt_embedded_page_css`. */
#ifndef RT_BASE_EMBEDDED_H
#define RT_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const char *text; /* ends with a NUL, which `size` does not count */
    size_t size;
} rt_embedded;

#endif
