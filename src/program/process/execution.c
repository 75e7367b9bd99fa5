/* Runs a program and watches over it: passes on its input, its prompts and its error
 * messages, and stops it at a limit. */
#include "program/process/execution.h"

#include <rectree/recorder.h>

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    TICK_MS = 10,           /* between looks at the child: a prompt seems to come at once */
    CHUNK = 1 << 16,        /* what a pipe holds */
    LONGEST_PROMPT = 4096,  /* bytes: a screenful */
    ERRORS_SHOWN = 1 << 16, /* bytes of standard error; more is a flood */
};

G_STATIC_ASSERT((int)RT_LOG_FD == (int)RT_FIRST_EXTRA_FD);

typedef struct {
    rt_execution *execution;
    const rt_request *request;
    rt_child child;
    int status; /* see rt_child_finish */
    rt_fd output, errors;
    size_t prompted;    /* how much of the output has been shown, or passed over */
    size_t error_bytes; /* read so far */
    rt_child_state state;
    unsigned ticks_asleep;

    /* Shared input goes through a pipe. We hold both ends, so a write never raises SIGPIPE. */
    GByteArray *input;
    size_t input_given;
    rt_fd feed, fed;
} watcher;

static void tell_listener(const watcher *w, rt_program_stream stream, const char *text, size_t size)
{
    const rt_options *options = w->request->options;
    rt_request_progress(w->request, 1);
    if (options->listener)
        options->listener(stream, text, size, options->listener_data);
}

static size_t output_size(const watcher *w)
{
    off_t size = lseek(w->output, 0, SEEK_CUR);
    return (size_t)CLAMP(size, 0, RT_OUTPUT_BYTES);
}

static void pass_on_prompt(watcher *w)
{
    size_t end = output_size(w), start = MAX(w->prompted, end - MIN(end, LONGEST_PROMPT));
    if (start >= end)
        return;
    tell_listener(w, RT_PROGRAM_PROMPT, w->execution->output + start, end - start);
    w->prompted = end;
}

/* Returns whether there was any. */
static bool pass_on_errors(watcher *w)
{
    char text[CHUNK];
    ssize_t size = read(w->errors, text, sizeof text);
    if (size == 0) {
        close(w->errors);
        w->errors = -1;
    }
    if (size <= 0)
        return false;
    if (w->error_bytes < ERRORS_SHOWN)
        tell_listener(w, RT_PROGRAM_ERRORS, text, MIN((size_t)size, ERRORS_SHOWN - w->error_bytes));
    w->error_bytes += (size_t)size;
    return true;
}

static void give_input(watcher *w)
{
    if (w->feed < 0 || w->input_given == w->input->len)
        return;
    ssize_t size = write(w->feed, w->input->data + w->input_given, w->input->len - w->input_given);
    w->input_given += (size_t)MAX(size, 0);
}

static bool has_unread_input(const watcher *w)
{
    int unread = 0;
    return w->feed >= 0 && (w->input_given < w->input->len ||
                            (ioctl(w->fed, FIONREAD, &unread) == 0 && unread > 0));
}

static void take_input(watcher *w)
{
    guint8 bytes[CHUNK];
    ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    if (size > 0) {
        g_byte_array_append(w->input, bytes, (guint)size);
    } else {
        close(w->feed);
        w->feed = -1;
    }
}

/* A child that sleeps either waits for input, or is counted towards the limit of sleep. */
static void handle_sleep(watcher *w)
{
    bool input_ready = poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) != 0;
    if (!input_ready && !has_unread_input(w)) {
        pass_on_prompt(w);
        return;
    }
    w->ticks_asleep++; /* not for want of input */
    if (w->feed >= 0 && !has_unread_input(w))
        take_input(w);
}

enum { GRACE_SECONDS = 2 };

/* Of processor time, without the tracer's own. */
static double seconds_used(const watcher *w)
{
    return w->state.cpu_seconds - (double)w->execution->log->excused;
}

static rt_end limit_passed(const watcher *w)
{
    if (output_size(w) == RT_OUTPUT_BYTES || w->error_bytes >= RT_OUTPUT_BYTES)
        return RT_END_OUTPUT;
    if (w->state.memory_mib > RT_MEMORY_MIB)
        return RT_END_MEMORY;
    /* A tracer stops the program itself, unless one long operation keeps it from running. */
    if (seconds_used(w) > RT_CPU_SECONDS + GRACE_SECONDS)
        return RT_END_TIME;
    return w->ticks_asleep > RT_ASLEEP_SECONDS * 1000 / TICK_MS ? RT_END_ASLEEP : RT_END_PLAIN;
}

static void watch(watcher *w)
{
    /* It wakes us the moment the child ends. On a kernel without it, the next tick does. */
    g_auto(rt_fd) process = (rt_fd)syscall(SYS_pidfd_open, w->child.pid, 0);
    while (!rt_child_has_ended(&w->child) && !limit_passed(w)) {
        give_input(w);
        struct pollfd awaited[] = {{.fd = w->errors, .events = POLLIN},
                                   {.fd = process, .events = POLLIN}};
        bool quiet = poll(awaited, G_N_ELEMENTS(awaited), TICK_MS) == 0;
        w->state = rt_child_state_of(&w->child);
        if (quiet && w->state.asleep)
            handle_sleep(w);
        else if (quiet && seconds_used(w) >= 1)
            rt_request_progress(w->request, seconds_used(w) / RT_CPU_SECONDS);
        if (awaited[0].revents)
            pass_on_errors(w);
    }
    rt_child_kill(&w->child);
    w->status = rt_child_finish(&w->child);
    while (w->errors >= 0 && !limit_passed(w) && pass_on_errors(w))
        continue;
}

