/* A worksheet on paper: its heading, the code, the tree, a table and the questions. */
#ifndef RT_WORKSHEET_FIGURE_WORKSHEET_H
#define RT_WORKSHEET_FIGURE_WORKSHEET_H

#include "tree/fit.h"
#include "worksheet/exercise.h"
#include "worksheet/figure/paper.h"

#define RT_SECTION_GAP 12.0

/* Lays the exercise out, and adds its questions once it is known which frames are drawn. Returns
 * its tree, or NULL if no two frames fit a page. The caller frees the figure. */
rt_figure *rt_lay_out_worksheet(rt_paper *paper, rt_exercise *exercise, const rt_options *options,
                                uint64_t seed);

/* The parts, one a file. Those that have a number begin with rt_section_new. */
void rt_add_givens(rt_paper *paper, const rt_exercise *exercise);
void rt_add_table(rt_paper *paper, const rt_exercise *exercise, unsigned number);
void rt_add_code_task(rt_paper *paper, const rt_exercise *exercise, unsigned number);
void rt_add_questions(rt_paper *paper, const rt_exercise *exercise, unsigned number);

/* A new block that holds a numbered heading, and what to do. The caller frees it. */
rt_scene *rt_section_new(const rt_paper *paper, unsigned number, const char *heading,
                         const char *task);

#endif
