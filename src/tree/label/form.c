/* What follows from a label's form. */
#include "tree/label/form.h"

#include "story/story.h"

/* A low box is wide, so it has room for the names, unless a move or blanks take that. */
bool rt_form_names_values(rt_form form, const rt_graph *graph)
{
    return form.bindings <= RT_BINDINGS_ROW ||
           (form.height == RT_HEIGHT_LOW && !graph->trace->plugin && !graph->blanks);
}

size_t rt_form_width(rt_form form)
{
    // clang-format off
    static const size_t widths[][RT_BINDINGS_NONE + 1] = {
        /* bindings:           table column row values none */
        [RT_HEIGHT_ANY] =      {40,   20,   20,  14,   14},
        [RT_HEIGHT_LOW] =      {30,   30,   30,  30,   30},
        [RT_HEIGHT_ONE_LINE] = {28,   28,   28,  16,   12},
    };
    // clang-format on
    return rt_form_is_plain(form) ? RT_VALUE_WIDTH : widths[form.height][form.bindings];
}

int rt_form_compare(rt_form a, rt_form b)
{
    if (a.height != b.height)
        return (int)a.height - (int)b.height;
    if (a.bindings != b.bindings)
        return (int)a.bindings - (int)b.bindings;
    return (int)a.wording - (int)b.wording;
}
