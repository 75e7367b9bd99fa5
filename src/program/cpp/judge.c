#include "program/cpp/judge.h"

#include <stdbool.h>

static bool has_line(const char *source, const char *pattern)
{
    return g_regex_match_simple(pattern, source, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Judges show the nodes' classes in a comment, whose lines begin with a star. */
GStrv rt_judge_headers(const char *source)
{
    if (!has_line(source, "\\bclass\\s+Solution\\b") || has_line(source, "\\bmain\\s*\\("))
        return NULL;
    g_autoptr(GStrvBuilder) headers = g_strv_builder_new();
    g_strv_builder_add(headers, "judge.hpp");
    if (!has_line(source, "^\\s*(struct|class)\\s+TreeNode\\b"))
        g_strv_builder_add(headers, "tree_node.hpp");
    if (!has_line(source, "^\\s*(struct|class)\\s+ListNode\\b"))
        g_strv_builder_add(headers, "list_node.hpp");
    return g_strv_builder_end(headers);
}

static gboolean translate(const GMatchInfo *match, GString *code, void *unused)
{
    (void)unused;
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_string_append(code, *word == '['   ? "rectree::brackets(std::vector<rectree::given>{"
                          : *word == ']' ? "})"
                          : *word == 'n' ? "nullptr"
                                         : word);
    return false;
}

char *rt_judge_call(const char *call)
{
    g_autoptr(GRegex) words =
        g_regex_new("([\"'])(\\\\.|[^\\\\])*?\\1|[][]|\\bnull\\b", G_REGEX_RAW, 0, NULL);
    return has_line(call, "[(,]\\s*\\[")
               ? g_regex_replace_eval(words, call, -1, 0, 0, translate, NULL, NULL)
               : g_strdup(call);
}
