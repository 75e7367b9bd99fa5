/* In place of program/process/. WebAssembly cannot wait for a program, so the command runs twice.
 * The first time it describes the launch in /io/launch, and gives up. The site runs the program,
 * puts what that left into /io/0.log and its like, and starts the command again. */
#include "program/process/execution.h"

#include <rectree/recorder.h>

#include "program/log_constants.h"

#include <jansson.h>

/* There is only one file in memory: the tracer's modules. */
static char *memory_file;

rt_fd rt_memory_file_of(const char *text, G_GNUC_UNUSED rt_error *error)
{
    g_free(memory_file);
    memory_file = g_strdup(text);
    return RT_FIRST_EXTRA_FD + 1;
}

void rt_fd_close(G_GNUC_UNUSED rt_fd fd)
{
}

static json_t *constants(void)
{
    json_t *all = json_pack("{si si si si si}", "MOST_EVENTS", RT_MAX_EVENTS, "MOST_DEPTH",
                            RT_MAX_DEPTH, "MOST_SECONDS", RT_CPU_SECONDS, "MEMORY_MIB",
                            RT_MEMORY_MIB, "MODULES_FD", RT_FIRST_EXTRA_FD + 1);
    for (const rt_log_constant *constant = rt_embedded_log_constants; constant->name; constant++)
        if (!constant->text)
            json_object_set_new(all, constant->name, json_integer((json_int_t)constant->number));
    return all;
}

static bool ask_for_launch(rt_launch launch, const rt_request *request)
{
    json_t *argv = json_array();
    for (const char *const *word = launch.argv; *word; word++)
        json_array_append_new(argv, json_string(*word));
    for (size_t i = 0; i < request->count; i++)
        json_array_append_new(argv, json_string(request->args[i]));
    json_t *description =
        json_pack("{so ss so}", "argv", argv, "modules", memory_file, "constants", constants());
    json_dump_file(description, "/io/launch", JSON_COMPACT);
    json_decref(description);
    return rt_fail(request->error, "the program has not run yet");
}

/* NULL if there is no such file. It lasts as long as the command. */
static char *left_by(unsigned run, const char *kind, size_t *size)
{
    g_autofree char *path = g_strdup_printf("/io/%u.%s", run, kind);
    char *bytes = NULL;
    g_file_get_contents(path, &bytes, size, NULL);
    return bytes;
}

/* The log ends with its last word in use. The program may have written anything there. */
static void trust_no_further(rt_log *log, size_t size)
{
    log->used = (uint32_t)MIN(log->used, (size - offsetof(rt_log, words)) / sizeof(uint32_t));
    log->message[sizeof log->message - 1] = '\0';
    if (log->end > RT_END_ASLEEP)
        log->end = RT_END_PLAIN;
}

bool rt_execute(rt_execution *execution, rt_launch launch, const rt_request *request)
{
    static unsigned runs; /* a comparison has two */
    size_t size = 0;
    execution->log = (rt_log *)left_by(runs, "log", &size);
    if (!execution->log)
        return ask_for_launch(launch, request);
    if (size < offsetof(rt_log, words))
        return rt_fail(request->error, "the program has destroyed the record of its run");
    trust_no_further(execution->log, size);
    execution->end = execution->log->end;
    execution->output = left_by(runs, "output", &execution->output_size);
    char *crash = left_by(runs, "crash", &size);
    execution->crash = crash && size > 0 ? g_utf8_make_valid(crash, (gssize)size) : NULL;
    g_free(crash);
    runs++;
    return true;
}
