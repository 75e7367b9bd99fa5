/* The small values of which a page's data is made. Each result is a new reference. */
#ifndef RT_PAGE_DATA_H
#define RT_PAGE_DATA_H

#include "scene/scene.h"

#include <jansson.h>

enum { RT_LONGEST_PAGE_TEXT = 400 };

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

/* Texts that are sent once, however often they are used. */
typedef struct {
    json_t *texts;
    GHashTable *indexes; /* in `texts` */
} rt_text_list;

rt_text_list rt_text_list_new(void);
int rt_text_list_index(rt_text_list *list, const char *text); /* which adds one that is new */
void rt_text_list_clear(rt_text_list *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rt_text_list, rt_text_list_clear)

#endif
