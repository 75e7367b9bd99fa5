/* Gathers the printed lines, and cuts an endless series of them short. */
#include "program/printed.h"

#include "program/entries.h"

enum { ENDLESS_LINES = 1000 };

rt_printed rt_printed_read(const rt_execution *execution)
{
    rt_printed printed = {.text = g_string_sized_new(execution->output_size),
                          .first_tree = SIZE_MAX};
    g_autoptr(rt_entries) entries = rt_entries_new(execution, NULL);
    size_t in_a_row = 0, kept_size = 0;
    for (rt_entry entry; execution->output_size > 0 && rt_entries_next(entries, &entry);) {
        in_a_row = entry.tag == RT_TAG_PRINT ? in_a_row + 1 : 0;
        printed.roots += entry.tag == RT_TAG_CALL && entry.depth == 1;
        if (entry.tag == RT_TAG_CALL && entry.depth == 1 && printed.lines > 0)
            printed.first_tree = MIN(printed.first_tree, printed.text->len);
        if (entry.tag == RT_TAG_PRINT) {
            g_string_append_len(printed.text, entry.text, (gssize)entry.length);
            g_string_append_c(printed.text, '\n');
            printed.lines++;
        }
        if (in_a_row <= RT_ENDLESS_LINES_KEPT)
            kept_size = printed.text->len;
    }
    printed.kept = printed.lines;
    if (execution->end >= RT_END_LOG && in_a_row > ENDLESS_LINES) {
        printed.kept -= in_a_row - RT_ENDLESS_LINES_KEPT;
        g_string_truncate(printed.text, kept_size);
    }
    return printed;
}

void rt_printed_clear(rt_printed *printed)
{
    g_string_free(printed->text, TRUE);
}
