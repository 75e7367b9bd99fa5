/* The small values of which a page's data is made. Each result is a new reference. */
#ifndef RT_PAGE_DATA_H
#define RT_PAGE_DATA_H

#include "scene/scene.h"

#include <jansson.h>

/* Cut short if it is very long, so that no run makes a page large. NULL gives null. */
json_t *rt_data_text(const char *text);

/* Shorter still, for what every frame repeats. */
json_t *rt_data_phrase(const char *text);

/* Like rt_data_text, and frees the text. */
json_t *rt_data_take(char *text);

/* In digits, as a string: a script's numbers are exact only up to 2^53. */
json_t *rt_data_count(rt_count count);

json_t *rt_data_point(rt_point point); /* [x, y] */
json_t *rt_data_rect(rt_rect rect);    /* {x, y, width, height} */

#endif
