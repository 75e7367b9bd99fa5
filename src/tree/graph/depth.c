/* The one search for how many levels of a tree fit. */
#include "tree/graph/depth.h"

/* A tree grows fast with its levels, so the search starts from the top: it doubles the levels until
 * they do not fit, and then halves the difference. */
unsigned rt_deepest_fit(unsigned most, rt_fit (*try)(unsigned levels, void *data), void *data)
{
    unsigned fitting = 0, too_many = 0;
    while (too_many != fitting + 1 && fitting < most) {
        unsigned levels = too_many ? (fitting + too_many) / 2 : MIN(MAX(2 * fitting, 1), most);
        rt_fit fit = try(levels, data);
        if (fit == RT_FITS_WHOLE)
            return levels;
        *(fit == RT_FITS ? &fitting : &too_many) = levels;
    }
    return fitting;
}

typedef struct {
    const rt_trace *trace;
    rt_graph_request request;
    size_t frames;
} allowance;

static rt_fit try_building(unsigned levels, void *data)
{
    allowance *a = data;
    a->request.levels = levels;
    g_autoptr(rt_graph) graph = rt_graph_build(a->trace, &a->request, a->frames);
    return graph ? RT_FITS : RT_TOO_LARGE;
}

unsigned rt_levels_within(const rt_trace *trace, const rt_graph_request *request, size_t frames)
{
    unsigned most = (unsigned)MIN(request->levels, frames);
    return rt_deepest_fit(most, try_building, &(allowance){trace, *request, frames});
}
