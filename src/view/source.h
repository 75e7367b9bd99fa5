/* Just enough reading of C and Python to show a function's body with values filled in. */
#ifndef RT_SOURCE_H
#define RT_SOURCE_H

#include <rectree/trace.h>

#include <glib.h>

typedef struct {
    unsigned number;
    unsigned indent; /* in steps of nesting, from 0 */
    char *text;      /* without indentation or comment */
} rt_source_line;

/* The lines of the function's body that hold code, or NULL if its place is not known. */
GArray *rt_source_body(const rt_run *run, const rt_function *function);

/* The length of the token here: a word, a number, a quoted string, or one character. */
size_t rt_source_token(const char *text);

/* The length of the brackets that open here, with all between them; 0 if they do not close. */
size_t rt_source_brackets(const char *text);

/* Whether the statement on a line closes all the brackets that it opens. */
bool rt_source_is_whole(const char *line);

/* Whether a line of the body might run although an earlier one returned. */
bool rt_source_may_go_back(const GArray *body);

/* Whether the body might give the variable a new value. */
bool rt_source_assigns(const GArray *body, const char *name);

#endif
