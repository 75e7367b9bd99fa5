/* The library prints nothing, even while a traced program does. */
#include "support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

static const char program[] = "import sys\n"
                              "def down(n):\n"
                              "    print('warning', n, file=sys.stderr)\n"
                              "    return n and down(n - 1)\n"
                              "print('result', down(int(input('How many? '))))\n";

typedef struct {
    GString *heard[2]; /* by stream */
    int keyboard;      /* the other end of the program's input */
} user;

static void answer_prompt(rt_program_stream stream, const char *bytes, size_t size, void *data)
{
    const user *u = data;
    g_string_append_len(u->heard[stream], bytes, (gssize)size);
    if (stream == RT_PROGRAM_PROMPT)
        g_assert_cmpint(write(u->keyboard, "1\n", 2), ==, 2);
}

/* Opens the program with `input` as standard input, and gives all that this process printed. */
static char *printed_by_run(const rt_options *options, int input)
{
    g_autofree char *path = NULL, *log = NULL;
    close(g_file_open_tmp("rectree-XXXXXX.py", &path, NULL));
    assert_true(g_file_set_contents(path, program, -1, NULL));
    int file = g_file_open_tmp(NULL, &log, NULL), saved[3];

    fflush(NULL);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        saved[fd] = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        dup2(fd == STDIN_FILENO ? input : file, fd);
    }
    g_autoptr(rt_trace) trace = rt_trace_open((const char *[]){path, NULL}, options, NULL);
    fflush(NULL);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        dup2(saved[fd], fd);
        close(saved[fd]);
    }

    char *printed = NULL;
    assert_true(g_file_get_contents(log, &printed, NULL, NULL));
    close(file);
    g_unlink(path);
    g_unlink(log);
    assert_non_null(trace);
    assert_count(rt_trace_run(trace)->total.frames, 2);
    return printed;
}

static void a_listener_hears_the_prompt_and_the_errors(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    g_autoptr(GString) prompt = g_string_new(NULL);
    g_autoptr(GString) errors = g_string_new(NULL);
    user u = {{[RT_PROGRAM_PROMPT] = prompt, [RT_PROGRAM_ERRORS] = errors}, ends[1]};
    g_autoptr(rt_options) options = rt_options_new();
    rt_options_set_program_listener(options, answer_prompt, &u);
    g_autofree char *printed = printed_by_run(options, ends[0]);
    assert_string_equal(printed, "");
    assert_string_equal(prompt->str, "How many? ");
    assert_string_equal(errors->str, "warning 1\nwarning 0\n");
    close(ends[0]);
    close(ends[1]);
}

static void without_a_listener_nothing_is_printed(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    assert_int_equal(write(ends[1], "1\n", 2), 2);
    g_autofree char *printed = printed_by_run(NULL, ends[0]);
    assert_string_equal(printed, "");
    close(ends[0]);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listener_hears_the_prompt_and_the_errors),
        cmocka_unit_test(without_a_listener_nothing_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
