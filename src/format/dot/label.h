/* The parts of Graphviz's HTML-like labels. Every label that holds a user's text is one, so that
 * there is one way of escaping it. Each function appends to `html`. */
#ifndef RT_FORMAT_DOT_LABEL_H
#define RT_FORMAT_DOT_LABEL_H

#include "scene/theme.h"
#include "tree/label/label.h"

#define RT_DOT_TABLE "<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">"

void rt_dot_escape(GString *html, const char *text);

/* Escaped text in an ink. */
void rt_dot_text(GString *html, const char *text, rt_ink ink, rt_theme theme);

/* Each of these adds rows to a table with one column; none for a text that is empty or NULL. */
void rt_dot_title(GString *html, const char *title);
void rt_dot_paragraph(GString *html, const char *text, rt_ink ink, rt_theme theme);
void rt_dot_rows(GString *html, rt_label_text *label, rt_theme theme);

/* Each of these is the content of a cell. A diamond is hollow until its action is reached. */
void rt_dot_circle(GString *html, rt_count number, rt_theme theme);
void rt_dot_diamond(GString *html, rt_count order, bool reached, rt_theme theme);

#endif
