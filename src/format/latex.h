/* Text in LaTeX, for documents and for TikZ figures. */
#ifndef RT_FORMAT_LATEX_H
#define RT_FORMAT_LATEX_H

#include "base/out.h"

/* Defines the macro that rt_put_latex uses. It needs no package, and may be put more than once. */
void rt_put_latex_macros(rt_out *out);

/* Puts the text so that it prints as itself in any font encoding. */
void rt_put_latex(rt_out *out, const char *text, bool fixed_width);

/* For the preamble of a document that compiles alone. */
void rt_put_latex_preamble(rt_out *out);

#endif
