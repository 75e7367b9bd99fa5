/* Starting and ending child processes. */
#include "program/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LIFELINE_FD = RT_FIRST_EXTRA_FD + RT_EXTRA_FILES, STACK_MIB = 256 };

void rt_fd_close(rt_fd fd)
{
    if (fd >= 0)
        close(fd);
}

/* If we were started without a standard file, a new one would take its number and its place. */
static rt_fd above_standard(rt_fd fd)
{
    if (fd < 0 || fd > STDERR_FILENO)
        return fd;
    g_auto(rt_fd) low = fd;
    return fcntl(low, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

static bool lacks(const char *what, rt_error *error)
{
    return rt_fail(error, "cannot make %s to run the program: %s", what, g_strerror(errno));
}

rt_fd rt_memory_file(size_t size, rt_error *error)
{
    rt_fd file = above_standard(memfd_create("rectree", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (file >= 0 && (size == 0 || (ftruncate(file, (off_t)size) == 0 &&
                                    fcntl(file, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK) == 0)))
        return file;
    lacks("a file in memory", error);
    rt_fd_close(file);
    return -1;
}

rt_fd rt_memory_file_of(const char *text, rt_error *error)
{
    rt_fd file = rt_memory_file(0, error);
    if (file < 0 || pwrite(file, text, strlen(text), 0) == (ssize_t)strlen(text))
        return file;
    lacks("a file in memory", error);
    close(file);
    return -1;
}

rt_fd rt_memory_file_to_run(rt_fd file, rt_error *error)
{
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    rt_fd read_only = above_standard(open(path, O_RDONLY | O_CLOEXEC));
    if (read_only < 0)
        lacks("a file under /proc", error);
    return read_only;
}

char *rt_memory_file_text(rt_fd file)
{
    char text[sizeof(rt_error)];
    ssize_t size = pread(file, text, sizeof text, 0);
    return g_strchomp(g_utf8_make_valid(text, MAX(size, 0)));
}

bool rt_pipe(rt_fd *read_end, rt_fd *write_end, rt_error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return lacks("a pipe", error);
    *read_end = above_standard(ends[0]);
    *write_end = above_standard(ends[1]);
    return true;
}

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
static void confine(void *data)
{
    const rt_launch *launch = data;
    /* A session, not just a group: a background group may not read the terminal. */
    setsid();
    hold_lifeline(launch->tidies_up ? SIGTERM : SIGKILL);
    set_limit(RLIMIT_CPU, RT_CPU_SECONDS, RT_CPU_SECONDS + 1);
    set_limit(RLIMIT_STACK, (rlim_t)STACK_MIB << 20, RLIM_INFINITY);
    set_limit(RLIMIT_FSIZE, (rlim_t)RT_FILE_MIB << 20, (rlim_t)RT_FILE_MIB << 20);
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
            NULL, (const char *const *)argv, launch->environment, flags, confine, (void *)launch,
            launch->in == STDIN_FILENO ? -1 : launch->in, launch->out, launch->err, ours, theirs,
            files, &child->pid, NULL, NULL, NULL, &why))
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

rt_child_state rt_child_look(const rt_child *child)
{
    enum {
        STATE = 1,
        USER_TICKS = 12,
        SYSTEM_TICKS = 13,
        RESIDENT_PAGES = 22
    }; /* fields after the name; see proc(5) */
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", child->pid), *stat = NULL;
    const char *name_end = g_file_get_contents(path, &stat, NULL, NULL) ? strrchr(stat, ')') : NULL;
    g_auto(GStrv) fields = g_strsplit(name_end ? name_end : "", " ", -1);
    if (g_strv_length(fields) <= RESIDENT_PAGES)
        return (rt_child_state){0};
    guint64 pages = g_ascii_strtoull(fields[RESIDENT_PAGES], NULL, 10);
    double ticks =
        g_ascii_strtod(fields[USER_TICKS], NULL) + g_ascii_strtod(fields[SYSTEM_TICKS], NULL);
    return (rt_child_state){strpbrk(fields[STATE], "ST") != NULL,
                            (size_t)(pages * (guint64)sysconf(_SC_PAGESIZE) >> 20),
                            ticks / (double)sysconf(_SC_CLK_TCK)};
}

void rt_child_kill(const rt_child *child)
{
    kill(-child->pid, SIGKILL);
}

int rt_child_finish(rt_child *child)
{
    int status = W_EXITCODE(EXIT_FAILURE, 0);
    if (!child->pid)
        return status;
    await_end(child, 0);
    rt_child_kill(child);
    waitpid(child->pid, &status, 0);
    close(child->lifeline);
    child->pid = 0;
    return status;
}
