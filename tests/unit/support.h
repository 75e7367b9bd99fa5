/* What the unit tests share. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <rectree/rectree.h>

#include "base/options.h"
#include "trace/trace.h"

#define assert_count(actual, expected)                                                             \
    assert_string_equal(rt_count_text(actual).text, rt_count_text(expected).text)

/* Options from "name=value name=value". */
static inline rt_options *options_of(const char *settings)
{
    rt_options *options = rt_options_new();
    g_auto(GStrv) words = g_strsplit(settings, " ", -1);
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
        assert_true(rt_options_set(options, parts[0], parts[1], NULL));
    }
    return options;
}

static inline rt_trace *open_hanoi(const char *subject, unsigned disks, unsigned from, unsigned to)
{
    g_autofree char *settings = g_strdup_printf("from=%c to=%c", 'A' + from, 'A' + to);
    g_autoptr(rt_options) options = options_of(settings);
    rt_digits count = rt_count_text(disks);
    rt_trace *trace = rt_trace_open((const char *[]){subject, count.text, NULL}, options, NULL);
    assert_non_null(trace);
    return trace;
}

static inline unsigned random_below(GRand *random, unsigned limit)
{
    return (unsigned)g_rand_int_range(random, 0, (gint32)limit);
}

/* A recording of any shape: several roots, ghosts, actions or none, frames that never return. */
static inline rt_trace *random_recording(GRand *random, unsigned steps)
{
    rt_recorder *recorder = rt_recorder_new("random");
    unsigned depth = 0, kinds = 6 + random_below(random, 3);
    for (; steps > 0; steps--) {
        unsigned kind = depth == 0 ? 0 : random_below(random, kinds);
        g_autofree char *text = g_strnfill(1 + random_below(random, 24), 'x');
        rt_argument args[] = {{"n", rt_integer(recorder, random_below(random, 4)), NULL},
                              {"word", rt_string(recorder, text), NULL}};
        if (kind < 3)
            depth += rt_record_call(recorder, "f", 0, args, 1 + kind % 2);
        else if (kind < 6)
            depth -= rt_record_return(recorder, kind == 3 ? NULL : args[0].value, 0);
        else
            rt_record_action(recorder, text, 0);
    }
    for (bool finish = g_rand_boolean(random); finish && depth > 0; depth--)
        rt_record_return(recorder, NULL, 0);
    return rt_recorder_finish(recorder);
}

#endif
