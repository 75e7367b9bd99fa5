/* What there is to say of a run apart from how it ended. */
#include "program/diagnosis/diagnosis.h"

#include "base/count.h"
#include "trace/code.h"

static void say_wrong_moves(GString *text, const rt_findings *findings, const rt_recorder *recorder)
{
    const rt_run *run = findings->run;
    const rt_pegs *final = rt_recorder_pegs(recorder);
    bool ran_to_its_end = findings->end == RT_END_PLAIN && findings->depth == 0;
    bool came_back =
        findings->moves && run->roots > 1 && final->height[run->puzzle->from] == run->puzzle->disks;
    if (findings->illegality) {
        g_string_append_printf(text, "%s ", findings->illegality);
    } else if (findings->moves && ran_to_its_end && !came_back &&
               final->height[run->puzzle->to] < run->puzzle->disks) {
        g_autofree char *pegs = rt_pegs_text(final, run->puzzle);
        g_string_append_printf(
            text, "Every move is legal, but the tower does not arrive: they end with %s. ", pegs);
    }
    if (text->len > 0 && findings->moves && findings->moves->cause && ran_to_its_end)
        g_string_append_printf(text, "Likely cause: %s. ", findings->moves->cause);
}

static void say_missing_return(GString *text, const rt_findings *findings)
{
    g_string_append_printf(text, "%s ends", findings->missing.function->function.name);
    if (findings->missing.line > 0)
        rt_say_line(text, " at line ", findings->run, findings->missing.line);
    g_string_append(text, " without returning a value, but its caller uses one: a return "
                          "is missing. ");
    if (findings->notes->has_unknowns)
        g_string_append(text, "What may depend on that value is unknown, and is shown as "
                              "\"" RT_UNDEFINED "\". ");
}

void rt_say_earlier_faults(GString *text, const rt_findings *findings, const rt_recorder *recorder)
{
    if (!findings->notes->has_unknowns) /* which may have been moves */
        say_wrong_moves(text, findings, recorder);
    if (findings->missing.function)
        say_missing_return(text, findings);
}

void rt_say_what_it_lacked(GString *text, const rt_findings *findings)
{
    const rt_log_notes *notes = findings->notes;
    if (notes->failed_scanf_line > 0)
        g_string_append(
            rt_say_line(text, " The scanf at line ", findings->run, notes->failed_scanf_line),
            " read nothing: standard input was empty, or had come to its end.");
    if (notes->skipped_globals)
        g_string_append_printf(text, " With --call, main, which sets %s, did not run.",
                               notes->skipped_globals);
    if (findings->execution->omission)
        g_string_append_printf(text, " %s", findings->execution->omission);
}

/* It is no fault in a solver that counts its disks from 0, so it is only a remark. */
static void remark_on_height(GString *text, const rt_findings *findings)
{
    unsigned disks = findings->moves->puzzle.disks;
    if (findings->counter.name && ABS(findings->counter.first - (long)disks) == 1)
        g_string_append_printf(text,
                               "The first call has %s=%ld, but the moves are those of %u disk%s. "
                               "If %s counts the disks, the base case is off by one.",
                               findings->counter.name, findings->counter.first, disks,
                               rt_plural(disks), findings->counter.name);
}

void rt_say_remark(GString *text, const rt_findings *findings)
{
    if (findings->moves)
        remark_on_height(text, findings);
    if (text->len == 0 && findings->moves_remark)
        g_string_append(text, findings->moves_remark);
    if (text->len == 0 && findings->reordered)
        g_string_append(text, "Each generator is shown as if it had run without a break, so the "
                              "lines are not in the order in which they were printed.");
    if (text->len == 0 && findings->notes->out_of_room)
        g_string_append(text, "The run's values took so much memory that the later long ones are "
                              "shown as \"" RT_UNSEEN "\".");
}