static const char *cause_of_signal(int number)
{
    static const struct {
        int number;
        const char *cause;
    } causes[] = {
        {SIGSEGV, "it used memory that is not its own, as by a bad pointer or index"},
        {SIGBUS, "it used memory that is not its own, as by a bad pointer or index"},
        {SIGFPE, "it divided by zero"},
        {SIGABRT, "it aborted, as after a failed assert or a bad free"},
        {SIGKILL, "it was killed, as for using too much time or memory"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++)
        if (causes[i].number == number)
            return causes[i].cause;
    return g_strsignal(number);
}

static unsigned stack_mib(void)
{
    struct rlimit allowed = {.rlim_max = RLIM_INFINITY};
    getrlimit(RLIMIT_STACK, &allowed);
    return (unsigned)MIN(RT_STACK_MIB, allowed.rlim_max / RT_MIB);
}

static void conclude(const watcher *w)
{
    rt_execution *execution = w->execution;
    rt_log *log = execution->log;
    execution->output_size = output_size(w);
    execution->end = limit_passed(w);
    if (!execution->end && log->end <= RT_END_ASLEEP)
        execution->end = log->end;
    if (!execution->end && w->status == -SIGXCPU)
        execution->end = RT_END_TIME;
    if (!execution->end && w->status == -SIGXFSZ)
        execution->end = RT_END_FILE_SIZE;
    execution->crash = w->status < 0 ? cause_of_signal(-w->status) : NULL;
    execution->stack_mib = stack_mib();
    /* A stray pointer may have written anything here. */
    log->used = MIN(log->used, RT_LOG_WORDS);
    log->message[sizeof log->message - 1] = '\0';
}

static void *map(rt_fd file, size_t size, rt_error *error)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory != MAP_FAILED)
        return memory;
    rt_fail(error, "no memory to run the program in: %s", g_strerror(errno));
    return NULL;
}

static void release_pages(void *start, size_t size)
{
    madvise(start, size, MADV_REMOVE);
}

static void unmap(rt_execution *execution)
{
    if (execution->log)
        munmap(execution->log, sizeof(rt_log));
    if (execution->output)
        munmap((void *)execution->output, RT_OUTPUT_BYTES);
}

static bool start(watcher *w, rt_launch launch, rt_error *error)
{
    rt_execution *execution = w->execution;
    execution->release = release_pages;
    execution->clear = unmap;
    g_auto(rt_fd) log = rt_memory_file(sizeof(rt_log), error), errors = -1;
    w->output = rt_memory_file(RT_OUTPUT_BYTES, error);
    if (log < 0 || w->output < 0 || !(execution->log = map(log, sizeof(rt_log), error)) ||
        !(execution->output = map(w->output, RT_OUTPUT_BYTES, error)) ||
        !rt_pipe(&w->errors, &errors, error) || (w->input && !rt_pipe(&w->fed, &w->feed, error)))
        return false;
    fcntl(w->errors, F_SETFL, O_NONBLOCK);
    if (w->input)
        fcntl(w->feed, F_SETFL, O_NONBLOCK);
    execution->log->most_events = RT_MAX_EVENTS;
    execution->log->most_depth = RT_MAX_DEPTH;
    execution->log->most_seconds = RT_CPU_SECONDS;
    execution->log->interactive = (uint32_t)isatty(STDIN_FILENO);
    launch.in = w->input ? w->fed : STDIN_FILENO;
    launch.out = w->output;
    launch.err = errors;
    launch.extra[0] = log;
    return rt_child_start(&w->child, &launch, error);
}

static GStrv with_arguments(const char *const *command, const rt_request *request)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (; *command; command++)
        g_strv_builder_add(words, *command);
    for (size_t i = 0; i < request->count; i++)
        g_strv_builder_add(words, request->args[i]);
    return g_strv_builder_end(words);
}

bool rt_execute(rt_execution *execution, rt_launch launch, const rt_request *request)
{
    g_auto(GStrv) argv = with_arguments(launch.argv, request);
    launch.argv = (const char *const *)argv;
    watcher w = {execution,  request,  .output = -1, .errors = -1, .input = request->shared_input,
                 .feed = -1, .fed = -1};
    bool started = start(&w, launch, request->error);
    if (started) {
        watch(&w);
        conclude(&w);
    }
    rt_fd files[] = {w.output, w.errors, w.feed, w.fed};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        rt_fd_close(files[i]);
    if (started && execution->log->used == 0 && !execution->end && !execution->crash)
        return rt_fail(request->error, "%s could not be started; %s",
                       rt_text_excerpt(request->name).text, launch.remedy);
    return started;
}
