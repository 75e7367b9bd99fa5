/* Fuzzes the command line, with the built-in subjects. It runs no program and opens no file. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

/* Between these, fib takes seconds to record. */
enum { QUICK_FIB = 14, LARGEST_FIB = 31 };

static bool names_a_file(const char *word)
{
    const char *extension = strrchr(word, '.');
    const rt_subject_info *subject = NULL;
    for (size_t i = 0; extension && (subject = rt_subject_at(i)); i++) {
        const char *its = strrchr(subject->name, '.');
        if (its && g_ascii_strcasecmp(extension, its) == 0)
            return true;
    }
    return strcmp(word, "-") == 0;
}

static bool is_built_in_and_quick(const char *const *words)
{
    bool fib = false, large = false;
    for (; *words; words++) {
        if (names_a_file(*words))
            return false;
        long number = strtol(*words, NULL, 10);
        fib |= g_ascii_strcasecmp(*words, "fib") == 0;
        large |= number > QUICK_FIB && number <= LARGEST_FIB;
    }
    return !(fib && large);
}

static void run(const command *c)
{
    rt_error error = {0};
    rt_trace *traces[2] = {NULL, NULL};
    bool opened = rt_verb_format(c->verb, c->options, &error) &&
                  (strcmp(c->verb->name, "compare") == 0
                       ? rt_trace_open_pair(command_words(c), c->options, traces, &error)
                       : (traces[0] = rt_trace_open(command_words(c), c->options, &error)) != NULL);
    if (opened)
        fuzz_write(c, traces, NULL);
    else
        fuzz_check_message(error.message);
    rt_trace_free(traces[0]);
    rt_trace_free(traces[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(fuzz_input) input = {0};
    if (!fuzz_read(&input, data, size))
        return 0;
    const command *c = &input.command;
    if (c->help || c->version)
        g_free(help_text(c->verb));
    else if (is_built_in_and_quick(command_words(c)))
        run(c);
    return 0;
}
