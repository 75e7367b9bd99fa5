/* The recorder: stores each event, and works out each frame's size as it ends. */
#include "trace/recording.h"

#include "base/count.h"

rt_recorder *rt_recorder_new(const char *subject)
{
    rt_recorder *recorder = g_new0(rt_recorder, 1);
    recorder->recording = rt_recording_new(subject);
    recorder->stack = g_array_new(FALSE, TRUE, sizeof(rt_open_call));
    recorder->variables = g_array_sized_new(FALSE, FALSE, sizeof(rt_variable), 1);
    recorder->args = g_ptr_array_new();
    recorder->sharing = rt_sharing_new();
    recorder->values = rt_value_table_new();
    recorder->sites = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    recorder->functions_by_name = g_hash_table_new(NULL, NULL);
    recorder->functions = g_ptr_array_new();
    return recorder;
}

static rt_trace *trace_of(const rt_recorder *recorder)
{
    return &recorder->recording->trace;
}

const rt_run *rt_recorder_run(const rt_recorder *recorder)
{
    return &trace_of(recorder)->run;
}

static bool stop(rt_recorder *recorder, unsigned limit, const char *what)
{
    g_autofree char *diagnosis = g_strdup_printf("The run was stopped at the limit of %s %s.",
                                                 rt_count_grouped(limit).text, what);
    rt_recorder_set_outcome(recorder, RT_STOPPED, diagnosis);
    recorder->full = true;
    return false;
}

static bool add_event(rt_recorder *recorder, rt_event_kind kind)
{
    GByteArray *kinds = recorder->recording->kinds;
    if (recorder->full || (kind != RT_CALL && !rt_innermost(recorder)))
        return false;
    if (kinds->len == RT_MAX_EVENTS)
        return stop(recorder, RT_MAX_EVENTS, "events");
    if (kind == RT_CALL && recorder->stack->len == RT_MAX_DEPTH)
        return stop(recorder, RT_MAX_DEPTH, "frames on the stack");
    g_byte_array_append(kinds, &(guint8){(guint8)kind}, 1);
    return true;
}

bool rt_record_call(rt_recorder *recorder, const char *function, unsigned line,
                    const rt_argument *args, size_t count)
{
    rt_recording *recording = recorder->recording;
    if (!add_event(recorder, RT_CALL))
        return false;
    g_ptr_array_set_size(recorder->args, 0);
    for (size_t i = 0; i < count; i++)
        g_ptr_array_add(recorder->args, (void *)rt_recorder_hold(recorder, args[i].value));
    recording->trace.run.roots += recorder->stack->len == 0;
    g_array_set_size(recorder->stack, recorder->stack->len + 1);
    rt_open_call *frame = rt_innermost(recorder);
    frame->call = (rt_stored_call){
        .as_operand = {rt_recorder_site(recorder, function, line, args, count),
                       rt_share(recorder, recorder->args->pdata, count * sizeof(void *)), NULL},
        .frames = recorder->frames,
        .ghosts = recorder->ghosts,
        .actions = recording->actions->len,
        .returns = recorder->returns,
        .ending = RT_OPEN};
    frame->index = recording->calls->len;
    frame->first_variable = recorder->variables->len;
    g_ptr_array_add(recording->calls, NULL);
    return true;
}

bool rt_record_action(rt_recorder *recorder, const char *text, unsigned line)
{
    if (trace_of(recorder)->plugin || !add_event(recorder, RT_ACTION))
        return false;
    rt_action action = {.text = rt_trace_text(trace_of(recorder), text), .line = line};
    g_array_append_val(recorder->recording->actions, action);
    return true;
}

static void note_illegal_move(rt_recorder *recorder, const char *fault)
{
    unsigned order = recorder->recording->actions->len + 1;
    g_autofree char *diagnosis = g_strdup_printf("Move %u is illegal: %s.", order, fault);
    rt_recorder_set_outcome(recorder, RT_FAILED, diagnosis);
    trace_of(recorder)->run.illegal_move = order;
}

bool rt_recorder_add_move(rt_recorder *recorder, rt_action move, unsigned piece)
{
    rt_trace *trace = trace_of(recorder);
    if (!add_event(recorder, RT_ACTION))
        return false;
    if (move.fault)
        note_illegal_move(recorder, move.fault);
    if (!trace->run.illegal_move)
        trace->plugin->play(&recorder->position, &move);
    move.text = rt_trace_text(trace, move.text);
    move.fault = rt_trace_text(trace, move.fault);
    g_array_append_val(recorder->recording->actions, move);
    rt_stored_call *call = &rt_innermost(recorder)->call;
    call->piece = (uint16_t)MAX(call->piece, piece);
    return true;
}

