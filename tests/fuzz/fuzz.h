/* What the fuzz targets share. An input's first line is a command line, as a shell would split it,
 * and the rest is the file that the command reads. */
#ifndef FUZZ_H
#define FUZZ_H

#include "cli/cli.h"

#include <stdint.h>

/* Each target defines this. libFuzzer calls it, or else replay.c does. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    GStrv argv;
    command command;
    const char *file; /* not terminated */
    size_t size;
} fuzz_input;

/* False if the command would refuse the first line. Clear the input either way. */
bool fuzz_read(fuzz_input *input, const uint8_t *data, size_t size);
void fuzz_clear(fuzz_input *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(fuzz_input, fuzz_clear)

/* Makes this text the standard input. */
void fuzz_pipe_in(const char *text, size_t size);

/* A sink that adds to the string, and refuses to go on after some kilobytes. */
rt_sink fuzz_sink(GString *output);

/* Aborts unless this is a message that could be shown as it is. */
void fuzz_check_message(const char *message);

/* Runs the command's verb on one trace, on two, or for `check` on the files, and aborts if the
 * outcome is malformed. Nothing is written anywhere, whatever the options name. */
void fuzz_write(const command *c, rt_trace *const traces[2], const char *const *files);

#endif
