/* What the writers of DOT share. */
#ifndef RT_DOT_H
#define RT_DOT_H

#include "figure/theme.h"
#include "graphviz/session.h"

/* Appends a user's text to an HTML-like label. */
void rt_dot_escape(GString *html, const char *text);

#endif
