/* The small values of which a page's data is made. */
#include "page/data.h"

#include "base/text.h"

#include <math.h>

enum { WIDEST_TEXT = 500 };

json_t *rt_data_text(const char *text)
{
    if (!text || strlen(text) <= WIDEST_TEXT)
        return text ? json_string(text) : json_null();
    g_autoptr(GString) start = g_string_new(NULL);
    rt_text_append_clipped(start, text, WIDEST_TEXT);
    return json_string(start->str);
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

json_t *rt_data_pegs(const rt_pegs *pegs)
{
    json_t *data = json_pack("[[][][]]");
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        for (unsigned i = 0; i < pegs->height[peg]; i++)
            json_array_append_new(json_array_get(data, peg), json_integer(pegs->disks[peg][i]));
    return data;
}
