/* Plays a program's log into the recorder, and keeps what the diagnosis will need. */
#include "program/player.h"

#include "base/text.h"
#include "program/diagnosis/diagnosis.h"
#include "program/printed.h"
#include "program/source_files.h"
#include "program/tracers.h"
#include "trace/trace.h"

G_STATIC_ASSERT((int)RT_MAX_DEPTH <= (int)RT_LOG_DEPTH);

typedef struct {
    rt_recorder *recorder;
    rt_findings findings;
    size_t args_used, args_room;
    /* So many of the innermost frames have ended without a value. That is a fault only if the value
     * is needed, which their callers' endings will show, so they wait to be recorded. */
    size_t waiting;
    const rt_printed *printed;
    rt_program_solver *solver;
    size_t lines; /* played so far */
} player;

static void play_variables(const player *p, const rt_entry *entry)
{
    for (const rt_variable *v = entry->variables; v && v < entry->variables + entry->variable_count;
         v++)
        rt_record_variable(p->recorder, v->role, v->name, v->value);
}

static bool play_call(player *p, const rt_entry *entry)
{
    const rt_logged_site *site = entry->site;
    unsigned arity = site->callee->arity;
    rt_findings *findings = &p->findings;
    if (!rt_record_call(p->recorder, site->callee->function.name, entry->line, site->args, arity))
        return false;
    if (entry->direct)
        rt_record_use(p->recorder, site->operand, site->tail);
    play_variables(p, entry);
    if (findings->depth > 0) {
        findings->stack[findings->depth - 1].calls++;
        findings->stack[findings->depth - 1].line = entry->line;
    }
    findings->calls++;
    findings->stack[findings->depth++] = (rt_open_frame){.site = site, .first_arg = p->args_used};
    if (p->args_used + arity >= p->args_room) {
        p->args_room = 2 * (p->args_used + arity + 1);
        findings->args = g_renew(const rt_value *, findings->args, p->args_room);
    }
    for (unsigned i = 0; i < arity; i++)
        findings->args[p->args_used++] = site->args[i].value;
    return true;
}

static bool play_ending(player *p, const rt_entry *entry)
{
    rt_findings *findings = &p->findings;
    if (entry->tag == RT_TAG_FATAL_RAISE)
        rt_mark_exception(findings, p->recorder, entry->line);
    if (entry->tag == RT_TAG_CACHED)
        rt_record_cached(p->recorder);
    if (entry->tag == RT_TAG_YIELDED)
        rt_record_yielded(p->recorder);
    if (entry->exit)
        rt_record_exit(p->recorder, entry->exit);
    play_variables(p, entry);
    if (entry->text ? !rt_record_raise(p->recorder, entry->text, entry->line)
                    : !rt_record_return(p->recorder, entry->result, entry->line))
        return false;
    p->args_used = findings->stack[--findings->depth].first_arg;
    findings->endings++;
    return true;
}

/* Whether the entry ends a frame without a value, and so joins those that are waiting: as the first
 * of them, or as the caller that returns or drops what the latest would have given. */
static bool must_wait(const player *p, const rt_entry *entry)
{
    size_t open = p->findings.depth - p->waiting;
    if (open == 0 || p->waiting == 0)
        return open > 0 && entry->tag == RT_TAG_FALL_OFF;
    if (p->findings.notes->just_used.function)
        return false;
    if (p->findings.stack[open].site->use == RT_HANDED_ON)
        return entry->tag == RT_TAG_LEAVE;
    return entry->tag == RT_TAG_FALL_OFF && entry->line == p->findings.stack[open - 1].line &&
           p->findings.stack[open].site->use == RT_DISCARDED;
}

/* Whether somebody uses the value of the outermost waiting frame, maybe several callers up. C logs
 * such a use. Python's None is a value like any other, so there the sites must tell. */
static bool is_needed(const player *p)
{
    const rt_findings *findings = &p->findings;
    size_t level = findings->depth - p->waiting;
    if (findings->execution->tracer->logs_undefined_values) {
        rt_missing_return used = findings->notes->just_used;
        while (findings->stack[level].ending.tag != RT_TAG_FALL_OFF)
            level++;
        return used.function == findings->stack[level].site->callee &&
               used.line == findings->stack[level].ending.line;
    }
    while (level > 0 && findings->stack[level].site->use == RT_HANDED_ON)
        level--;
    return findings->stack[level].site->use != RT_DISCARDED;
}

static void note_missing_return(player *p, rt_missing_return missing)
{
    if (!p->findings.missing.function)
        p->findings.missing = missing;
}

