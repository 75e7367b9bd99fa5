/* From a user's file, and a command that runs it, to a trace. */
#include "program/program.h"

#include "base/text.h"
#include "program/player.h"

#include <errno.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum { SOURCE_MIB = 16 };

char *rt_program_source(const rt_request *request)
{
    struct stat file;
    char *source = NULL;
    const char *trouble = stat(request->name, &file) != 0   ? g_strerror(errno)
                          : !S_ISREG(file.st_mode)          ? "it is not a plain file"
                          : file.st_size > SOURCE_MIB << 20 ? "it is over the limit of 16 MiB"
                          : !g_file_get_contents(request->name, &source, NULL, NULL)
                              ? g_strerror(errno)
                              : NULL;
    if (trouble)
        rt_fail(request->error, "cannot read %s: %s; give the path of a source file",
                rt_text_excerpt(request->name).text, trouble);
    return source;
}

rt_trace *rt_program_trace(const rt_request *request, const char *language, const char *source,
                           rt_launch launch)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    for (const char *const *word = launch.argv; *word; word++)
        g_ptr_array_add(argv, (void *)*word);
    for (size_t i = 0; i < request->count; i++)
        g_ptr_array_add(argv, (void *)request->args[i]);
    g_ptr_array_add(argv, NULL);
    launch.argv = (const char *const *)argv->pdata;

    g_auto(rt_execution) execution = {0};
    if (!rt_execute(&execution, launch, request))
        return NULL;
    if (execution.end == RT_END_REFUSED) {
        rt_fail(request->error, "%s", execution.log->message);
        return NULL;
    }
    if (execution.log->used == 0 && !execution.end && !WIFSIGNALED(execution.status)) {
        rt_fail(request->error, "%s could not be started; %s", rt_text_excerpt(request->name).text,
                launch.remedy);
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(request->name);
    rt_recorder *recorder = rt_recorder_new(name);
    rt_recorder_set_code(recorder, language, source);
    bool played = rt_play_log(request, &execution, recorder);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    return played ? g_steal_pointer(&trace) : NULL;
}
