/* What the writers of DOT share. Every label that holds a user's text is HTML-like, so that
 * there is one way of escaping it. */
#include "writer/dot.h"

void rt_dot_escape(GString *html, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool indents = *at == ' ' && (at == text || at[-1] == ' ');
        const char *entity = *at == '&'   ? "&amp;"
                             : *at == '<' ? "&lt;"
                             : *at == '>' ? "&gt;"
                             : *at == '"' ? "&quot;"
                                          : NULL;
        if (*at == '\\')
            entity = "\\\\"; /* or \N would be the node's name */
        else if (*at == '[' || *at == ']')
            entity = *at == '[' ? "&#91;" : "&#93;"; /* Graphviz 2.43 trips over a lone bracket */
        if (indents || entity)
            g_string_append(html, indents ? "&#160;" : entity);
        else
            g_string_append_c(html, *at);
    }
}
