/* Documents as LaTeX that needs no package, so that \input works anywhere. */
#include "writer/documents.h"
#include "writer/latex.h"

/* A tabular cannot cross a page, so a long table is a run of short ones. */
enum { ROWS_A_TABLE = 40 };

static void begin(rt_document *document)
{
    if (document->standalone)
        rt_put(document->out, "\\documentclass{article}\n\\addtolength\\textwidth{4cm}\n"
                              "\\addtolength\\oddsidemargin{-2cm}\n\\begin{document}\n");
    rt_put_latex_macros(document->out);
}

static void end(rt_document *document)
{
    if (document->standalone)
        rt_put(document->out, "\\end{document}\n");
}

static void paragraph_in(rt_document *document, const char *skip, const char *font,
                         const char *text)
{
    rt_putf(document->out, "%s\\noindent{%s", skip, font);
    rt_put_latex(document->out, text, false);
    rt_put(document->out, "}\\par\\nopagebreak\n");
}

static void heading(rt_document *document, unsigned level, const char *text)
{
    paragraph_in(document, "\\bigskip", level == 1 ? "\\large\\bfseries " : "\\bfseries ", text);
}

static void paragraph(rt_document *document, const char *text)
{
    paragraph_in(document, "\\medskip", "", text);
}

static void verbatim(rt_document *document, const char *language, const char *lines)
{
    (void)language;
    g_auto(GStrv) parts = g_strsplit(lines, "\n", -1);
    rt_put(document->out, "\\medskip{\\ttfamily\\setlength\\parskip{0pt}%\n");
    for (char **line = parts; line[0] && line[1]; line++) {
        rt_put(document->out, "\\noindent\\mbox{");
        rt_put_latex(document->out, *line, true);
        rt_put(document->out,
               line[2] && (line + 1 - parts) % ROWS_A_TABLE ? "}\\par\\nopagebreak\n" : "}\\par\n");
    }
    rt_put(document->out, "}\n");
}

static void put_cell(rt_document *document, size_t column, const char *text, bool strong)
{
    rt_put(document->out, strong && *text ? "\\textbf{" : "");
    rt_put_latex(document->out, text, false);
    rt_put(document->out, strong && *text ? "}" : "");
    rt_put(document->out, column + 1 < document->column_count ? " & " : " \\\\\n");
}

static void begin_table(rt_document *document)
{
    rt_put(document->out, "\\medskip\\noindent\\begin{tabular}{");
    for (size_t i = 0; i < document->column_count; i++)
        rt_put_char(document->out, document->columns[i].right ? 'r' : 'l');
    rt_put(document->out, "}\n\\hline\n");
    for (size_t i = 0; i < document->column_count; i++)
        put_cell(document, i, document->columns[i].title, false);
    rt_put(document->out, "\\hline\n");
}

static void end_table(rt_document *document)
{
    rt_put(document->out, "\\hline\n\\end{tabular}\\par\n");
}

static void row(rt_document *document, const char *const *cells, bool strong)
{
    if (document->rows > 0 && document->rows % ROWS_A_TABLE == 0) {
        end_table(document);
        begin_table(document);
    }
    for (size_t i = 0; i < document->column_count; i++)
        put_cell(document, i, cells[i], strong);
}

const rt_document_writer rt_latex_document = {
    .format = "tex",
    .begin = begin,
    .heading = heading,
    .paragraph = paragraph,
    .verbatim = verbatim,
    .begin_table = begin_table,
    .row = row,
    .end_table = end_table,
    .end = end,
};
