/* Puts the files of browser/ and a page's data together as one HTML file. */
#ifndef RT_PAGE_HTML_H
#define RT_PAGE_HTML_H

#include "verb/job.h"

#include <jansson.h>

typedef enum { RT_STEPPER_PAGE, RT_COMPARISON_PAGE } rt_page_kind;

/* `title` gives way to --title. Takes over the data, and adds the options that all pages share. */
void rt_write_html(const rt_job *job, rt_page_kind kind, const char *title, json_t *data);

#endif
