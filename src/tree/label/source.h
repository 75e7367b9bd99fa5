/* Just enough reading of source code to show a function's body with values filled in. */
#ifndef RT_TREE_LABEL_SOURCE_H
#define RT_TREE_LABEL_SOURCE_H

#include <rectree/trace.h>

#include <glib.h>

typedef struct {
    unsigned number;
    unsigned indent; /* in steps of nesting, from 0 */
    char *text;      /* without indentation or comment */
} rt_source_line;

typedef struct {
    GArray *lines;    /* those that hold code; none if the function's place is not known */
    bool may_go_back; /* a line might run although an earlier one returned */
} rt_source_body;

rt_source_body *rt_body_of(const rt_run *run, const rt_function *function);
void rt_body_free(rt_source_body *body);

/* The length of the token here: a word, a number, a quoted string, or one character. */
size_t rt_source_token(const char *text);

/* The length of the brackets that open here, with all between them; 0 if they do not close. */
size_t rt_source_brackets(const char *text);

/* Whether the statement on a line closes all the brackets that it opens. */
bool rt_source_is_whole(const char *line);

#endif
