/* From a user's file to a trace: its language's tracer runs it, and the log is played back. */
#include "program/program.h"

#include "program/player.h"
#include "program/source_files.h"

rt_trace *rt_open_program(const rt_request *request)
{
    const rt_tracer *tracer = rt_tracer_for(request->name);
    g_autoptr(GString) source = g_string_new(NULL);
    g_auto(rt_execution) execution = {.tracer = tracer};
    if (!rt_read_source(request->name, source, request->error) || !tracer->run(request, &execution))
        return NULL;
    if (execution.end == RT_END_REFUSED) {
        rt_fail(request->error, "%s", execution.log->message);
        return NULL;
    }
    if (execution.code)
        g_string_assign(source, execution.code);
    g_autofree char *name = g_path_get_basename(request->name);
    rt_recorder *recorder = rt_recorder_new(name);
    rt_recorder_set_code(recorder, rt_syntaxes[tracer->language].name, source->str);
    bool played = rt_play_log(request, &execution, recorder);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    return played ? g_steal_pointer(&trace) : NULL;
}
