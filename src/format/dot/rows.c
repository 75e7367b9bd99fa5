/* A heading's or a box's words as part of an HTML-like label. */
#include "format/dot/label.h"

#include "scene/fonts.h"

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

/* Graphviz rejects a tag with nothing in it. */
static void add_tagged(GString *html, const char *open, const char *text, const char *close)
{
    if (!*text)
        return;
    rt_dot_escape(g_string_append(html, open), text);
    g_string_append(html, close);
}

void rt_dot_text(GString *html, const char *text, rt_ink ink, rt_theme theme)
{
    g_autofree char *font = g_strdup_printf("<font color=\"%s\">", rt_ink_hex(ink, theme).text);
    add_tagged(html, font, text, "</font>");
}

void rt_dot_title(GString *html, const char *title)
{
    add_tagged(html, "<tr><td><font point-size=\"13\"><b>", title, "</b></font></td></tr>");
}

/* Graphviz does not wrap text, so a line ends at the first space after this many bytes. */
enum { LINE_LENGTH = 80 };

void rt_dot_paragraph(GString *html, const char *text, rt_ink ink, rt_theme theme)
{
    while (text && *text) {
        size_t length = MIN(strlen(text), LINE_LENGTH);
        length += strcspn(text + length, " ");
        g_autofree char *line = g_strndup(text, length);
        rt_dot_text(g_string_append(html, "<tr><td>"), line, ink, theme);
        g_string_append(html, "</td></tr>");
        text += length + strspn(text + length, " ");
    }
}

static void add_fixed_width(GString *html, const char *text)
{
    add_tagged(html, "<font face=\"" RT_MONO_FAMILY "\">", text, "</font>");
}

static void add_span(GString *html, const rt_span *span, rt_theme theme)
{
    const char *text = span->later ? "" : span->text;
    if (span->kind == RT_SPAN_STRONG || span->kind == RT_SPAN_STRONG_CELL)
        add_tagged(html, "<b>", text, "</b>");
    else if (span->kind == RT_SPAN_MUTED || span->kind == RT_SPAN_FAULT)
        rt_dot_text(html, text, span->kind == RT_SPAN_MUTED ? RT_INK_MUTED : RT_INK_FAULT, theme);
    else if (span->kind == RT_SPAN_OUTPUT)
        add_fixed_width(html, text);
    else
        rt_dot_escape(html, text);
}

static const rt_row *row_at(const rt_label_text *label, size_t index)
{
    return &g_array_index(label->rows, rt_row, index);
}

static const rt_span *spans_of(const rt_label_text *label, const rt_row *row)
{
    return &g_array_index(label->spans, rt_span, row->first);
}

static bool is_list_item(const rt_span *span)
{
    return !span->later && (span->kind == RT_SPAN_CELL || span->kind == RT_SPAN_STRONG_CELL);
}

/* Whether the row's spans line up with those of another: the names over the values. */
static bool has_columns(const rt_label_text *label, size_t index)
{
    const rt_row *row = index < label->rows->len ? row_at(label, index) : NULL;
    return row && !row->code && row->count > 0 && spans_of(label, row)->twin;
}

static bool has_list(const rt_label_text *label, const rt_row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (is_list_item(&spans_of(label, row)[i]))
            return true;
    return false;
}

static void add_cells(GString *html, const rt_label_text *label, const rt_row *row, rt_theme theme)
{
    g_string_append(html, "<tr>");
    for (const rt_span *span = spans_of(label, row), *end = span + row->count; span < end; span++) {
        if (is_list_item(span))
            g_string_append_printf(
                html,
                "<td border=\"%d\" cellpadding=\"2\" width=\"16\" height=\"16\" color=\"%s\" "
                "bgcolor=\"%s\">",
                1 + span->marked, rt_ink_hex(span->marked ? RT_INK_FRAME : RT_INK_LINE, theme).text,
                rt_ink_hex(span->changed ? RT_INK_CHANGE : RT_INK_PAPER, theme).text);
        else
            g_string_append(html, span->twin ? "<td width=\"6\">" : "<td>"); /* a gap's least */
        add_span(html, span, theme);
        g_string_append(html, "</td>");
    }
    g_string_append(html, "</tr>");
}

/* Adds the row, and those that line up with it. Returns the index of the next. */
static size_t add_row(GString *html, rt_label_text *label, size_t index, rt_theme theme)
{
    const rt_row *row = row_at(label, index);
    size_t next = index + 1;
    g_string_append(html, row->ruled ? "<hr/><tr>" : "<tr>");
    g_string_append(html, row->code ? "<td align=\"left\">" : "<td>");
    if (row->code) {
        add_fixed_width(html, rt_label_row_text(label, index));
    } else if (has_columns(label, index) || has_list(label, row)) {
        add_cells(g_string_append(html, RT_DOT_TABLE), label, row, theme);
        for (; has_columns(label, index) && has_columns(label, next); next++)
            add_cells(html, label, row_at(label, next), theme);
        g_string_append(html, "</table>");
    } else {
        for (size_t i = 0; i < row->count; i++)
            add_span(html, &spans_of(label, row)[i], theme);
    }
    g_string_append(html, "</td></tr>");
    return next;
}

void rt_dot_rows(GString *html, rt_label_text *label, rt_theme theme)
{
    for (size_t next = 0; next < label->rows->len;)
        next = add_row(html, label, next, theme);
}
