/* Reading a saved trace: saved.c takes it line by line, events.c gives lines their meaning,
 * and parameters.c puts each call's arguments in order. See docs/trace-format.md. */
#ifndef RT_SAVED_SAVED_H
#define RT_SAVED_SAVED_H

#include <rectree/recorder.h>

#include "base/request.h"
#include "hanoi/hanoi.h"

#include <jansson.h>

typedef struct {
    const char *name; /* of the file, for messages */
    size_t line;
    rt_recorder *recorder; /* NULL until the first line has been taken */
    rt_puzzle puzzle;      /* its names are NULL unless the header gave one */
    json_t *header;
    /* By function. A list of names is the keys of an object, which Jansson keeps in order. */
    json_t *parameters;   /* its names */
    json_t *other_orders; /* once it is called: a list for each set of names that those lack */
    GHashTable *shared;   /* values by their numbers; NULL in a version that has none */
    bool lacks_shared;    /* whether a number was used that is not there */
    size_t open_frames;
    bool ended;
    rt_error *error;
} rt_saved_reader;

/* Parses a line as json_loadb does, but an integer of any size is read: one that Jansson cannot
 * hold becomes {"text": "its digits"}. */
json_t *rt_saved_parse(const char *line, size_t size, json_error_t *problem);

bool rt_saved_take(rt_saved_reader *reader, json_t *line);

const rt_value *rt_saved_value(rt_saved_reader *reader, const json_t *json);
bool rt_saved_take_value(rt_saved_reader *reader, json_t *event);

/* A whole number from 1, such as a line; 0 for anything else. Some writers spell 3 as 3.0. */
unsigned rt_saved_number(const json_t *json);

/* Takes a function's parameters from the header: those `listed`, or else those in the source. */
void rt_saved_declare(rt_saved_reader *reader, const rt_function *function,
                      const char *const *listed);

/* A list that has each name in a call's `args`, and maybe more. It belongs to the reader. */
json_t *rt_saved_order(rt_saved_reader *reader, const char *function, json_t *args);

/* The parameters in the function's definition, or NULL if there is none. The caller frees them. */
GStrv rt_saved_signature(const rt_function *function, const rt_run *run);

/* Fails with a message that names the line. */
bool rt_saved_fail(const rt_saved_reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

rt_trace *rt_open_saved(const rt_request *request);

#endif
