/* The one table of how languages are written. */
#include "base/language.h"

#include <glib.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const none[] = {NULL};

const rt_syntax rt_syntaxes[] = {
    [RT_PYTHON] = {.name = "python",
                   .true_word = "True",
                   .false_word = "False",
                   .null_word = "None",
                   .link_operator = ".",
                   .names_records = true,
                   .line_comment = "#",
                   .docstring_quotes = LIST("\"\"\"", "'''"),
                   .body_start = ':',
                   .jump_words = LIST("for", "while", "finally")},
    [RT_C] = {.name = "c",
              .true_word = "true",
              .false_word = "false",
              .null_word = "NULL",
              .link_operator = "->",
              .line_comment = "//",
              .comment_start = "/*",
              .comment_end = "*/",
              .docstring_quotes = none,
              .body_start = '{',
              .body_end = '}',
              .jump_words = LIST("for", "while", "goto"),
              .mutable_strings = true,
              .bounded_numbers = true},
    [RT_JAVA] = {.name = "java",
                 .braces_empty_set = true,
                 .true_word = "true",
                 .false_word = "false",
                 .null_word = "null",
                 .link_operator = ".",
                 .names_records = true,
                 .line_comment = "//",
                 .comment_start = "/*",
                 .comment_end = "*/",
                 .docstring_quotes = none,
                 .body_start = '{',
                 .body_end = '}',
                 .jump_words = LIST("for", "while", "finally"),
                 .mutable_strings = true, /* a StringBuilder is shown as one */
                 .bounded_numbers = true},
    [RT_CPP] = {.name = "cpp",
                .true_word = "true",
                .false_word = "false",
                .null_word = "nullptr",
                .braces_empty_set = true,
                .link_operator = "->",
                .line_comment = "//",
                .comment_start = "/*",
                .comment_end = "*/",
                .docstring_quotes = none,
                .body_start = '{',
                .body_end = '}',
                .jump_words = LIST("for", "while", "goto"),
                .mutable_strings = true,
                .bounded_numbers = true},
    /* Most other languages look like C. */
    [RT_OTHER_LANGUAGE] = {.name = "text",
                           .true_word = "true",
                           .false_word = "false",
                           .null_word = "null",
                           .link_operator = ".",
                           .names_records = true,
                           .line_comment = "//",
                           .comment_start = "/*",
                           .comment_end = "*/",
                           .docstring_quotes = none,
                           .body_start = '{',
                           .body_end = '}',
                           .jump_words = LIST("for", "while", "goto", "finally"),
                           .bounded_numbers = true},
};

rt_language rt_language_named(const char *name)
{
    rt_language language = 0;
    while (language < RT_OTHER_LANGUAGE && g_strcmp0(name, rt_syntaxes[language].name) != 0)
        language++;
    return language;
}

const rt_syntax *rt_syntax_of(const char *name)
{
    return &rt_syntaxes[rt_language_named(name)];
}
