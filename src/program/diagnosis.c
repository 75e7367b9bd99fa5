/* How a run ended: a sentence for the whole, and a few words for the frame where it happened. */
#include "program/diagnosis.h"

#include "base/count.h"
#include "base/text.h"
#include "program/printed.h"
#include "trace/spelling.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum { RUNAWAY_DEPTH = 500, SWELLING_DEPTH = 16, VALUE_WIDTH = 32, ENDLESS_CALLS = 10000 };

typedef struct {
    const rt_findings *findings;
    GString *text, *fault;
} diagnosis;

void rt_spell_frame(GString *text, const rt_findings *findings, size_t level)
{
    const rt_open_frame *frame = &findings->stack[level];
    const rt_logged_function *callee = frame->site->callee;
    g_string_append_printf(text, "%s(", callee->function.name);
    for (unsigned i = 0; i < callee->arity; i++) {

        g_string_append_printf(text, "%s%s=", i > 0 ? ", " : "", callee->parameters[i]);
        rt_say_value(text, findings->run, findings->args[frame->first_arg + i], VALUE_WIDTH);
    }
    g_string_append_c(text, ')');
}

/* Says "The program crashed at line 5, in total(list=NULL)", and marks the frame likewise. */
static void say_what_happened(const diagnosis *d, const char *happened, unsigned line)
{
    g_string_assign(d->fault, happened);
    if (line > 0)
        g_string_append_printf(d->fault, " at line %u", line);
    g_string_append_printf(d->text, "The program %s", d->fault->str);
    if (d->findings->depth > 0)
        rt_spell_frame(g_string_append(d->text, ", in "), d->findings, d->findings->depth - 1);
}

static const char *cause_of_signal(int number)
{
    static const struct {
        int number;
        const char *cause;
    } causes[] = {
        {SIGSEGV, "it used memory that is not its own, as by a bad pointer or index"},
        {SIGBUS, "it used memory that is not its own, as by a bad pointer or index"},
        {SIGFPE, "it divided by zero"},
        {SIGABRT, "it aborted, as after a failed assert or a bad free"},
        {SIGXFSZ, "it wrote to a file without end"},
        {SIGKILL, "it was killed, as for using too much time or memory"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].number == number)
            return causes[i].cause;
    return g_strsignal(number);
}

static rt_outcome explain_crash(const diagnosis *d)
{
    static const char *const known[RT_END_ASLEEP + 1] = {
        [RT_END_NULL] = "it followed a NULL pointer",
        [RT_END_OVERRUN] = "it had written past the end of a local array",
        [RT_END_STACK] = "it ran out of stack",
    };
    const rt_execution *execution = d->findings->execution;
    say_what_happened(d, "crashed", execution->log->line);
    const char *cause = known[d->findings->end];
    g_string_append_printf(d->text, ": %s.",
                           cause ? cause : cause_of_signal(WTERMSIG(execution->status)));
    return RT_FAILED;
}

static rt_outcome explain_exit(const diagnosis *d)
{
    const rt_execution *execution = d->findings->execution;
    if (WIFSIGNALED(execution->status))
        return explain_crash(d);
    if (d->findings->depth == 0)
        return RT_COMPLETED;
    say_what_happened(d, "exited", execution->log->line);
    g_string_append_printf(d->text, ", so %s frame%s never returned.",
                           rt_count_grouped(d->findings->depth).text,
                           rt_plural(d->findings->depth));
    g_string_truncate(d->fault, 0); /* it is no fault */
    return RT_EXITED;
}

static rt_outcome explain_exception(const diagnosis *d)
{
    const rt_log *log = d->findings->execution->log;
    g_string_append(d->text, "The program ended with an uncaught exception");
    if (log->line > 0)
        g_string_append_printf(d->text, ", raised at line %u", log->line);
    g_string_append_printf(d->text, ": %s.", log->message);
    return RT_FAILED;
}

static rt_outcome explain_depth(const diagnosis *d)
{
    const rt_findings *findings = d->findings;
    const char *limit = findings->execution->log->message;
    if (!rt_explain_runaway(d->text, findings))
        return *limit ? explain_exception(d) : explain_crash(d);
    g_string_assign(d->fault, findings->end == RT_END_DEPTH ? "stopped: too deep"
                              : *limit                      ? "RecursionError"
                                                            : "stack overflow");
    g_string_append_printf(d->text, " %s at a depth of %s frames.",
                           findings->end == RT_END_DEPTH ? "The run was stopped"
                           : *limit                      ? "The run ended in a RecursionError"
                                                         : "The stack overflowed",
                           rt_count_grouped(findings->depth).text);
    return findings->end == RT_END_DEPTH ? RT_STOPPED : RT_FAILED;
}

/* Arguments that swell at each call use up the memory long before the stack is deep. */
static bool looks_like_runaway(const rt_findings *findings)
{
    bool swells = findings->end == RT_END_MEMORY && findings->endings == 0;
    return findings->depth > (swells ? SWELLING_DEPTH : RUNAWAY_DEPTH) && !findings->lines_dropped;
}

