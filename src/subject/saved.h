/* Reading a saved trace: saved.c takes it line by line, and saved_events.c gives lines their
 * meaning. See docs/trace-format.md. */
#ifndef RT_SAVED_H
#define RT_SAVED_H

#include "subject/subject.h"

#include <jansson.h>

typedef struct {
    const char *name; /* of the file, for messages */
    size_t line;
    rt_recorder *recorder; /* NULL until the first line has been taken */
    rt_puzzle puzzle;      /* its names are NULL unless the header gave one */
    json_t *header;
    size_t open_frames;
    bool ended;
    rt_error *error;
} rt_saved_reader;

bool rt_saved_take(rt_saved_reader *reader, json_t *line);

/* Fails with a message that names the line. */
bool rt_saved_fail(const rt_saved_reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
