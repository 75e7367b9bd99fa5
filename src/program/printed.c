/* Gathers the printed lines, and finds out whether they are the moves of one Hanoi puzzle. */
#include "program/printed.h"

#include "program/entries.h"

#include <sys/wait.h>

enum { ENDLESS_LINES = 1000 };

/* A program that solves one puzzle after another starts each on fresh pegs. Its moves then seem to
 * go wrong, but only after the first top-level call, whose text ends at `first_tree`. */
static bool is_one_puzzle(const rt_found_moves *found, size_t first_tree)
{
    const GArray *moves = found->moves;
    return found->all_legal ||
           g_array_index(moves, rt_listed_move, moves->len - 1).offset < first_tree;
}

rt_printed rt_printed_read(const rt_execution *execution, long disks)
{
    rt_printed printed = {.text = g_string_sized_new(execution->output_size)};
    if (execution->output_size == 0)
        return printed;
    g_autoptr(rt_entries) entries = rt_entries_new(execution, NULL);
    size_t first_tree = SIZE_MAX, in_a_row = 0, kept_size = 0;
    for (rt_entry entry; rt_entries_next(entries, &entry);) {
        in_a_row = entry.tag == RT_TAG_PRINT ? in_a_row + 1 : 0;
        if (entry.tag == RT_TAG_CALL && entry.depth == 1 && printed.lines > 0)
            first_tree = MIN(first_tree, printed.text->len);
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
    /* A run that is cut short has not got to its larger disks. */
    bool cut_short = execution->end != RT_END_PLAIN || WIFSIGNALED(execution->status);
    printed.moves = rt_moves_find(printed.text->str, printed.text->len,
                                  cut_short && disks <= RT_MAX_DISKS ? (unsigned)disks : 0);
    if (printed.moves && !is_one_puzzle(printed.moves, first_tree))
        g_clear_pointer(&printed.moves, rt_found_moves_free);
    return printed;
}

void rt_printed_clear(rt_printed *printed)
{
    g_clear_pointer(&printed->moves, rt_found_moves_free);
    if (printed->text)
        g_string_free(printed->text, TRUE);
}
