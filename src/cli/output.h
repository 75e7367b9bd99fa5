/* Where the command's results go. A regular file is written beside its place and takes that place
 * only once it is whole. Devices, pipes and the shell's descriptors are written as they are. */
#ifndef RT_CLI_OUTPUT_H
#define RT_CLI_OUTPUT_H

#include <rectree/base.h>

#include <glib.h>

typedef struct {
    rt_sink sink;
    int fd;
    bool borrowed;   /* whether the shell opened it */
    char *name;      /* for messages */
    char *target;    /* the file to replace, with links resolved; or NULL */
    char *temporary; /* or NULL */
    bool terminal;
    rt_error *error;
} output;

/* NULL or "-" is standard output. A failed write leaves its reason in the error. */
output *output_open(const char *path, bool binary, rt_error *error);

/* Fails with a message that names the file, the cause (an errno) and a way out. */
bool output_fail(const output *o, int cause);

/* Whether both would end in one place, by whatever names and links. */
bool output_is_same(const output *one, const output *other);

/* Closing finds the last write errors. Close all of a set before keeping any. */
bool output_close(output *o);
bool output_keep(output *o);

/* What was not kept is thrown away. */
void output_free(output *o);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(output, output_free)

/* Refuses a path that is one of the files that the command reads. */
bool output_spares_inputs(const char *path, const char *const *words, rt_error *error);

#endif
