/* What there is to say of a run apart from how it ended. */
#include "program/diagnosis/diagnosis.h"

#include "program/tracers.h"

#include "trace/code.h"

static void say_missing_return(GString *text, const rt_findings *findings)
{
    g_string_append_printf(text, "%s ends", findings->missing.function->function.name);
    if (findings->missing.line > 0)
        rt_say_line(text, " at line ", findings->run, findings->missing.line);
    g_string_append(text, " without returning a value, but its caller uses one: a return "
                          "is missing. ");
    if (findings->notes->has_unknowns)
        g_string_append(text, "What may depend on that value is unknown, and is shown as "
                              "\"" RT_NOT_KNOWN "\". ");
}

void rt_say_earlier_faults(GString *text, const rt_findings *findings)
{
    if (!findings->notes->has_unknowns) /* which may have been moves */
        rt_program_solver_say_faults(findings->solver, text,
                                     findings->end == RT_END_PLAIN && findings->depth == 0);
    if (findings->missing.function)
        say_missing_return(text, findings);
}

void rt_say_what_it_lacked(GString *text, const rt_findings *findings)
{
    const rt_log_notes *notes = findings->notes;
    if (notes->failed_scanf_line > 0) {
        g_string_append_printf(text, " The %s", findings->execution->tracer->input_word);
        g_string_append(rt_say_line(text, " at line ", findings->run, notes->failed_scanf_line),
                        " read nothing: standard input was empty, or had come to its end.");
    }
    if (notes->skipped_globals)
        g_string_append_printf(text, " With --call, main, which sets %s, did not run.",
                               notes->skipped_globals);
    if (notes->remarks)
        g_string_append_printf(text, " %s", notes->remarks);
    if (findings->execution->omission)
        g_string_append_printf(text, " %s", findings->execution->omission);
}

void rt_say_remark(GString *text, const rt_findings *findings)
{
    rt_program_solver_say_remark(findings->solver, text);
    if (text->len == 0 && findings->reordered)
        g_string_append(text, "Each generator is shown as if it had run without a break, so the "
                              "lines are not in the order in which they were printed.");
    if (text->len == 0 && findings->notes->out_of_room)
        g_string_append(text, "The run's values took so much memory that the later long ones are "
                              "shown as \"" RT_LEFT_OUT "\".");
}
