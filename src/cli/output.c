/* Writing results without ever harming an earlier file. */
#include "cli/output.h"

#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 16, MOST_LINKS = 40, PIPE_SIZE = 1 << 18 };

/* The temporary files that an interrupt must take with it. */
static const char *volatile unfinished[MOST_AT_ONCE];

static void remove_unfinished(int number)
{
    for (size_t i = 0; i < MOST_AT_ONCE; i++)
        if (unfinished[i])
            unlink(unfinished[i]);
    signal(number, SIG_DFL);
    raise(number);
}

static void replace_unfinished(const char *old, const char *new)
{
    for (size_t i = 0; i < MOST_AT_ONCE; i++) {
        if (unfinished[i] == old) {
            unfinished[i] = new;
            return;
        }
    }
}

static void clean_up_on_signals(void)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};
    for (size_t i = 0; i < G_N_ELEMENTS(fatal); i++)
        if (signal(fatal[i], remove_unfinished) == SIG_IGN)
            signal(fatal[i], SIG_IGN);
}

bool output_fail(const output *o, int cause)
{
    const char *remedy = "choose another place with -o";
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        remedy = "make room, or choose another place with -o";
    else if (cause == EBADF && o->fd != STDOUT_FILENO)
        remedy = "have the shell open it for writing, as with 3>>FILE";
    else if (cause == ENOENT)
        remedy = "make its folder first, or choose another place with -o";
    return rt_fail(o->error, "cannot write %s: %s; %s", o->name, g_strerror(cause), remedy);
}