static bool play_waiting(player *p)
{
    bool needed = p->waiting > 0 && is_needed(p);
    bool played = true;
    for (size_t level = p->findings.depth; p->waiting > 0; p->waiting--) {
        const rt_open_frame *frame = &p->findings.stack[--level];
        if (played && needed && frame->ending.tag == RT_TAG_FALL_OFF) {
            rt_record_fault(p->recorder, "ended without a value");
            note_missing_return(p, (rt_missing_return){frame->site->callee, frame->ending.line});
        }
        played = played && play_ending(p, &frame->ending);
        g_free((void *)frame->ending.variables);
    }
    note_missing_return(p, p->findings.notes->just_used); /* it may be a helper's */
    return played;
}

static bool play_entry(player *p, const rt_entry *entry)
{
    bool ends_the_run = entry->depth == 1 && entry->tag != RT_TAG_CALL;
    if (ends_the_run && rt_program_solver_prints_late(p->solver) &&
        !(play_waiting(p) && rt_program_solver_record_rest(p->solver)))
        return false;
    if ((p->waiting == 0 || !must_wait(p, entry)) && !play_waiting(p))
        return false;
    if (must_wait(p, entry)) {
        rt_open_frame *frame = &p->findings.stack[p->findings.depth - ++p->waiting];
        frame->ending = *entry;
        frame->ending.variables =
            g_memdup2(entry->variables, entry->variable_count * sizeof(rt_variable));
        return true;
    }
    if (entry->tag == RT_TAG_CALL)
        return play_call(p, entry);
    if (entry->tag != RT_TAG_PRINT)
        return p->findings.depth > 0 && play_ending(p, entry);
    return ++p->lines > p->printed->kept || rt_program_solver_record_line(p->solver, entry);
}

static bool refuse_idle_run(const rt_request *request, const GPtrArray *functions)
{
    const rt_logged_function *first = NULL;
    for (guint i = functions->len; i-- > 0;)
        if (!((const rt_logged_function *)functions->pdata[i])->hidden)
            first = functions->pdata[i];
    const char *name = first ? first->function.name : "its functions";
    if (RT_GIVEN(request->options, CALL))
        return rt_fail(request->error,
                       "the --call never reached %s; name what to record with --function", name);
    return rt_fail(request->error,
                   "%s ran without calling %s; check its input, add a call, or give --call '%s(…)'",
                   rt_text_excerpt(request->name).text, name, first ? name : "f");
}

/* A file often has several recursions and runs one. Only that one's code is shown, and its frames
 * need no name to tell them from the others'. */
static void drop_uncalled(const GPtrArray *functions, rt_recorder *recorder)
{
    for (guint i = 0; i < functions->len; i++) {
        const rt_logged_function *logged = functions->pdata[i];
        if (!logged->hidden)
            rt_recorder_drop_if_uncalled(recorder, logged->function.name);
    }
}

bool rt_play_log(const rt_request *request, const rt_execution *execution, rt_recorder *recorder)
{
    g_autoptr(rt_entries) entries = rt_entries_new(execution, recorder);
    if (!rt_add_source_files(request, entries, recorder))
        return false;
    g_auto(rt_printed) printed = rt_printed_read(execution);
    rt_recorder_set_action_word(recorder, RT_PRINTED_LINE);
    g_autoptr(rt_program_solver) solver =
        rt_program_solver_new(execution, &printed, request->options, recorder);
    rt_entries_release_as_read(entries);
    const GPtrArray *functions = rt_entries_functions(entries);
    for (guint i = 0; i < functions->len; i++) {
        const rt_logged_function *logged = functions->pdata[i];
        if (!logged->hidden)
            rt_recorder_define(recorder, &logged->function);
    }

    g_autofree rt_open_frame *stack = g_new(rt_open_frame, RT_MAX_DEPTH);

    player p = {recorder,
                {execution, rt_recorder_run(recorder), execution->end, stack,
                 .functions = functions, .notes = rt_entries_notes(entries), .solver = solver,
                 .lines_dropped = printed.kept < printed.lines},
                .printed = &printed,
                .solver = solver};
    for (rt_entry entry; rt_entries_next(entries, &entry);) {
        if (!play_entry(&p, &entry)) {
            p.findings.end = entry.depth > RT_MAX_DEPTH ? RT_END_DEPTH : RT_END_EVENTS;
            break;
        }
    }
    play_waiting(&p);
    if (p.findings.calls > 0 && !request->options->functions)
        drop_uncalled(functions, recorder);
    p.findings.reordered = rt_entries_reordered(entries);
    p.findings.frame_line = rt_entries_last_line(entries);

    rt_diagnose(&p.findings, recorder);

    g_free(p.findings.args);
    bool idle = p.findings.calls == 0 && !p.findings.end && !execution->crash;
    return !idle || refuse_idle_run(request, functions);
}
