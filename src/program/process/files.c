/* The files in memory and the pipes through which child processes talk, and where we are installed.
 */
#include "program/process/files.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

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

static bool cannot_make(const char *what, rt_error *error)
{
    return rt_fail(error, "cannot make %s to run the program: %s", what, g_strerror(errno));
}

rt_fd rt_memory_file(size_t size, rt_error *error)
{
    rt_fd file = above_standard(memfd_create("rectree", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (file >= 0 && (size == 0 || (ftruncate(file, (off_t)size) == 0 &&
                                    fcntl(file, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK) == 0)))
        return file;
    cannot_make("a file in memory", error);
    rt_fd_close(file);
    return -1;
}

rt_fd rt_memory_file_of(const char *text, rt_error *error)
{
    rt_fd file = rt_memory_file(0, error);
    if (file < 0 || pwrite(file, text, strlen(text), 0) == (ssize_t)strlen(text))
        return file;
    cannot_make("a file in memory", error);
    close(file);
    return -1;
}

rt_fd rt_memory_file_to_run(rt_fd file, rt_error *error)
{
    g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
    rt_fd read_only = above_standard(open(path, O_RDONLY | O_CLOEXEC));
    if (read_only < 0)
        cannot_make("a file under /proc", error);
    return read_only;
}

char *rt_memory_file_path(rt_fd file)
{
    return g_strdup_printf("/proc/%d/fd/%d", getpid(), file);
}

char *rt_memory_file_text(rt_fd file)
{
    char text[sizeof(rt_error)];
    ssize_t size = pread(file, text, sizeof text, 0);
    return g_strchomp(g_utf8_make_valid(text, MAX(size, 0)));
}

static char *own_folder(void)
{
    static const char here = 0; /* any address in this file will do */
    Dl_info info;
    struct link_map *map = NULL;
    bool in_library = dladdr1(&here, &info, (void **)&map, RTLD_DL_LINKMAP) && *map->l_name;
    g_autofree char *self = realpath(in_library ? map->l_name : "/proc/self/exe", NULL);
    return g_path_get_dirname(self ? self : ".");
}

char *rt_tool_path(const char *name)
{
    static const char *const places[] = {RT_TOOL_PLACES};
    g_autofree char *folder = own_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(folder, places[i], name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

bool rt_pipe(rt_fd *read_end, rt_fd *write_end, rt_error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return cannot_make("a pipe", error);
    *read_end = above_standard(ends[0]);
    *write_end = above_standard(ends[1]);
    return true;
}