static bool write_bytes(const void *bytes, size_t size, void *data)
{
    const output *o = data;
    for (const char *at = bytes; size > 0;) {
        ssize_t written = write(o->fd, at, size);
        if (written < 0 && errno == EPIPE && o->borrowed)
            remove_unfinished(SIGPIPE); /* the reader has had enough, as with `| head` */
        if (written < 0 && errno == EAGAIN)
            g_poll(&(GPollFD){o->fd, G_IO_OUT, 0}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return output_fail(o, errno);
        at += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

/* Copying into a pipe is most of the cost of a long listing. Whatever cannot be lent, as to a file,
 * is written. */
static bool lend_bytes(const void *bytes, size_t size, void *data)
{
    const output *o = data;
    struct iovec rest = {(void *)bytes, size};
    for (ssize_t lent = 0; rest.iov_len > 0 && (lent = vmsplice(o->fd, &rest, 1, 0)) > 0;)
        rest = (struct iovec){(char *)rest.iov_base + lent, rest.iov_len - (size_t)lent};
    return write_bytes(rest.iov_base, rest.iov_len, data);
}

static void pass_note(const char *text, void *data)
{
    (void)data;
    console_say(text);
}

static void pass_progress(double done, void *data)
{
    const output *o = data;
    if (!o->terminal)
        console_progress(done, NULL);
}

static bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_open_as(const struct stat *file, int fd)
{
    struct stat other;
    return fstat(fd, &other) == 0 && same_file(file, &other);
}

static char *real_place(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *real_folder = realpath(folder, NULL);
    return g_build_filename(real_folder ? real_folder : folder, name, NULL);
}

/* The 3 of /dev/fd/3 or /proc/self/fd/3; or -1 for any other path. */
static int descriptor_named(const char *path)
{
    g_autofree char *place = real_place(path), *name = g_path_get_basename(place);
    gint64 fd = -1;
    if (g_pattern_match_simple("/proc/*/fd/*", place))
        g_ascii_string_to_signed(name, 10, 0, G_MAXINT, &fd, NULL);
    return (int)fd;
}

/* Unlike realpath, this follows a link to a file that does not exist yet, and stops at a
 * descriptor. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path), *link = NULL;
    for (int i = 0;
         i < MOST_LINKS && descriptor_named(target) < 0 && (link = g_file_read_link(target, NULL));
         i++) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
        g_free(link);
    }
    return target;
}

static bool open_beside(output *o, const char *path, const struct stat *earlier)
{
    if (earlier && access(path, W_OK) != 0)
        return false;
    o->target = g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(o->target);
    g_autofree char *temporary = g_build_filename(folder, ".rectree-XXXXXX", NULL);
    clean_up_on_signals();
    o->fd = g_mkstemp_full(temporary, O_RDWR | O_CLOEXEC, earlier ? 0600 : 0666);
    if (o->fd < 0)
        return false;
    o->temporary = g_steal_pointer(&temporary);
    replace_unfinished(NULL, o->temporary);
    if (earlier)
        fchmod(o->fd, earlier->st_mode & 0777);
    return true;
}

static bool borrow(output *o, int fd)
{
    /* What we opened ourselves is closed on exec, which nothing inherited can be. */
    if (fcntl(fd, F_GETFD) != 0 || (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return false;
    }
    o->fd = fd;
    o->borrowed = true;
    return true;
}

/* Opening a descriptor's name would start at the top of a file that the shell is appending to. */
static bool open_path(output *o, const char *path)
{
    g_autofree char *target = follow_links(path);
    int fd = descriptor_named(target);
    struct stat earlier;
    if (stat(target, &earlier) != 0) {
        errno = fd >= 0 && errno == ENOENT ? EBADF : errno;
        return errno == ENOENT && open_beside(o, target, NULL);
    }
    const int known[] = {fd, STDOUT_FILENO, STDERR_FILENO};
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (is_open_as(&earlier, known[i]))
            return borrow(o, known[i]);
    if (S_ISREG(earlier.st_mode) && fd < 0)
        return open_beside(o, target, &earlier);
    o->fd = open(target, O_WRONLY | O_CLOEXEC | (fd >= 0 ? O_APPEND : 0));
    return o->fd >= 0;
}

output *output_open(const char *path, bool binary, rt_error *error)
{
    bool standard = !path || strcmp(path, "-") == 0;
    g_autoptr(output) o = g_new0(output, 1);
    o->fd = standard ? STDOUT_FILENO : -1;
    o->borrowed = standard;
    o->name = standard ? g_strdup("to standard output") : g_utf8_make_valid(path, -1);
    o->error = error;
    signal(SIGXFSZ, SIG_IGN); /* so that a size limit is a write error like any other */
    if (!standard && !open_path(o, path)) {
        output_fail(o, errno);
        return NULL;
    }
    o->terminal = isatty(o->fd);
    if (binary && o->terminal) {
        rt_fail(error, "this format is not for a terminal; name a file with -o");
        return NULL;
    }
    fcntl(o->fd, F_SETPIPE_SZ, PIPE_SIZE); /* fewer switches, yet it fits the cache */
    o->sink = (rt_sink){write_bytes,   lend_bytes, pass_note,
                        pass_progress, o,          o->terminal && console_allows_colour()};
    return g_steal_pointer(&o);
}

static bool stat_place(const output *o, struct stat *place)
{
    return (o->target ? stat(o->target, place) : fstat(o->fd, place)) == 0;
}

bool output_is_same(const output *one, const output *other)
{
    struct stat a, b;
    if (!one->target || !other->target)
        return one->fd == other->fd || (stat_place(one, &a) && stat_place(other, &b) &&
                                        same_file(&a, &b) && !S_ISCHR(a.st_mode));
    g_autofree char *here = real_place(one->target), *there = real_place(other->target);
    return strcmp(here, there) == 0;
}

bool output_close(output *o)
{
    int fd = o->fd;
    o->fd = -1;
    console_end_progress();
    return fd < 0 || o->borrowed || close(fd) == 0 || output_fail(o, errno);
}

bool output_keep(output *o)
{
    if (!output_close(o))
        return false;
    if (!o->temporary)
        return true;
    if (rename(o->temporary, o->target) != 0)
        return output_fail(o, errno);
    replace_unfinished(o->temporary, NULL);
    g_clear_pointer(&o->temporary, g_free);
    return true;
}

void output_free(output *o)
{
    if (o->fd >= 0 && !o->borrowed)
        close(o->fd);
    if (o->temporary) {
        unlink(o->temporary);
        replace_unfinished(o->temporary, NULL);
    }
    g_free(o->temporary);
    g_free(o->target);
    g_free(o->name);
    g_free(o);
}

bool output_spares_inputs(const char *path, const char *const *words, rt_error *error)
{
    struct stat result, input;
    if (!path || stat(path, &result) != 0 || !S_ISREG(result.st_mode))
        return true;
    bool read = is_open_as(&result, STDIN_FILENO);
    for (; *words && !read; words++)
        read = stat(*words, &input) == 0 && same_file(&result, &input);
    return !read ||
           rt_fail(error, "%s is the input, and would be lost; choose another place with -o", path);
}
