/* From a user's file to a trace: its language's tracer runs it, and the log is played back. */
#include "program/program.h"

#include "base/text.h"
#include "program/player.h"

#include <errno.h>
#include <stdio.h>

enum { LONGEST_SOURCE = 16 * RT_MIB };

/* Returns why it cannot, or NULL. */
static const char *read_file(const char *path, GString *text)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return "it is not a plain file";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return g_strerror(errno);
    char part[BUFSIZ];
    for (size_t size = sizeof part; size == sizeof part && text->len <= LONGEST_SOURCE;) {
        size = fread(part, 1, sizeof part, file);
        g_string_append_len(text, part, (gssize)size);
    }
    const char *trouble = ferror(file) ? g_strerror(errno) : NULL;
    fclose(file);
    return text->len > LONGEST_SOURCE ? "it is over the limit of 16 MiB" : trouble;
}

static bool read_source(const rt_request *request, GString *source)
{
    const char *trouble = read_file(request->name, source);
    return !trouble || rt_fail(request->error, "cannot read %s: %s; give the path of a source file",
                               rt_text_excerpt(request->name).text, trouble);
}

rt_trace *rt_open_program(const rt_request *request)
{
    const rt_tracer *tracer = rt_tracer_for(request->name);
    g_autoptr(GString) source = g_string_new(NULL);
    g_auto(rt_execution) execution = {.tracer = tracer};
    if (!read_source(request, source) || !tracer->run(request, &execution))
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
