/* The stepper as one offline page. */
#ifndef RT_PAGE_H
#define RT_PAGE_H

#include "verb/verb.h"

bool rt_write_page(rt_job *job);

#endif
