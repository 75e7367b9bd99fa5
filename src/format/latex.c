/* Text in LaTeX. */
#include "format/latex.h"

#include "base/text.h"

enum { MINUS = 0x2212 };

/* XeLaTeX and LuaLaTeX drop a character that the font lacks. Only in a document of our own is it
 * certain that no package will find it another font. */
void rt_put_latex_preamble(rt_out *out)
{
    rt_put(out, "\\ifdefined\\Umathcode"
                "\\def\\rtchar#1#2{\\iffontchar\\font\"#1 #2\\else\\rtmissing#1\\relax\\fi}\\fi\n");
}

/* pdfLaTeX stops at a character that it has no font for, so \rtchar prints its code point then. */
void rt_put_latex_macros(rt_out *out)
{
    rt_put(out, "\\providecommand\\rtchar[2]{\\ifdefined\\Umathcode#2\\else"
                "\\ifcsname u8:\\detokenize{#2}\\endcsname#2\\else"
                "\\rtmissing#1\\relax\\fi\\fi}%\n"
                "\\def\\rtmissing#1#2#3\\relax{\\vbox{\\fontsize{5}{4}\\ttfamily"
                "\\hbox{#1#2}\\hbox{#3}}}%\n");
}

static const struct {
    gunichar c;
    const char *text, *fixed; /* `fixed` is for a typewriter font, where that differs */
} specials[] = {
    {'\\', "\\textbackslash{}", "\\char92{}"},
    {'{', "\\{", "\\char123{}"},
    {'}', "\\}", "\\char125{}"},
    {'_', "\\_", "\\char95{}"},
    {'^', "\\textasciicircum{}", "\\char94{}"},
    {'~', "\\textasciitilde{}", "\\char126{}"},
    {'<', "\\textless{}", "\\char60{}"},
    {'>', "\\textgreater{}", "\\char62{}"},
    {'|', "\\textbar{}", "\\char124{}"},
    {'"', "\\texttt{\\char34}", NULL},
    {'\'', "\\textquotesingle{}", NULL},
    {'`', "\\textasciigrave{}", NULL},
    {'#', "\\#", NULL},
    {'$', "\\$", NULL},
    {'%', "\\%", NULL},
    {'&', "\\&", NULL},
    {'-', "-{}", NULL},
    {'[', "{[}", NULL}, /* or it would be an argument of the \\ before it, and so would * */
    {'*', "{*}", NULL},
    {' ', " ", "\\ "},
    {0x00B7, "$\\cdot$", NULL},
    {0x00D7, "$\\times$", NULL},
    {0x2013, "--", "-"},
    {0x2026, "\\dots{}", NULL},
    {0x2190, "$\\leftarrow$", NULL},
    {0x2192, "$\\rightarrow$", NULL},
    {MINUS, "$-$", NULL},
    {0x2248, "$\\approx$", NULL},
    {0x2500, "\\rule[.5ex]{\\fontcharwd\\font48}{.4pt}", NULL},
    {0x2502, "$|$", "\\char124{}"},
    {0x2534,
     "\\rlap{\\rule[.5ex]{\\fontcharwd\\font48}{.4pt}}"
     "\\makebox[\\fontcharwd\\font48]{\\rule[.5ex]{.4pt}{1.5ex}}",
     NULL},
    {0x25A2, "{\\fboxsep0pt\\framebox[.65em]{\\rule{0pt}{.6em}}}", NULL},
};

/* pdfLaTeX knows these, but its default fonts lack them. */
static const char beyond_old_encoding[] = "ÐðÞþĐđŊŋĄąĘęĮįŲųǪǫ˛«»‹›„‚";

static const char *special(gunichar c, bool fixed_width)
{
    for (size_t i = 0; i < G_N_ELEMENTS(specials); i++)
        if (specials[i].c == c)
            return fixed_width && specials[i].fixed ? specials[i].fixed : specials[i].text;
    return NULL;
}

void rt_put_latex(rt_out *out, const char *text, bool fixed_width)
{
    for (const char *next = NULL; *text; text = next) {
        gunichar c = g_utf8_get_char(text);
        const char *replacement = g_ascii_isalnum(*text) ? NULL : special(c, fixed_width);
        next = g_utf8_next_char(text);
        if (replacement)
            rt_put(out, replacement);
        else if (c < 0x80)
            rt_put_char(out, *text);
        else if (rt_text_lowered(c))
            rt_putf(out, "${}^{%c}$", rt_text_lowered(c) == MINUS ? '-' : (char)rt_text_lowered(c));
        else if (g_utf8_strchr(beyond_old_encoding, -1, c))
            rt_putf(out, "{\\ifdefined\\Umathcode\\else\\fontencoding{T1}\\selectfont\\fi %.*s}",
                    (int)(next - text), text);
        else
            rt_putf(out, "\\rtchar{%04X}{%.*s}", c, (int)(next - text), text);
    }
}