static bool is_ghost(const rt_recording *recording, const rt_open_call *frame)
{
    const rt_stored_call *call = &frame->call;
    const rt_value *result = call->as_operand.result;
    bool idle =
        recording->calls->len == frame->index + 1 && recording->actions->len == call->actions;
    /* A solver may return its moves as a list, in place of making them. */
    bool gives_moves = result && result->kind == RT_LIST && result->length > 0;
    return recording->trace.plugin && idle && call->ending == RT_RETURNED && !gives_moves &&
           !call->fault;
}

/* Takes the innermost frame off the stack. Its size is what the counts have grown by. */
static void close_frame(rt_recorder *recorder)
{
    const rt_recording *recording = recorder->recording;
    rt_open_call *frame = rt_innermost(recorder);
    rt_open_call *caller = recorder->stack->len > 1 ? frame - 1 : NULL;
    rt_stored_call *call = &frame->call;
    bool ghost = is_ghost(recording, frame);
    recorder->ghosts += ghost;
    recorder->frames += !ghost;
    recorder->returns += !ghost && call->ending != RT_OPEN;
    call->frames = recorder->frames - call->frames;
    call->ghosts = recorder->ghosts - call->ghosts;
    call->actions = recording->actions->len - call->actions;
    call->returns = recorder->returns - call->returns;
    call->details = rt_store_details(recorder, frame);
    const rt_stored_call *stored = rt_share(recorder, call, sizeof *call);
    recording->calls->pdata[frame->index] = (void *)stored;

    unsigned *levels = caller ? &caller->levels : &trace_of(recorder)->run.depth;
    *levels = MAX(*levels, frame->levels + !ghost);
    if (caller) {
        caller->call.piece = MAX(caller->call.piece, call->piece);
        rt_note_operand(caller, stored);
    }
    g_array_set_size(recorder->stack, recorder->stack->len - 1);
}

static bool record_ending(rt_recorder *recorder, rt_ending ending, const rt_value *result,
                          unsigned line)
{
    if (!add_event(recorder, RT_RETURN))
        return false;
    rt_stored_call *call = &rt_innermost(recorder)->call;
    call->ending = (uint16_t)ending;
    call->as_operand.result = rt_recorder_hold(recorder, result);
    call->return_line = line;
    close_frame(recorder);
    return true;
}

bool rt_record_return(rt_recorder *recorder, const rt_value *result, unsigned line)
{
    return record_ending(recorder, RT_RETURNED, result, line);
}

bool rt_record_raise(rt_recorder *recorder, const char *exception, unsigned line)
{
    return record_ending(recorder, RT_RAISED, rt_other(recorder, exception), line);
}

void rt_record_fault(rt_recorder *recorder, const char *fault)
{
    if (rt_innermost(recorder))
        rt_innermost(recorder)->call.fault = rt_trace_text(trace_of(recorder), fault);
}

void rt_recorder_set_code(rt_recorder *recorder, const char *language, const char *code)
{
    rt_trace_set_code(trace_of(recorder), language, code);
}

void rt_recorder_add_file(rt_recorder *recorder, const char *name, const char *code)
{
    rt_trace_add_file(trace_of(recorder), name, code);
}

void rt_recorder_set_files(rt_recorder *recorder, const rt_file *files, unsigned count)
{
    rt_trace_set_files(trace_of(recorder), files, count);
}

void rt_recorder_set_action_word(rt_recorder *recorder, const char *word)
{
    trace_of(recorder)->run.action_word = rt_trace_text(trace_of(recorder), word);
}

void rt_recorder_set_outcome(rt_recorder *recorder, rt_outcome outcome, const char *diagnosis)
{
    rt_trace *trace = trace_of(recorder);
    trace->run.outcome = outcome;
    trace->run.diagnosis = rt_trace_text(trace, diagnosis);
}

rt_trace *rt_recorder_finish(rt_recorder *recorder)
{
    const rt_recording *recording = recorder->recording;
    rt_trace *trace = trace_of(recorder);
    rt_run *run = &trace->run;
    if (rt_innermost(recorder) && run->outcome == RT_COMPLETED)
        run->outcome = RT_EXITED;
    while (rt_innermost(recorder))
        close_frame(recorder);

    run->returns_are_actions = recording->actions->len == 0 && !trace->plugin;
    if (run->returns_are_actions)
        run->action_word = "return";
    unsigned actions = run->returns_are_actions ? recorder->returns : recording->actions->len;
    run->total = (rt_tally){recorder->frames, recorder->ghosts, actions, recording->kinds->len};
    run->function_count = recorder->functions->len;
    run->functions = rt_trace_own(trace, g_ptr_array_free(recorder->functions, FALSE));

    g_array_unref(recorder->stack);
    g_array_unref(recorder->variables);
    g_ptr_array_unref(recorder->args);
    g_free(recorder->sharing);
    g_hash_table_unref(recorder->values);
    g_hash_table_unref(recorder->sites);
    g_hash_table_unref(recorder->functions_by_name);
    g_free(recorder);
    return trace;
}
