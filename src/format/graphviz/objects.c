/* The attributes of a graph, a node or an edge, and where layout has put it. */
#include "format/graphviz/session.h"

#include <gvc.h>

/* The casts to `char *` are for Graphviz 2.43, which changes nothing through them. */
void rt_gv_set(rt_gv_object *object, const char *name, const char *value)
{
    agsafeset(object, (char *)name, (char *)value, "");
}

void rt_gv_set_html_label(rt_gv_object *object, const char *html)
{
    rt_gv_set(object, "label", agstrdup_html(agraphof(object), (char *)html));
}

rt_gv_number rt_gv_number_of(double value)
{
    rt_gv_number number;
    g_ascii_formatd(number.text, sizeof number.text, "%.4f", value);
    return number;
}

/* Graphviz's y runs up. */
static rt_point flipped(pointf point)
{
    return (rt_point){point.x, -point.y};
}

rt_point rt_gv_centre(rt_gv_object *node)
{
    return flipped(ND_coord((Agnode_t *)node));
}

static void add_point(GArray *route, pointf point)
{
    rt_point ours = flipped(point);
    g_array_append_val(route, ours);
}

GArray *rt_gv_route(rt_gv_object *edge)
{
    Agedge_t *e = (Agedge_t *)edge;
    GArray *route = g_array_new(FALSE, FALSE, sizeof(rt_point));
    const bezier *curve = ED_spl(e) ? ED_spl(e)->list : NULL;
    for (size_t i = 0; curve && i < (size_t)curve->size; i++)
        add_point(route, curve->list[i]);
    /* dot now and then finds no route, and then a straight line is better than none. */
    for (size_t i = 0; !curve && i < 4; i++)
        add_point(route, ND_coord(i < 2 ? agtail(e) : aghead(e)));
    add_point(route, curve && curve->eflag ? curve->ep : ND_coord(aghead(e)));
    return route;
}
