/* The stepper as one offline page. The C code in this folder works out the run, its drawings, the
 * questions and the game's moves, as the data that browser/data.d.ts describes. The scripts in
 * browser/ show that data, and mark Predict's answers. */
#ifndef RT_PAGE_PAGE_H
#define RT_PAGE_PAGE_H

#include "verb/job.h"

bool rt_write_page(rt_job *job);

/* The job's two traces, in step by action. */
bool rt_write_comparison_page(rt_job *job);

#endif
