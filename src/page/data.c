/* The small values of which a page's data is made. */
#include "page/data.h"

#include <math.h>

enum { LONGEST_PHRASE = 80 };

static json_t *at_most(const char *text, size_t width)
{
    g_autofree char *clipped = text ? rt_text_clipped(text, width) : NULL;
    return clipped ? json_string(clipped) : json_null();
}

json_t *rt_data_text(const char *text)
{
    return at_most(text, RT_LONGEST_PAGE_TEXT);
}

json_t *rt_data_phrase(const char *text)
{
    return at_most(text, LONGEST_PHRASE);
}

json_t *rt_data_take(char *text)
{
    json_t *data = rt_data_text(text);
    g_free(text);
    return data;
}

json_t *rt_data_count(rt_count count)
{
    return json_string(rt_count_text(count).text);
}

/* To a hundredth of a point, which no screen shows. */
static double rounded(double length)
{
    return round(length * 100) / 100;
}

json_t *rt_data_point(rt_point point)
{
    return json_pack("[ff]", rounded(point.x), rounded(point.y));
}

json_t *rt_data_rect(rt_rect rect)
{
    return json_pack("{sf sf sf sf}", "x", rounded(rect.x), "y", rounded(rect.y), "width",
                     rounded(rect.width), "height", rounded(rect.height));
}

rt_text_list rt_text_list_new(void)
{
    return (rt_text_list){json_array(),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

int rt_text_list_index(rt_text_list *list, const char *text)
{
    void *known;
    if (g_hash_table_lookup_extended(list->indexes, text, NULL, &known))
        return GPOINTER_TO_INT(known);
    int index = (int)json_array_size(list->texts);
    g_hash_table_insert(list->indexes, g_strdup(text), GINT_TO_POINTER(index));
    json_array_append_new(list->texts, json_string(text));
    return index;
}

void rt_text_list_clear(rt_text_list *list)
{
    json_decref(list->texts);
    g_hash_table_unref(list->indexes);
}
