/* The stepper as one offline page. The C code in this folder works out everything that the page
 * can show, as the data that browser/data.d.ts describes; the scripts in browser/ only show it. */
#ifndef RT_PAGE_H
#define RT_PAGE_H

#include "verb/verb.h"

bool rt_write_page(rt_job *job);

/* The job's two traces, in step by action. */
bool rt_write_comparison_page(rt_job *job);

#endif
