/* Fuzzes the reader of saved traces. What it accepts goes to the verb of the first line, and must
 * also survive being saved and read again. */
#include "fuzz.h"

#include <string.h>

static rt_trace *read_trace(const char *text, size_t size, rt_error *error)
{
    fuzz_pipe_in(text, size);
    return rt_trace_open((const char *[]){"-", NULL}, NULL, error);
}

/* False if it is too long for the sink. */
static bool save(const rt_trace *trace, GString *text)
{
    g_autoptr(rt_options) options = rt_options_for(NULL, "trace", "jsonl");
    rt_sink sink = fuzz_sink(text);
    return rt_write("trace", trace, options, &sink, &(rt_error){0}) != RT_REFUSED;
}

static void check_round_trip(const rt_trace *trace)
{
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    if (!save(trace, first))
        return;
    rt_error error = {0};
    g_autoptr(rt_trace) again = read_trace(first->str, first->len, &error);
    g_assert_cmpstr(error.message, ==, "");
    save(again, second);
    g_assert_cmpstr(first->str, ==, second->str);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(fuzz_input) input = {0};
    if (!fuzz_read(&input, data, size) || !input.command.verb)
        return 0;
    rt_error error = {0};
    g_autoptr(rt_trace) trace = read_trace(input.file, input.size, &error);
    if (!trace) {
        fuzz_check_message(error.message);
        return 0;
    }
    bool compared = strcmp(input.command.verb->name, "compare") == 0;
    fuzz_write(&input.command, (rt_trace *[]){trace, compared ? trace : NULL}, NULL);
    check_round_trip(trace);
    return 0;
}
