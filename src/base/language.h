/* What it takes to show a language's code and values. How to run it is in program/tracers.h. */
#ifndef RT_BASE_LANGUAGE_H
#define RT_BASE_LANGUAGE_H

#include <stdbool.h>

/* A saved trace may name any language, or none. */
typedef enum { RT_PYTHON, RT_C, RT_JAVA, RT_CPP, RT_OTHER_LANGUAGE } rt_language;

/* The names of those that are known, in the same order, as the choices of --code. */
#define RT_LANGUAGE_CHOICES "python|c|java|cpp"

/* Each list ends with NULL. */
typedef struct {
    const char *name; /* in a trace, and on a Markdown code block */
    const char *true_word, *false_word, *null_word;
    bool names_records;        /* whether one is written Node(key=5), or {key=5} */
    bool braces_empty_set;     /* whether it is written {}, or set() */
    const char *link_operator; /* between what points to a record and its field */
    const char *line_comment;
    const char *comment_start, *comment_end; /* or NULL */
    const char *const *docstring_quotes;
    char body_start, body_end; /* of a function; the end is 0 where indentation marks it */
    /* With one of these keywords, a line may run although a line above it ends the call. */
    const char *const *jump_words;
    bool mutable_strings; /* whether a string can change with no assignment to its variable */
    bool bounded_numbers; /* whether they overflow, and lose digits to fit a type */
} rt_syntax;

/* Indexed by rt_language. */
extern const rt_syntax rt_syntaxes[];

/* The name may be NULL. */
rt_language rt_language_named(const char *name);
const rt_syntax *rt_syntax_of(const char *name);

#endif
