/* Documents as LaTeX that needs no package, so that \input works anywhere. */
#include "format/documents.h"
#include "format/latex.h"

#include "base/text.h"

/* A tabular cannot cross a page, so a long table is a run of short ones. */
enum { ROWS_A_TABLE = 40 };

/* In digits: what a line of LaTeX's usual page holds, at the normal size and in small print. */
enum { NORMAL_LINE = 65, SMALL_LINE = 80, WIDEST_UNBROKEN = 12, LEAST_ROOM = 10 };

static void begin(rt_document *document)
{
    if (document->standalone) {
        rt_put(document->out, "\\documentclass{article}\n\\addtolength\\textwidth{4cm}\n"
                              "\\addtolength\\oddsidemargin{-2cm}\n");
        rt_put_latex_preamble(document->out);
        rt_put(document->out, "\\begin{document}\n");
    }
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
    rt_put(document->out, "\\par}\\nopagebreak\n");
}

static void heading(rt_document *document, unsigned level, const char *text)
{
    paragraph_in(document, "\\bigskip",
                 level == 1 ? "\\raggedright\\large\\bfseries " : "\\raggedright\\bfseries ", text);
}

static void paragraph(rt_document *document, const char *text)
{
    paragraph_in(document, "\\medskip", "", text);
}

static void verbatim(rt_document *document, const char *language, const char *lines)
{
    (void)language;
    g_auto(GStrv) parts = g_strsplit(lines, "\n", -1);
    size_t widest = 0;
    for (char **line = parts; *line; line++)
        widest = MAX(widest, rt_text_width(*line));
    rt_putf(document->out, "\\medskip{%s\\ttfamily\\setlength\\parskip{0pt}%%\n",
            widest > NORMAL_LINE ? "\\footnotesize" : "");
    for (char **line = parts; line[0] && line[1]; line++) {
        rt_put(document->out, "\\noindent\\mbox{");
        rt_put_latex(document->out, *line, true);
        rt_put(document->out,
               line[2] && (line + 1 - parts) % ROWS_A_TABLE ? "}\\par\\nopagebreak\n" : "}\\par\n");
    }
    rt_put(document->out, "}\n");
}

/* A table that is too wide is set in small print, and its long texts share what room is left. */
typedef struct {
    size_t rigid, breakable; /* the widths of the columns of each kind, without the gaps */
    size_t lines;            /* that a row may take */

} table_plan;

static size_t width_of(const rt_column *column)
{
    return MAX(column->width, rt_text_width(column->title));
}

static bool may_break(const rt_column *column)
{
    return !column->right && column->width > WIDEST_UNBROKEN;
}

static table_plan plan_of(const rt_document *document)
{
    table_plan plan = {0};
    for (size_t i = 0; i < document->column_count; i++)
        *(may_break(&document->columns[i]) ? &plan.breakable : &plan.rigid) +=
            width_of(&document->columns[i]);
    size_t taken = plan.rigid + 3 * document->column_count / 2;
    size_t room = MAX(SMALL_LINE - MIN(taken, SMALL_LINE), LEAST_ROOM);
    plan.lines = plan.breakable > room ? 1 + plan.breakable / room : 1;
    return plan;
}

static bool is_broken(const rt_column *column, table_plan plan)
{
    return plan.lines > 1 && may_break(column);
}

static void put_row(rt_document *document, table_plan plan, const char *const *cells, bool strong)
{

    for (size_t i = 0; i < document->column_count; i++) {
        const char *text = cells ? cells[i] : document->columns[i].title;
        rt_put(document->out, i > 0 ? " & " : "");
        rt_put(document->out, is_broken(&document->columns[i], plan) ? "\\raggedright " : "");
        rt_put(document->out, strong && *text ? "\\textbf{" : "");
        rt_put_latex(document->out, text, false);
        rt_put(document->out, strong && *text ? "}" : "");
    }
    rt_put(document->out, plan.lines > 1 ? " \\tabularnewline\n" : " \\\\\n");
}

static void begin_table(rt_document *document)
{
    table_plan plan = plan_of(document);
    /* A character is about 0.5 em, and a gap 1.2 em; TeX knows how long the line is. */
    size_t ems =
        MIN((5 * (plan.rigid + plan.breakable) + 12 * document->column_count) / 10, SMALL_LINE);
    rt_putf(document->out,
            "\\medskip\\noindent{\\ifdim\\linewidth<%zuem\\footnotesize\\fi"
            "\\ifdim\\linewidth<%zuem\\setlength\\tabcolsep{3pt}\\fi\\begin{tabular}{",
            ems, ems);
    for (size_t i = 0; i < document->column_count; i++) {
        const rt_column *column = &document->columns[i];
        if (is_broken(column, plan))
            rt_putf(document->out,
                    "p{\\dimexpr(\\linewidth-%zu\\tabcolsep-1em*%zu*11/20)*%zu/%zu\\relax}",
                    2 * document->column_count, MIN(plan.rigid, SMALL_LINE - 3 * LEAST_ROOM),
                    width_of(column), plan.breakable);
        else
            rt_put_char(document->out, column->right ? 'r' : 'l');
    }
    rt_put(document->out, "}\n\\hline\n");
    put_row(document, plan, NULL, false);
    rt_put(document->out, "\\hline\n");
}

static void end_table(rt_document *document)
{
    rt_put(document->out, "\\hline\n\\end{tabular}}\\par\n");
}

static void row(rt_document *document, const char *const *cells, bool strong)
{
    table_plan plan = plan_of(document);

    if (document->rows > 0 && document->rows % MAX(ROWS_A_TABLE / plan.lines, 1) == 0) {
        end_table(document);
        begin_table(document);
    }
    put_row(document, plan, cells, strong);
}

const rt_document_writer rt_latex_document = {
    .format = "tex",
    .on_paper = true,
    .begin = begin,
    .heading = heading,
    .paragraph = paragraph,
    .verbatim = verbatim,
    .begin_table = begin_table,
    .row = row,
    .end_table = end_table,
    .end = end,
};
