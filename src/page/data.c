/* The small values of which a page's data is made. */
#include "page/data.h"

#include <math.h>

enum { LONGEST_TEXT = 400, LONGEST_PHRASE = 80 };

static json_t *at_most(const char *text, size_t width)
{
    g_autofree char *clipped = text ? rt_text_clipped(text, width) : NULL;
    return clipped ? json_string(clipped) : json_null();
}

json_t *rt_data_text(const char *text)
{
    return at_most(text, LONGEST_TEXT);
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
