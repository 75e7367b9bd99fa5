/* What is known of a frame beside its arguments and its result: recording it, and looking it up. */
#include "trace/recording.h"

#include <string.h>

const rt_details rt_no_details = {0};

static const rt_value *variable_among(const rt_variable *variables, size_t count,
                                      rt_variable_role role, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (variables[i].role == role && strcmp(variables[i].name, name) == 0)
            return variables[i].value;
    return NULL;
}

const rt_value *rt_frame_variable(const rt_frame *frame, rt_variable_role role, const char *name)
{
    return variable_among(frame->details->variables, frame->details->variable_count, role, name);
}

static const rt_value *value_at_call(const rt_site *site, const rt_value *const *args,
                                     const rt_details *details, const char *name)
{
    for (unsigned i = 0; i < site->arity; i++)
        if (strcmp(site->names[i], name) == 0)
            return args[i];
    return variable_among(details->variables, details->variable_count, RT_OUTER, name);
}

const rt_value *rt_frame_value_at_call(const rt_frame *frame, const char *name)
{
    return value_at_call(frame->site, frame->args, frame->details, name);
}

/* The frame's details, with the variables that it has so far. */
static rt_details *details_so_far(const rt_recorder *recorder, rt_open_call *frame)
{
    frame->details.variables =
        &g_array_index(recorder->variables, rt_variable, frame->first_variable);
    frame->details.variable_count = recorder->variables->len - frame->first_variable;
    return &frame->details;
}

void rt_record_variable(rt_recorder *recorder, rt_variable_role role, const char *name,
                        const rt_value *value)
{
    rt_open_call *frame = rt_innermost(recorder);
    if (!frame || !value || recorder->full)
        return;
    const rt_details *details = details_so_far(recorder, frame);
    const rt_operand *call = &frame->call.as_operand;
    name = rt_trace_text(&recorder->recording->trace, name);
    const rt_value *before =
        role == RT_AFTER ? value_at_call(call->site, call->args, details, name) : NULL;
    if (before && !rt_values_differ(before, value))
        return;
    rt_variable variable;
    memset(&variable, 0, sizeof variable);
    variable.name = name;
    variable.value = rt_recorder_hold(recorder, value);
    variable.role = role;
    g_array_append_val(recorder->variables, variable);
}

void rt_record_use(rt_recorder *recorder, unsigned operand, bool tail)
{
    rt_open_call *frame = rt_innermost(recorder);
    if (!frame || recorder->full)
        return;
    frame->details.operand = operand <= RT_MOST_OPERANDS ? operand : 0;
    frame->details.tail = tail;
}

static const rt_exit *stored_exit(rt_recorder *recorder, const rt_exit *exit)
{
    rt_exit copy;
    memset(&copy, 0, sizeof copy);
    copy.test = rt_trace_text(&recorder->recording->trace, exit->test);
    copy.held = exit->held;
    copy.formula = rt_trace_text(&recorder->recording->trace, exit->formula);
    return rt_share(recorder, &copy, sizeof copy);
}

void rt_record_exit(rt_recorder *recorder, const rt_exit *exit)
{
    rt_open_call *frame = rt_innermost(recorder);
    if (!frame || recorder->full || !(exit->test || exit->formula))
        return;
    /* Most callers give the same strings each time, so their addresses lead to the stored copy. */
    guint hash = rt_hash_more(rt_hash_more(0, (uintptr_t)exit->test), (uintptr_t)exit->formula);
    const rt_exit **recent = &recorder->recent_exits[hash % RT_RECENT_SITES];
    if (!*recent || (*recent)->held != exit->held || g_strcmp0((*recent)->test, exit->test) != 0 ||
        g_strcmp0((*recent)->formula, exit->formula) != 0)
        *recent = stored_exit(recorder, exit);
    frame->details.exit = *recent;
}

void rt_record_cached(rt_recorder *recorder)
{
    if (rt_innermost(recorder) && !recorder->full)
        rt_innermost(recorder)->details.cached = true;
}

void rt_record_yielded(rt_recorder *recorder)
{
    if (rt_innermost(recorder) && !recorder->full)
        rt_innermost(recorder)->details.yielded = true;
}

const rt_details *rt_store_details(rt_recorder *recorder, rt_open_call *frame)
{
    rt_details *d = details_so_far(recorder, frame);
    if (!d->variable_count && !d->exit && !d->operand && !d->tail && !d->cached && !d->yielded)
        return &rt_no_details;
    if (!d->exit || !d->exit->formula)
        d->operand_count = 0;
    d->variables = rt_share(recorder, d->variables, d->variable_count * sizeof *d->variables);
    d->operands = rt_share(recorder, frame->operands, d->operand_count * sizeof *d->operands);
    g_array_set_size(recorder->variables, frame->first_variable);
    return rt_share(recorder, d, sizeof *d);
}

void rt_note_operand(rt_open_call *caller, const rt_stored_call *call)
{
    unsigned operand = call->details->operand;
    if (operand == 0 || call->ending != RT_RETURNED)
        return;
    caller->operands[operand - 1] = &call->as_operand;
    caller->details.operand_count = MAX(caller->details.operand_count, operand);
}
