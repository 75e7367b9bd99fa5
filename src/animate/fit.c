/* Finds the layout of an animation that shows most of its tree in the room there is. */
#include "animate/layout.h"

#include "story/story.h"

#include <math.h>

/* Without --page: what a screen shows at once; and the most room, for options that need more. */
static const rt_point screen = {1000, 860}, largest_room = {6000, 6000};

typedef struct {
    rt_fitting fitting;           /* of the tree alone */
    rt_surroundings surroundings; /* of the whole animation */
    bool too_long;
} search;

static rt_animation *lay_out(search *s, rt_point tree_room, bool in_corners)
{
    bool skip_folds = s->fitting.options->depth > 0;
    s->fitting.surroundings = (rt_surroundings){.title = "", .room = tree_room};
    g_autoptr(rt_figure) figure = rt_figure_most(&s->fitting, NULL);
    GArray *steps = figure ? rt_steps_of(figure->graph, s->fitting.selection, skip_folds) : NULL;
    s->too_long |= figure && !steps;
    return steps ? rt_animation_new(g_steal_pointer(&figure), steps, &s->surroundings, in_corners)
                 : NULL;
}

/* What goes round a tree depends on the tree's shape, so its room shrinks until all of it fits.
 * It shrinks by half the excess at a time, since a smaller tree may also leave better corners. */
static rt_animation *shrink_to_fit(search *s, bool in_corners)
{
    rt_point room = s->surroundings.room, tree_room = room;
    while (tree_room.x > 0 && tree_room.y > 0) {
        g_autoptr(rt_animation) animation = lay_out(s, tree_room, in_corners);
        if (!animation)
            return NULL;
        const rt_scene *tree = animation->figure->scene;
        rt_point excess = {animation->background->width - room.x,
                           animation->background->height - room.y};
        if (excess.x > 0)
            tree_room.x = tree->width - excess.x / 2 - 1;
        else if (excess.y > 0)
            tree_room.y = tree->height - excess.y / 2 - 1;
        else
            return g_steal_pointer(&animation);
    }
    return NULL;
}

static bool is_richer(const rt_figure *a, const rt_figure *b)
{
    if (a->graph->frames != b->graph->frames)
        return a->graph->frames > b->graph->frames;
    return rt_form_compare(a->drawing->style.form, b->drawing->style.form) < 0;
}

/* The legend and the puzzle go into the corners, unless above the tree they leave it richer. */
static rt_animation *richest(search *s)
{
    g_autoptr(rt_animation) in_corners = shrink_to_fit(s, true);
    if (in_corners && !in_corners->figure->graph->has_folds &&
        in_corners->figure->drawing->style.form.wording == RT_IN_SENTENCES)
        return g_steal_pointer(&in_corners);
    g_autoptr(rt_animation) above = shrink_to_fit(s, false);
    if (above && (!in_corners || is_richer(above->figure, in_corners->figure)))
        return g_steal_pointer(&above);
    return g_steal_pointer(&in_corners);
}

static rt_animation *richest_of(search *s, const rt_selection *selection)
{
    const rt_options *options = s->fitting.options;
    bool paged = RT_GIVEN(options, PAGE);
    s->fitting = rt_fitting_for(s->fitting.trace, options, selection, s->fitting.fonts);
    s->fitting.request.in_time = true;
    g_autoptr(rt_tree_sizes) sizes = rt_tree_sizes_new();
    s->fitting.sizes = sizes;
    s->surroundings.room = paged ? rt_page_room(&options->page) : screen;
    rt_animation *animation = richest(s);
    if (animation || paged || s->too_long)
        return animation;
    s->surroundings.room = largest_room;
    return richest(s);
}

static void refuse_length(const rt_trace *trace, const rt_selection *selection, rt_error *error)
{
    g_autoptr(GString) size = g_string_new(NULL);
    rt_say_many(size, selection->action_count, trace->run.action_word);
    rt_fail(error,
            "an animation of %s in %s events is too long (the limit is %d steps); take a part with "
            "--at and --count or with --frame, or step over the small calls with a low --depth",
            size->str,
            rt_count_grouped(selection->listing.last + 1 - selection->listing.first).text,
            RT_MOST_ANIMATED);
}

static void refuse_size(const rt_options *options, rt_error *error)
{
    if (RT_GIVEN(options, PAGE))
        rt_fail(
            error,
            "this animation does not fit --page %s with text of %g pt; give a larger --page%s%s",
            options->text[RT_OPTION_PAGE], options->page.smallest_text,
            options->depth ? ", or a smaller --depth" : "",
            RT_GIVEN(options, NO_LEGEND) ? "" : ", or --no-legend");
    else
        rt_fail(error, "this tree is too large to animate; take a part with a smaller --depth or "
                       "with --frame");
}

rt_animation *rt_animation_fit(const rt_trace *trace, const rt_options *options,
                               const rt_selection *selection, rt_fonts *fonts, rt_error *error)
{
    if (!rt_graph_is_possible(trace, options, error))
        return NULL;
    bool skips_folds = options->depth && options->depth != RT_ALL_LEVELS;
    search s = {.fitting = {.trace = trace, .options = options, .fonts = fonts},
                .surroundings = rt_surroundings_for(options),
                .too_long = !skips_folds && selection->action_count > RT_MOST_ANIMATED};
    rt_animation *animation = s.too_long ? NULL : richest_of(&s, selection);

    /* A few moves of a large run would all happen inside one fold, so go closer. */
    rt_selection closer = rt_close_up(trace, selection);
    bool is_part = RT_GIVEN(options, AT) || RT_GIVEN(options, COUNT);
    if (animation && animation->figure->graph->has_folds && is_part && !options->depth &&
        !options->frame && closer.size.events < selection->size.events) {
        rt_animation_free(animation);
        animation = richest_of(&s, &closer);
    }
    if (animation && s.surroundings.legend && options->label != RT_LABEL_CODE)
        rt_animation_add_code(animation, rt_page_room(&options->page));
    if (animation)
        rt_scene_fit(animation->background, &options->page);
    else if (s.too_long)
        refuse_length(trace, selection, error);
    else
        refuse_size(options, error);
    return animation;
}