/* The place on the stack of the outermost frame that has made calls without end, or its depth. */
static size_t endless_caller(const rt_findings *findings)
{
    size_t level = 0;
    while (level < findings->depth && findings->stack[level].calls < ENDLESS_CALLS)
        level++;
    return level;
}

static void say_endless_caller(const diagnosis *d, size_t level)
{
    const rt_open_frame *frame = &d->findings->stack[level];
    rt_spell_frame(g_string_append(d->text, ": "), d->findings, level);
    g_string_append_printf(d->text, " has made %s calls", rt_count_grouped(frame->calls).text);
    if (frame->line > 0)
        g_string_append_printf(d->text, ", the last at line %u", frame->line);
    g_string_append(d->text, "; look there for a loop that never ends, or try a smaller input.");
}

static rt_outcome stopped_at(const diagnosis *d, unsigned limit, const char *unit)
{
    const rt_findings *findings = d->findings;
    bool runaway = looks_like_runaway(findings) && rt_explain_runaway(d->text, findings);
    g_string_assign(d->fault, "stopped here");
    g_string_append_printf(d->text, "%sThe run was stopped at the limit of %s %s",
                           runaway ? " " : "", rt_count_grouped(limit).text, unit);
    if (findings->lines_dropped) {
        g_string_assign(d->fault, "prints without end");
        rt_spell_frame(g_string_append(d->text, ": "), findings, findings->depth - 1);
        g_string_append_printf(d->text,
                               " prints without end, and only its first %d lines are shown.",
                               RT_ENDLESS_LINES_KEPT);
    } else if (!runaway && endless_caller(findings) < findings->depth) {
        say_endless_caller(d, endless_caller(findings));
    } else {
        g_string_append(
            d->text, runaway ? "." : "; look for a loop that never ends, or try a smaller input.");
    }
    return RT_STOPPED;
}

static rt_outcome explain_events(const diagnosis *d)
{
    return stopped_at(d, RT_MAX_EVENTS, "events");
}

static rt_outcome explain_log(const diagnosis *d)
{
    return stopped_at(d, RT_LOG_WORDS >> 18, "MiB of recorded values");
}

static rt_outcome explain_output(const diagnosis *d)
{
    return stopped_at(d, RT_OUTPUT_BYTES >> 20, "MiB of output");
}

static rt_outcome explain_time(const diagnosis *d)
{
    const rt_findings *findings = d->findings;
    if (findings->lines_dropped || findings->depth > RUNAWAY_DEPTH ||
        endless_caller(findings) < findings->depth)
        return stopped_at(d, RT_CPU_SECONDS, "s of processor time");
    say_what_happened(d, "was still running", findings->execution->log->line);
    g_string_erase(d->fault, 0, (gssize)strlen("was "));
    g_string_append_printf(d->text,
                           ", when it was stopped at the limit of %d s of processor time; look for "
                           "an endless loop there, or try a smaller input.",
                           RT_CPU_SECONDS);
    return RT_STOPPED;
}

static rt_outcome explain_memory(const diagnosis *d)
{
    return stopped_at(d, RT_MEMORY_MIB, "MiB of memory");
}

static rt_outcome explain_sleep(const diagnosis *d)
{
    return stopped_at(d, RT_ASLEEP_SECONDS, "s of sleep");
}

void rt_diagnose(const rt_findings *findings, rt_recorder *recorder)
{
    static rt_outcome (*const explainers[])(const diagnosis *) = {
        [RT_END_PLAIN] = explain_exit,          [RT_END_REFUSED] = explain_exit,
        [RT_END_EXCEPTION] = explain_exception, [RT_END_NULL] = explain_crash,
        [RT_END_STACK] = explain_depth,         [RT_END_DEPTH] = explain_depth,
        [RT_END_EVENTS] = explain_events,       [RT_END_LOG] = explain_log,
        [RT_END_OUTPUT] = explain_output,       [RT_END_TIME] = explain_time,
        [RT_END_MEMORY] = explain_memory,       [RT_END_ASLEEP] = explain_sleep,
        [RT_END_OVERRUN] = explain_crash,
    };
    g_autoptr(GString) text = g_string_new(NULL), fault = g_string_new(NULL);
    diagnosis d = {findings, text, fault};
    rt_say_earlier_faults(text, findings, recorder);
    bool failed_earlier = text->len > 0;
    rt_outcome outcome = explainers[findings->end](&d);
    if (failed_earlier && outcome != RT_STOPPED)
        outcome = RT_FAILED;
    if (findings->lacked_input && outcome >= RT_FAILED)
        g_string_append(text, " The program reads standard input, and was given none.");
    if (text->len == 0)
        rt_say_remark(text, findings);
    if (fault->len > 0)
        rt_record_fault(recorder, fault->str);
    if (text->len > 0)
        rt_recorder_set_outcome(recorder, outcome, g_strchomp(text->str));
}
