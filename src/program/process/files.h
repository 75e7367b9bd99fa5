/* The files in memory and the pipes through which child processes talk, and where we are installed.
 */
#ifndef RT_PROGRAM_PROCESS_FILES_H
#define RT_PROGRAM_PROCESS_FILES_H

#include <rectree/base.h>

#include <glib.h>

/* A file descriptor that g_auto closes. */
typedef int rt_fd;
void rt_fd_close(rt_fd fd);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(rt_fd, rt_fd_close, -1)

/* A file that has no name, and so is never left behind. With a size, it cannot grow past it.
 * -1 on failure. */
rt_fd rt_memory_file(size_t size, rt_error *error);

/* One that holds the text, ready to be read. */
rt_fd rt_memory_file_of(const char *text, rt_error *error);

/* The same file opened anew, since one that is open for writing cannot be run. */
rt_fd rt_memory_file_to_run(rt_fd file, rt_error *error);

/* A path by which a child can open it. The caller frees it. */
char *rt_memory_file_path(rt_fd file);

/* The beginning of such a file, for a message. */
char *rt_memory_file_text(rt_fd file);

/* The path of one of the tracers' tools, or NULL. It is found from the command or the shared
 * library that holds this code, so an installation can be moved. The caller frees it. */
char *rt_tool_path(const char *name);

bool rt_pipe(rt_fd *read_end, rt_fd *write_end, rt_error *error);

#endif
