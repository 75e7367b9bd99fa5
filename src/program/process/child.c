/* Starting and ending child processes. */
#include "program/process/child.h"

#include "program/execution.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LIFELINE_FD = RT_FIRST_EXTRA_FD + RT_EXTRA_FILES };

static void set_limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit now = {0};
    getrlimit((unsigned)resource, &now);
    setrlimit((unsigned)resource,
              &(struct rlimit){MIN(soft, now.rlim_max), MIN(hard, now.rlim_max)});
}

/* The lifeline is a pipe whose other end only we hold. However we end, even by SIGKILL, it closes,
 * and the kernel then signals the child's whole process group. */
static void hold_lifeline(int signal_number)
{
    fcntl(LIFELINE_FD, F_SETOWN, -getpid());
    fcntl(LIFELINE_FD, F_SETSIG, signal_number);
    fcntl(LIFELINE_FD, F_SETFL, O_ASYNC | O_NONBLOCK);
    if (read(LIFELINE_FD, &(char){0}, 1) == 0)
        _exit(EXIT_FAILURE); /* it had closed already */
}

/* Runs in the child, between fork and exec. */
static void set_up_child(void *data)
{
    const rt_launch *launch = data;
    /* A session, not just a group: a background group may not read the terminal. */
    setsid();
    hold_lifeline(launch->ends_gracefully ? SIGTERM : SIGKILL);
    set_limit(RLIMIT_CPU, RT_CPU_SECONDS,
              launch->excuses_time ? RLIM_INFINITY : RT_CPU_SECONDS + 1);
    set_limit(RLIMIT_STACK, (rlim_t)RT_STACK_MIB * RT_MIB, RLIM_INFINITY);
    set_limit(RLIMIT_FSIZE, (rlim_t)RT_FILE_MIB * RT_MIB, (rlim_t)RT_FILE_MIB * RT_MIB);
    set_limit(RLIMIT_CORE, 0, 0);
}

bool rt_child_start(rt_child *child, const rt_launch *launch, rt_error *error)
{
    g_auto(rt_fd) held = -1;
    if (!rt_pipe(&held, &child->lifeline, error))
        return false;
    int ours[1 + RT_EXTRA_FILES] = {held}, theirs[1 + RT_EXTRA_FILES] = {LIFELINE_FD};
    size_t files = 1;
    for (int i = 0; i < RT_EXTRA_FILES && launch->extra[i]; i++, files++) {
        ours[files] = launch->extra[i];
        theirs[files] = RT_FIRST_EXTRA_FD + i;
    }
    const char *file = launch->file ? launch->file : launch->argv[0];
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, file);
    for (const char *const *word = launch->argv; *word; word++)
        g_strv_builder_add(builder, *word);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH |
                        G_SPAWN_FILE_AND_ARGV_ZERO |
                        (launch->in == STDIN_FILENO ? G_SPAWN_CHILD_INHERITS_STDIN : 0);
    g_autoptr(GError) why = NULL;
    if (g_spawn_async_with_pipes_and_fds(
            NULL, (const char *const *)argv, launch->environment, flags, set_up_child,
            (void *)launch, launch->in == STDIN_FILENO ? -1 : launch->in, launch->out, launch->err,
            ours, theirs, files, &child->pid, NULL, NULL, NULL, &why))
        return true;
    close(child->lifeline);
    child->pid = 0;
    if (why->code == G_SPAWN_ERROR_NOENT)
        return rt_fail(error, "cannot find %s; %s", file, launch->remedy);
    return rt_fail(error, "%s; %s", why->message, launch->remedy);
}

/* Leaves the child unreaped, so that no other process can take its number yet. */
static bool await_end(const rt_child *child, int flags)
{
    siginfo_t info = {0};
    while (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOWAIT | flags) != 0)
        if (errno != EINTR)
            return true;
    return info.si_pid != 0;
}

bool rt_child_has_ended(const rt_child *child)
{
    return await_end(child, WNOHANG);
}

/* The fields after the name in a file called stat; see proc(5). The caller frees them. */
enum { STATE = 1, USER_TICKS = 12, SYSTEM_TICKS = 13, RESIDENT_PAGES = 22 };
static GStrv stat_fields(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "stat", NULL), *stat = NULL;
    const char *name_end = g_file_get_contents(path, &stat, NULL, NULL) ? strrchr(stat, ')') : NULL;
    return g_strsplit(name_end ? name_end : "", " ", -1);
}

/* Every thread counts: Java's first one only waits for the others. */
static bool is_asleep(const char *process)
{
    g_autofree char *tasks = g_build_filename(process, "task", NULL);
    g_autoptr(GDir) threads = g_dir_open(tasks, 0, NULL);
    for (const char *name; threads && (name = g_dir_read_name(threads));) {
        g_autofree char *thread = g_build_filename(tasks, name, NULL);
        g_auto(GStrv) fields = stat_fields(thread);
        if (g_strv_length(fields) > STATE && !strpbrk(fields[STATE], "ST"))
            return false;
    }
    return true;
}

rt_child_state rt_child_state_of(const rt_child *child)
{
    g_autofree char *process = g_strdup_printf("/proc/%d", child->pid);
    g_auto(GStrv) fields = stat_fields(process);
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return (rt_child_state){0};
    guint64 pages = g_ascii_strtoull(fields[RESIDENT_PAGES], NULL, 10);
    double ticks =
        g_ascii_strtod(fields[USER_TICKS], NULL) + g_ascii_strtod(fields[SYSTEM_TICKS], NULL);
    return (rt_child_state){is_asleep(process),
                            (size_t)(pages * (guint64)sysconf(_SC_PAGESIZE) / RT_MIB),
                            ticks / (double)sysconf(_SC_CLK_TCK)};
}

void rt_child_kill(const rt_child *child)
{
    kill(-child->pid, SIGKILL);
}

int rt_child_finish(rt_child *child)
{
    if (!child->pid)
        return EXIT_FAILURE;
    int status = W_EXITCODE(EXIT_FAILURE, 0);
    await_end(child, 0);
    rt_child_kill(child);
    waitpid(child->pid, &status, 0);
    close(child->lifeline);
    child->pid = 0;
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}
