/* C++ has functions inside functions and classes, so its probes are not made in the order of their
 * places. They are gathered here, and sorted. */
#include "program/cpp/rewriter/cpp.h"

typedef struct {
    size_t at;
    GString *text;
} addition;

/* The caller may append to the text later. */
GString *add_text(rewriter *r, size_t at, const char *format, ...)
{
    addition added = {at, g_string_new(NULL)};
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(added.text, format, arguments);
    va_end(arguments);
    if (!r->additions)
        r->additions = g_array_new(FALSE, FALSE, sizeof(addition));
    g_array_append_val(r->additions, added);
    return added.text;
}

static int by_place(const void *a, const void *b)
{
    const addition *first = a, *second = b;
    return (first->at > second->at) - (first->at < second->at);
}

void insert_additions(rewriter *r)
{
    g_autoptr(GArray) additions = g_steal_pointer(&r->additions);
    if (!additions)
        return;
    g_array_sort(additions, by_place); /* which is stable */
    for (guint i = 0; i < additions->len; i++) {
        const addition *added = &g_array_index(additions, addition, i);
        insert(r, added->at, "%s", added->text->str);
    }
}
