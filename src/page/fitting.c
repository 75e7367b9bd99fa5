/* Tries the figures' styles, and keeps the first that suits each usual size of panel. */
#include "page/fitting.h"

#include "tree/styles.h"

#define MARGIN 4.0

/* No box with its gaps is smaller, so a panel holds only so many. */
#define SMALLEST_BOX (55.0 * 30.0)

/* Whoever follows a frame should see its caller too. */
#define BOXES_ACROSS 1.3
#define BOXES_DOWN 1.8

typedef struct {
    const rt_page_context *context;
    const rt_graph *graph;
    rt_label label;
    rt_fitted_tree fitted;
    unsigned unsuited; /* a bit for each of the context's rooms that has no choice yet */
} fitter;

rt_rect rt_page_extent(const rt_drawing *drawing)
{
    rt_rect e = drawing->extent;
    return (rt_rect){e.x - MARGIN, e.y - MARGIN, e.width + 2 * MARGIN, e.height + 2 * MARGIN};
}

static rt_point room_for_all(const rt_drawing *drawing)
{
    rt_rect extent = rt_page_extent(drawing);
    return (rt_point){extent.width, extent.height};
}

static rt_point room_to_follow(const rt_drawing *drawing)
{
    rt_point room = {0, 0};
    for (size_t i = 1; i < drawing->graph->nodes->len; i++) {
        room.x = MAX(room.x, BOXES_ACROSS * drawing->boxes[i].rect.width);
        room.y = MAX(room.y, BOXES_DOWN * drawing->boxes[i].rect.height);
    }
    return room;
}

static unsigned rooms_that_hold(const fitter *f, rt_point size)
{
    unsigned rooms = 0;
    for (unsigned i = 0; i < RT_PAGE_ROOMS; i++)
        if (size.x <= f->context->rooms[i].x && size.y <= f->context->rooms[i].y)
            rooms |= 1U << i;
    return rooms;
}

static bool may_fit_whole(const fitter *f)
{
    for (unsigned i = 0; i < RT_PAGE_ROOMS; i++) {
        rt_point room = f->context->rooms[i];
        if (f->unsuited & 1U << i && (f->graph->nodes->len - 1) * SMALLEST_BOX <= room.x * room.y)
            return true;
    }
    return false;
}

static gboolean has_style(const void *drawing, const void *style)
{
    const rt_tree_style *a = &((const rt_drawing *)drawing)->style, *b = style;
    return rt_form_compare(a->form, b->form) == 0 && a->sideways == b->sideways &&
           a->full_levels == b->full_levels && a->without_diamonds == b->without_diamonds &&
           a->without_choices == b->without_choices && a->form.cut_short == b->form.cut_short &&
           a->form.without_output == b->form.without_output;
}

/* Keeps the style if it suits a room that none before it has, or else if it must. */
static void offer(fitter *f, rt_tree_style style, rt_point (*room_for)(const rt_drawing *),
                  bool must)
{
    GPtrArray *drawings = f->fitted.drawings;
    style.label = f->label;
    style.tight = style.without_tooltips = true;
    guint index = drawings->len;
    bool is_new = !g_ptr_array_find_with_equal_func(drawings, &style, has_style, &index);
    if (is_new)
        g_ptr_array_add(drawings, rt_drawing_new(f->graph, &style, f->context->fonts, NULL));
    rt_tree_choice choice = {room_for(drawings->pdata[index]), index};
    unsigned suited = f->unsuited & rooms_that_hold(f, choice.room);
    f->unsuited &= ~suited;
    if (suited || must)
        g_array_append_val(f->fitted.choices, choice);
    else if (is_new)
        g_ptr_array_remove_index(drawings, index);
}

static void offer_whole_trees(fitter *f)
{
    g_autoptr(rt_options) options = rt_options_keep(rt_options_or_defaults(NULL), 0);
    options->label = f->label;
    g_autoptr(GArray) styles = rt_styles_to_try(f->graph, options);
    for (guint i = 0; i < styles->len && may_fit_whole(f); i++) {
        /* Columns' headings would scroll out of view. */
        rt_tree_style style = g_array_index(styles, rt_tree_style, i);
        if (style.tight && style.form.wording != RT_IN_COLUMNS)
            offer(f, style, room_for_all, false);
    }
}

static void offer_trees_to_follow(fitter *f, rt_tree_style first)
{
    bool prints = !f->graph->trace->plugin; /* printed lines give way, but moves do not */
    const rt_form shorter[] = {
        {RT_IN_WORDS, RT_BINDINGS_VALUES, .without_output = prints},
        {RT_IN_WORDS, RT_BINDINGS_VALUES, RT_HEIGHT_ONE_LINE, .without_output = prints},
        {RT_IN_SYMBOLS, RT_BINDINGS_VALUES, RT_HEIGHT_ONE_LINE, .without_output = prints,
         .cut_short = true},
    };
    offer(f, first, room_to_follow, true);
    for (size_t i = 0; i < G_N_ELEMENTS(shorter) && f->unsuited; i++)
        offer(f, (rt_tree_style){.form = shorter[i]}, room_to_follow,
              i + 1 == G_N_ELEMENTS(shorter));
}

rt_fitted_tree rt_fit_to_panels(const rt_page_context *context, const rt_graph *graph,
                                rt_label label, bool foremost)
{
    fitter f = {context,
                graph,
                label,
                {g_ptr_array_new_with_free_func((GDestroyNotify)rt_drawing_free),
                 g_array_new(FALSE, FALSE, sizeof(rt_tree_choice))},
                .unsuited = foremost ? (1U << RT_PAGE_ROOMS) - 1 : 1U << RT_ON_LAPTOP};
    const rt_tree_style full = {.form = RT_FULL_FORM};
    if (foremost)
        offer(&f, full, room_for_all, true);
    offer_whole_trees(&f);
    const rt_drawing *richest = f.fitted.drawings->len > 0 ? f.fitted.drawings->pdata[0] : NULL;
    f.unsuited |= foremost ? 0 : 1U << RT_ON_PHONE;
    offer_trees_to_follow(&f, richest ? richest->style : full);
    return f.fitted;
}

void rt_fitted_tree_clear(rt_fitted_tree *fitted)
{
    g_ptr_array_unref(fitted->drawings);
    g_array_unref(fitted->choices);
}
