/* Reads a fuzz input's command line, runs its verb, and checks what must hold of any outcome. */
#include "fuzz.h"

#include <jansson.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_OUTPUT = 48 << 10, MOST_DRAWN = 300, MOST_LEVELS = 5, MOST_DPI = 100 };

void fuzz_check_message(const char *message)
{
    g_assert_cmpstr(message, !=, "");
    g_assert_true(g_utf8_validate(message, -1, NULL));
    g_assert_null(strchr(message, '\x1b'));
}

bool fuzz_read(fuzz_input *input, const uint8_t *data, size_t size)
{
    const char *text = (const char *)data, *end = memchr(text, '\n', size);
    size_t length = end ? (size_t)(end - text) : size;
    *input = (fuzz_input){.file = end ? end + 1 : "", .size = end ? size - length - 1 : 0};
    g_autofree char *line = g_strdup_printf("rectree %.*s", (int)length, text);
    int argc = 0;
    if (!g_shell_parse_argv(line, &argc, &input->argv, NULL))
        return false;
    rt_error error = {0};
    if (command_read(&input->command, argc, input->argv, &error))
        return true;
    fuzz_check_message(error.message);
    return false;
}

void fuzz_clear(fuzz_input *input)
{
    command_clear(&input->command);
    g_strfreev(input->argv);
}

void fuzz_pipe_in(const char *text, size_t size)
{
    int file = memfd_create("input", MFD_CLOEXEC);
    g_assert_cmpint(write(file, text, size), ==, (ssize_t)size);
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    g_assert_nonnull(freopen(path, "r", stdin));
    close(file);
}

static bool take_bytes(const void *bytes, size_t size, void *output)
{
    return g_string_append_len(output, bytes, (gssize)size)->len <= MOST_OUTPUT;
}

static void take_note(const char *text, void *output G_GNUC_UNUSED)
{
    fuzz_check_message(text);
}

rt_sink fuzz_sink(GString *output)
{
    return (rt_sink){.write = take_bytes, .note = take_note, .data = output};
}

static bool exceeds(const rt_options *options, const char *name, rt_count most)
{
    const char *text = rt_options_get(options, name);
    rt_count value = 0;
    return text && (!rt_count_parse(text, &value) || value > most);
}

/* A picture is laid out whole before any of it reaches the sink, so the sink cannot bound it. */
static bool asks_for_long_work(const rt_options *options, const rt_trace *trace)
{
    bool large = trace && rt_trace_run(trace)->total.frames > MOST_DRAWN;
    return (large && exceeds(options, "depth", MOST_LEVELS)) || exceeds(options, "dpi", MOST_DPI);
}

static void check_output(const rt_format_info *format, const GString *output)
{
    if (format->binary)
        return;
    g_assert_true(g_utf8_validate_len(output->str, output->len, NULL));
    g_assert_null(strchr(output->str, '\x1b'));
    if (strcmp(format->name, "json") == 0) {
        json_auto_t *parsed = json_loadb(output->str, output->len, JSON_ALLOW_NUL, NULL);
        g_assert_nonnull(parsed);
    }
}

void fuzz_write(const command *c, rt_trace *const traces[2], const char *const *files)
{
    if (asks_for_long_work(c->options, traces[0]) || asks_for_long_work(c->options, traces[1]))
        return;
    g_autoptr(GString) output = g_string_new(NULL);
    rt_sink sink = fuzz_sink(output);
    rt_error error = {0};
    rt_status status = files ? rt_write_verdicts(files, c->options, &sink, &error)
                       : traces[1]
                           ? rt_write_comparison(traces[0], traces[1], c->options, &sink, &error)
                           : rt_write(c->verb->name, traces[0], c->options, &sink, &error);
    if (status == RT_REFUSED)
        fuzz_check_message(error.message);
    else
        check_output(rt_verb_format(c->verb, c->options, NULL), output);
}
