/* Gathers the printed lines, and finds out whether they are the moves of one Hanoi puzzle. */
#include "program/printed.h"

#include "program/entries.h"


enum { ENDLESS_LINES = 1000 };

/* A program that solves one puzzle after another starts each on fresh pegs. Its moves then seem to
 * go wrong, but only after the first top-level call, whose text ends at `first_tree`. */
static bool is_one_puzzle(const rt_found_moves *found, size_t first_tree)
{
    const GArray *moves = found->moves;
    return found->all_legal ||
           g_array_index(moves, rt_listed_move, moves->len - 1).offset < first_tree;
}

typedef struct {
    const rt_execution *execution;
    const rt_options *options;
    rt_recorder *recorder;
    unsigned least_disks;
} search;

/* Many programs print what reads as moves. Only the facts of the run, or the user, make it Hanoi.
 */
static bool is_solver(const search *s, const rt_found_moves *found)
{
    return RT_GIVEN(s->options, PEGS) || found->solve_a_tower ||
           rt_pegs_are_arguments(s->execution, s->recorder, found->puzzle.names);
}

static void find_moves(rt_printed *printed, const search *s, const char *text, size_t size)
{
    g_autoptr(rt_found_moves) found = rt_moves_find(text, size, s->options, s->least_disks);
    if (!found || !is_solver(s, found))
        return;
    if (found->doubt && !printed->remark)
        printed->remark = g_strdup_printf("The pegs are not shown, because %s.", found->doubt);
    if (!found->doubt)
        printed->moves = g_steal_pointer(&found);
}

/* A solver may gather its moves in a list, for its caller to print. */
static void find_late_moves(rt_printed *printed, const search *s)
{
    find_moves(printed, s, s->execution->output, s->execution->output_size);
    printed->moves_came_late = printed->moves != NULL;
    if (printed->moves)
        printed->remark = g_strdup("The moves were printed after the recursion, so they are all "
                                   "shown in its first frame.");
}

static void explain_no_moves(rt_printed *printed, const rt_options *options)
{
    if (printed->moves || printed->remark ||
        !(options->given & (RT_WITH_PUZZLE | RT_WITH(PATTERN))))
        return;
    printed->remark = g_strdup(
        RT_GIVEN(options, PEGS) ? "The pegs are not shown, because no line reads as a move between "
                                  "them; say how one is worded with --pattern."
                                : "The pegs are not shown, because nothing makes the program a "
                                  "Hanoi solver; if it is one, name its pegs with --pegs.");
}

rt_printed rt_printed_read(const rt_execution *execution, const rt_options *options,
                           rt_recorder *recorder, long disks)
{
    rt_printed printed = {.text = g_string_sized_new(execution->output_size)};
    g_autoptr(rt_entries) entries = rt_entries_new(execution, NULL);
    size_t first_tree = SIZE_MAX, in_a_row = 0, kept_size = 0, roots = 0;
    for (rt_entry entry; execution->output_size > 0 && rt_entries_next(entries, &entry);) {
        in_a_row = entry.tag == RT_TAG_PRINT ? in_a_row + 1 : 0;
        roots += entry.tag == RT_TAG_CALL && entry.depth == 1;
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
    bool cut_short = execution->end != RT_END_PLAIN || execution->crash;
    search s = {execution, options, recorder,
                cut_short && disks <= RT_MAX_DISKS ? (unsigned)disks : 0};
    if (RT_GIVEN(options, NO_PEGS))
        return printed;
    find_moves(&printed, &s, printed.text->str, printed.text->len);
    if (printed.moves && !is_one_puzzle(printed.moves, first_tree))
        g_clear_pointer(&printed.moves, rt_found_moves_free);
    if (printed.lines == 0 && roots == 1 && !cut_short)
        find_late_moves(&printed, &s);
    explain_no_moves(&printed, options);
    return printed;
}

void rt_printed_clear(rt_printed *printed)
{
    g_clear_pointer(&printed->moves, rt_found_moves_free);
    g_free(printed->remark);
    if (printed->text)
        g_string_free(printed->text, TRUE);
}
