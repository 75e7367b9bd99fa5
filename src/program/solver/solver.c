/* Finds a solver's moves in what a program printed, records them, and says what is wrong with them.
 */
#include "program/solver/solver.h"

#include "base/count.h"
#include "base/options.h"
#include "hanoi/check/find.h"
#include "program/solver/arguments.h"

struct rt_program_solver {
    const rt_execution *execution;
    const rt_options *options;
    rt_recorder *recorder;
    rt_counter counter;
    rt_found_moves *found; /* or NULL */
    bool prints_late;
    char *remark;             /* on the moves, or on why a solver has no pegs; or NULL */
    size_t moves, bytes;      /* of the printed text, recorded so far */
    GString *move_text;       /* room that each move's text uses in turn */
    const char *illegal_move; /* the sentence about the first, or NULL */
};

static bool was_cut_short(const rt_execution *execution)
{
    return execution->end != RT_END_PLAIN || execution->crash;
}

/* Many programs print what reads as moves. Only the facts of the run, or the user, make it Hanoi.
 */
static void find_moves(rt_program_solver *s, const char *text, size_t size)
{
    /* A run that is cut short has not got to its larger disks. */
    bool knows_height = was_cut_short(s->execution) && s->counter.first <= RT_MAX_DISKS;
    g_autoptr(rt_found_moves) found =
        rt_moves_find(text, size, s->options, knows_height ? (unsigned)s->counter.first : 0);
    if (!found || !(RT_GIVEN(s->options, PEGS) || found->solve_a_tower ||
                    rt_pegs_are_arguments(s->execution, s->recorder, found->puzzle.names)))
        return;
    if (found->doubt)
        s->remark = g_strdup_printf("The pegs are not shown, because %s.", found->doubt);
    else
        s->found = g_steal_pointer(&found);
}

/* A program that solves one puzzle after another starts each on fresh pegs. Its moves then seem to
 * go wrong, but only after the first top-level call. */
static bool is_one_puzzle(const rt_found_moves *found, const rt_printed *printed)
{
    const GArray *moves = found->moves;
    return found->all_legal ||
           g_array_index(moves, rt_listed_move, moves->len - 1).offset < printed->first_tree;
}

static const char *remark_on_search(const rt_program_solver *s)
{
    if (s->prints_late)
        return "The moves were printed after the recursion, so they are all shown in its first "
               "frame.";
    if (s->found || !(s->options->given & (RT_WITH_PUZZLE | RT_WITH(PATTERN))))
        return NULL;
    return RT_GIVEN(s->options, PEGS)
               ? "The pegs are not shown, because no line reads as a move between "
                 "them; say how one is worded with --pattern."
               : "The pegs are not shown, because nothing makes the program a "
                 "Hanoi solver; if it is one, name its pegs with --pegs.";
}

static void search(rt_program_solver *s, const rt_printed *printed)
{
    /* A solver may gather its moves in a list, for its caller to print. */
    if (printed->lines == 0 && printed->roots == 1 && !was_cut_short(s->execution)) {
        find_moves(s, s->execution->output, s->execution->output_size);
        s->prints_late = s->found != NULL;
    } else {
        find_moves(s, printed->text->str, printed->text->len);
        if (s->found && !is_one_puzzle(s->found, printed))
            g_clear_pointer(&s->found, rt_found_moves_free);
    }
    if (!s->remark)
        s->remark = g_strdup(remark_on_search(s));
}

rt_program_solver *rt_program_solver_new(const rt_execution *execution, const rt_printed *printed,
                                         const rt_options *options, rt_recorder *recorder)
{
    rt_program_solver *s = g_new(rt_program_solver, 1);
    *s = (rt_program_solver){execution, options, recorder, rt_counter_find(execution, recorder),
                             .move_text = g_string_new(NULL)};
    if (!RT_GIVEN(options, NO_PEGS))
        search(s, printed);
    if (s->found)
        rt_recorder_set_puzzle(recorder, &s->found->puzzle);
    return s;
}

void rt_program_solver_free(rt_program_solver *s)
{
    g_clear_pointer(&s->found, rt_found_moves_free);
    g_string_free(s->move_text, TRUE);
    g_free(s->counter.name);
    g_free(s->remark);
    g_free(s);
}

/* Records the moves that begin before that place in the printed text. */
static bool record_moves(rt_program_solver *s, size_t end, unsigned line)
{
    const rt_run *run = rt_recorder_run(s->recorder);
    for (; s->moves < s->found->moves->len; s->moves++) {
        const rt_listed_move *listed = &g_array_index(s->found->moves, rt_listed_move, s->moves);
        if (listed->offset >= end)
            break;
        g_string_append_len(g_string_truncate(s->move_text, 0), listed->text,
                            (gssize)listed->length);
        if (!rt_record_move(s->recorder, s->move_text->str, line, listed->move))
            return false;
        if (run->illegal_move && !s->illegal_move)
            s->illegal_move = run->diagnosis;
    }
    return true;
}

bool rt_program_solver_record_line(rt_program_solver *s, const rt_entry *entry)
{
    s->bytes += entry->length + 1;
    return s->found ? record_moves(s, s->bytes, entry->line)
                    : rt_record_action(s->recorder, entry->text, entry->line);
}

bool rt_program_solver_prints_late(const rt_program_solver *s)
{
    return s->prints_late;
}

bool rt_program_solver_record_rest(rt_program_solver *s)
{
    return record_moves(s, SIZE_MAX, 0);
}

/* With --function, some of the moves may have been made outside what is recorded. */
static bool has_all_moves(const rt_program_solver *s)
{
    return s->found && !RT_GIVEN(s->options, FUNCTION);
}

static void say_if_unfinished(const rt_program_solver *s, GString *text)
{
    const rt_run *run = rt_recorder_run(s->recorder);
    const rt_pegs *final = rt_recorder_pegs(s->recorder);
    bool came_back = run->roots > 1 && final->height[run->puzzle->from] == run->puzzle->disks;
    if (came_back || final->height[run->puzzle->to] == run->puzzle->disks)
        return;
    g_autofree char *pegs = rt_pegs_text(final, run->puzzle);
    g_string_append_printf(
        text, "Every move is legal, but the tower does not arrive: they end with %s. ", pegs);
}

void rt_program_solver_say_faults(const rt_program_solver *s, GString *text, bool ran_to_its_end)
{
    bool is_whole = has_all_moves(s) && ran_to_its_end;
    if (s->illegal_move)
        g_string_append_printf(text, "%s ", s->illegal_move);
    else if (is_whole)
        say_if_unfinished(s, text);
    if (text->len > 0 && is_whole && s->found->cause)
        g_string_append_printf(text, "Likely cause: %s. ", s->found->cause);
}

/* A height that is off by one is no fault in a solver that counts its disks from 0. */
void rt_program_solver_say_remark(const rt_program_solver *s, GString *text)
{
    const rt_counter *counter = &s->counter;
    unsigned disks = s->found ? s->found->puzzle.disks : 0;
    if (has_all_moves(s) && counter->name && ABS(counter->first - (long)disks) == 1)
        g_string_append_printf(text,
                               "The first call has %s=%ld, but the moves are those of %u disk%s. "
                               "If %s counts the disks, the base case is off by one.",
                               counter->name, counter->first, disks, rt_plural(disks),
                               counter->name);
    else if (s->remark)
        g_string_append(text, s->remark);
}
