/* What a log says of the program's text, before anything happens: its functions, the places that
 * call them, and their exits. */
#ifndef RT_PROGRAM_DEFINITIONS_H
#define RT_PROGRAM_DEFINITIONS_H

#include "program/cursor.h"

typedef struct {
    rt_function function;
    bool hidden, self_contained;
    unsigned arity;
    const char *const *parameters;
    GStrv outer, watched, locals; /* see rt_function_field */
    GStrv fields;                 /* owns the other strings */
    char *full_name;              /* with its file, if the name has been changed to that; or NULL */
} rt_logged_function;

typedef struct {
    const rt_logged_function *callee;
    rt_use use;
    unsigned fixed;    /* a bit for each argument; see log.h */
    rt_argument *args; /* with the values of its latest call */
    unsigned operand;
    bool tail;
    GStrv turn;
    GStrv fields; /* owns the sources */
} rt_logged_site;

typedef struct {
    rt_exit exit;
    const rt_logged_function *function;
    GStrv fields; /* owns the strings */
} rt_logged_exit;

typedef struct {
    GPtrArray *functions, *sites, *exits;
    GPtrArray *files; /* the paths of the source files after the main one */
} rt_definitions;

/* Reads up to the first record that is no definition. */
rt_definitions rt_definitions_read(rt_cursor *cursor);
void rt_definitions_clear(rt_definitions *definitions);

#endif
