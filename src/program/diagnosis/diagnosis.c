/* How a run ended: a sentence for the whole, and a few words for the frame where it happened. */
#include "program/diagnosis/diagnosis.h"

#include "base/count.h"
#include "base/text.h"
#include "program/printed.h"
#include "program/tracers.h"
#include "trace/code.h"
#include "trace/spelling.h"

#include <string.h>

enum {
    GREAT_DEPTH = 500,  /* frames: deeper than a classroom recursion goes */
    GROWING_DEPTH = 16, /* the same, where the arguments grow so fast that memory runs out */
    MANY_CALLS = 10000, /* by one frame: it is most likely in an endless loop */
    VALUE_WIDTH = 32,   /* columns */
};

typedef struct {
    const rt_findings *findings;
    GString *text, *fault;
    rt_recorder *recorder;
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

/* Whether it is defined inside the other, and not just on the same line. */
static bool is_nested(const rt_function *inner, const rt_function *outer)
{
    return outer->first_line < inner->first_line && inner->last_line <= outer->last_line;
}

/* The innermost function that the program's last line is in, if that is certain, and if it has no
 * frames. */
static const rt_function *helper_at_end(const rt_findings *findings)
{
    unsigned line = findings->execution->log->line;
    const rt_logged_function *found = NULL;
    for (guint i = 0; line > 0 && i < findings->functions->len; i++) {
        const rt_logged_function *f = findings->functions->pdata[i];
        if (line < f->function.first_line || line > f->function.last_line)
            continue;
        if (!found || is_nested(&f->function, &found->function))
            found = f;
        else if (!is_nested(&found->function, &f->function) &&
                 strcmp(found->function.name, f->function.name) != 0)
            return NULL;
    }
    return found && found->hidden ? &found->function : NULL;
}

/* Adds the helper to the run's functions, so that its code is shown with theirs. It must not take
 * the place of one of the same name. */
static void show_helper(const rt_findings *findings, rt_recorder *recorder,
                        const rt_function *helper)
{
    for (guint i = 0; i < findings->functions->len; i++) {
        const rt_logged_function *f = findings->functions->pdata[i];
        if (!f->hidden && strcmp(f->function.name, helper->name) == 0)
            return;
    }
    rt_recorder_define(recorder, helper);
}

void rt_mark_exception(const rt_findings *findings, rt_recorder *recorder, unsigned line)
{
    const rt_function *helper = helper_at_end(findings);
    g_autoptr(GString) fault = g_string_new("failed");
    rt_say_line(fault, " at line ", findings->run, helper ? findings->execution->log->line : line);
    if (helper) {
        g_string_append_printf(fault, ", in %s", helper->name);
        show_helper(findings, recorder, helper);
    }
    rt_record_fault(recorder, fault->str);
}

/* Says "The program crashed at line 5, in total(list=NULL)", and marks the frame likewise. `helper`
 * is the function that the line is in, where that is not the frame's; or NULL. */
static void say_what_happened(const diagnosis *d, const char *happened, const rt_function *helper)
{
    const rt_findings *findings = d->findings;
    g_string_assign(d->fault, happened);
    if (findings->execution->log->line > 0)
        rt_say_line(d->fault, " at line ", findings->run, findings->execution->log->line);
    if (helper)
        g_string_append_printf(d->fault, ", in %s", helper->name);
    g_string_append_printf(d->text, "The program %s", d->fault->str);
    if (findings->depth == 0)
        return;
    if (helper && findings->frame_line > 0)
        rt_say_line(d->text, ", called from line ", findings->run, findings->frame_line);
    rt_spell_frame(g_string_append(d->text, ", in "), findings, findings->depth - 1);
}

static void say_how_it_ended(const diagnosis *d, const char *happened)
{
    say_what_happened(d, happened, helper_at_end(d->findings));
}

static rt_outcome explain_crash(const diagnosis *d)
{
    rt_end end = d->findings->end;
    const char *cause = end == RT_END_NULL      ? "it followed a NULL pointer"
                        : end == RT_END_OVERRUN ? "it had written past the end of a local array"
                                                : d->findings->execution->crash;
    say_how_it_ended(d, "crashed");
    const rt_function *helper = helper_at_end(d->findings);
    if (helper && d->findings->depth > 0)
        show_helper(d->findings, d->recorder, helper);
    g_string_append_printf(d->text, ": %s.", cause);
    return RT_FAILED;
}

static void say_limit(const diagnosis *d, unsigned limit, const char *unit)
{
    g_string_assign(d->fault, "stopped here");
    g_string_append_printf(d->text, "The run was stopped at rectree's limit of %s %s",
                           rt_count_grouped(limit).text, unit);
}

static rt_outcome explain_file_size(const diagnosis *d)
{
    say_limit(d, RT_FILE_MIB, "MiB in one file.");
    return RT_STOPPED;
}

static rt_outcome explain_exit(const diagnosis *d)
{
    if (d->findings->execution->crash)
        return explain_crash(d);
    if (d->findings->depth == 0)
        return RT_COMPLETED;
    say_how_it_ended(d, "exited");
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
        rt_say_line(d->text, ", raised at line ", d->findings->run, log->line);
    g_string_append_printf(d->text, ": %s.", log->message);
    return RT_FAILED;
}

/* The language's own limit, which the program would have met untraced too. */
static rt_outcome explain_recursion_error(const diagnosis *d)
{
    const rt_tracer *tracer = d->findings->execution->tracer;
    if (!rt_explain_runaway(d->text, d->findings))
        return explain_exception(d);
    g_string_assign(d->fault, tracer->recursion_error);
    g_string_append_printf(d->text, "The run ended in a %s at a depth of %s frames%s.",
                           tracer->recursion_error, rt_count_grouped(d->findings->depth).text,
                           tracer->recursion_limit);
    return RT_FAILED;
}

static rt_outcome explain_stack(const diagnosis *d)
{
    const rt_execution *execution = d->findings->execution;
    if (execution->tracer->recursion_error && *execution->log->message)
        return explain_recursion_error(d);
    rt_explain_runaway(d->text, d->findings);
    say_limit(d, execution->stack_mib, "MiB of stack");
    g_string_append_printf(d->text, ", at a depth of %s frame%s.",
                           rt_count_grouped(d->findings->depth).text,
                           rt_plural(d->findings->depth));
    g_string_assign(d->fault, "stopped: out of stack");
    return RT_STOPPED;
}

static rt_outcome explain_depth(const diagnosis *d)
{
    rt_explain_runaway(d->text, d->findings);
    g_string_assign(d->fault, "stopped: too deep");
    g_string_append_printf(d->text,
                           "The run was stopped at a depth of %s frames, which is rectree's limit.",
                           rt_count_grouped(RT_MAX_DEPTH).text);
    return RT_STOPPED;
}

/* Arguments that grow at each call use up the memory long before the stack is deep. */
static bool is_deep(const rt_findings *findings)
{
    bool grows = findings->end == RT_END_MEMORY && findings->endings == 0;
    return findings->depth > (grows ? GROWING_DEPTH : GREAT_DEPTH) && !findings->lines_dropped;
}

/* The place on the stack of the outermost frame that has made very many calls, or its depth. */
static size_t busy_caller(const rt_findings *findings)
{
    size_t level = 0;
    while (level < findings->depth && findings->stack[level].calls < MANY_CALLS)
        level++;
    return level;
}

static void say_busy_caller(const diagnosis *d, size_t level)
{
    const rt_open_frame *frame = &d->findings->stack[level];
    rt_spell_frame(g_string_append(d->text, ": "), d->findings, level);
    g_string_append_printf(d->text, " has made %s calls", rt_count_grouped(frame->calls).text);
    if (frame->line > 0)
        rt_say_line(d->text, ", the last at line ", d->findings->run, frame->line);
    g_string_append(d->text, "; try a smaller input, or see whether a loop there ever ends.");
}

static rt_outcome stopped_at(const diagnosis *d, unsigned limit, const char *unit)
{
    const rt_findings *findings = d->findings;
    bool deep = is_deep(findings) && rt_explain_runaway(d->text, findings);
    say_limit(d, limit, unit);
    if (findings->lines_dropped) {
        g_string_assign(d->fault, "stopped while printing");
        rt_spell_frame(g_string_append(d->text, ": "), findings, findings->depth - 1);
        g_string_append_printf(d->text,
                               " was still printing, and only its first %d lines are shown.",
                               RT_ENDLESS_LINES_KEPT);
    } else if (!deep && busy_caller(findings) < findings->depth) {
        say_busy_caller(d, busy_caller(findings));
    } else {
        g_string_append(d->text, deep ? "." : "; try a smaller input.");
    }
    return RT_STOPPED;
}

static rt_outcome explain_events(const diagnosis *d)
{
    return stopped_at(d, RT_MAX_EVENTS, "events");
}

static rt_outcome explain_log(const diagnosis *d)
{
    return stopped_at(d, RT_LOG_WORDS * sizeof(uint32_t) / RT_MIB, "MiB of recorded values");
}

static rt_outcome explain_output(const diagnosis *d)
{
    return stopped_at(d, RT_OUTPUT_BYTES / RT_MIB, "MiB of output");
}

static rt_outcome explain_slowness(const diagnosis *d)
{
    const rt_findings *findings = d->findings;
    if (findings->lines_dropped || findings->depth > GREAT_DEPTH ||
        busy_caller(findings) < findings->depth)
        return stopped_at(d, RT_CPU_SECONDS, "s of processor time");
    say_what_happened(d, "was still running", NULL);
    g_string_erase(d->fault, 0, (gssize)strlen("was "));
    g_string_append_printf(
        d->text,
        ", when it was stopped at rectree's limit of %d s of processor time; try a "
        "smaller input, or see whether a loop there ever ends.",
        RT_CPU_SECONDS);
    return RT_STOPPED;
}

static rt_outcome explain_time(const diagnosis *d)
{
    const char *remark = d->findings->execution->log->message;
    rt_outcome outcome = explain_slowness(d);
    if (*remark)
        g_string_append_printf(d->text, " %s", remark);
    return outcome;
}

static rt_outcome explain_memory(const diagnosis *d)
{
    return stopped_at(d, RT_MEMORY_MIB, "MiB of memory");
}

static rt_outcome explain_sleep(const diagnosis *d)
{
    say_limit(d, RT_ASLEEP_SECONDS, "s of sleep.");
    return RT_STOPPED;
}

/* The program went on with our 0 for an undefined value, so how it ended says nothing of it. */
static rt_outcome explain_undefined(const diagnosis *d)
{
    const rt_findings *findings = d->findings;
    if (findings->end != RT_END_PLAIN || findings->depth > 0 || findings->execution->crash)
        g_string_append(d->text, "The run broke off later, which may only follow from that.");
    return RT_FAILED;
}

void rt_diagnose(const rt_findings *findings, rt_recorder *recorder)
{
    static rt_outcome (*const explainers[])(const diagnosis *) = {
        [RT_END_PLAIN] = explain_exit,          [RT_END_REFUSED] = explain_exit,
        [RT_END_EXCEPTION] = explain_exception, [RT_END_NULL] = explain_crash,
        [RT_END_STACK] = explain_stack,         [RT_END_DEPTH] = explain_depth,
        [RT_END_EVENTS] = explain_events,       [RT_END_LOG] = explain_log,
        [RT_END_OUTPUT] = explain_output,       [RT_END_TIME] = explain_time,
        [RT_END_MEMORY] = explain_memory,       [RT_END_ASLEEP] = explain_sleep,
        [RT_END_OVERRUN] = explain_crash,       [RT_END_FILE_SIZE] = explain_file_size,
    };
    g_autoptr(GString) text = g_string_new(NULL), fault = g_string_new(NULL);
    diagnosis d = {findings, text, fault, recorder};
    rt_say_earlier_faults(text, findings);
    bool failed_earlier = text->len > 0;
    rt_outcome outcome =
        findings->notes->undefined ? explain_undefined(&d) : explainers[findings->end](&d);
    if (failed_earlier && outcome != RT_STOPPED)
        outcome = RT_FAILED;
    if (text->len == 0)
        rt_say_remark(text, findings);
    g_string_truncate(text, strlen(g_strchomp(text->str)));
    rt_say_what_it_lacked(text, findings);
    if (fault->len > 0)
        rt_record_fault(recorder, fault->str);
    if (text->len > 0)
        rt_recorder_set_outcome(recorder, outcome, g_strchug(text->str));
}
