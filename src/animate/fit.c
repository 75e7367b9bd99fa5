/* Finds the stage that shows most of a tree in the room there is. */
#include "animate/layout.h"

#include "story/story.h"

#include <math.h>

/* Without --page: what a screen shows at once, and how far the options may push past that. */
static const rt_point screen = {1000, 860}, utmost = {6000, 6000};

typedef struct {
    rt_fitting fitting;           /* of the tree alone */
    rt_surroundings surroundings; /* of the stage */
    bool too_long;
} search;

static rt_stage *stage_in(search *s, rt_point tree_room, bool in_corners)
{
    bool leap = s->fitting.options->depth > 0;
    s->fitting.surroundings = (rt_surroundings){.title = "", .room = tree_room};
    g_autoptr(rt_figure) figure = rt_figure_most(&s->fitting, NULL);
    GArray *steps = figure ? rt_steps_of(figure->graph, s->fitting.selection, leap) : NULL;
    s->too_long |= figure && !steps;
    return steps ? rt_stage_new(g_steal_pointer(&figure), steps, &s->surroundings, in_corners)
                 : NULL;
}

/* What goes round a tree depends on the tree's shape, so its room shrinks until all of it fits. */
static rt_stage *squeeze(search *s, bool in_corners)
{
    rt_point room = s->surroundings.room, tree_room = room;
    while (tree_room.x > 0 && tree_room.y > 0) {
        g_autoptr(rt_stage) stage = stage_in(s, tree_room, in_corners);
        if (!stage)
            return NULL;
        const rt_scene *tree = stage->figure->scene;
        rt_point excess = {stage->backdrop->width - room.x, stage->backdrop->height - room.y};
        if (excess.x > 0)
            tree_room.x = tree->width - excess.x / 2 - 1;
        else if (excess.y > 0)
            tree_room.y = tree->height - excess.y / 2 - 1;
        else
            return g_steal_pointer(&stage);
    }
    return NULL;
}

static bool is_richer(const rt_figure *a, const rt_figure *b)
{
    if (a->graph->frames != b->graph->frames)
        return a->graph->frames > b->graph->frames;
    return rt_form_compare(a->drawing->style.form, b->drawing->style.form) < 0;
}

static rt_stage *richest(search *s)
{
    g_autoptr(rt_stage) tucked = squeeze(s, true);
    if (tucked && !tucked->figure->graph->has_folds &&
        tucked->figure->drawing->style.form.wording == RT_IN_SENTENCES)
        return g_steal_pointer(&tucked);
    g_autoptr(rt_stage) stacked = squeeze(s, false);
    if (stacked && (!tucked || is_richer(stacked->figure, tucked->figure)))
        return g_steal_pointer(&stacked);
    return g_steal_pointer(&tucked);
}

static rt_stage *richest_of(search *s, const rt_selection *selection)
{
    const rt_options *options = s->fitting.options;
    bool paged = RT_GIVEN(options, PAGE);
    s->fitting = rt_fitting_for(s->fitting.trace, options, selection, s->fitting.fonts);
    s->fitting.request.in_time = true;
    g_autoptr(rt_tree_sizes) sizes = rt_tree_sizes_new();
    s->fitting.sizes = sizes;
    s->surroundings.room = paged ? rt_page_room(&options->page) : screen;
    rt_stage *stage = richest(s);
    if (stage || paged || s->too_long)
        return stage;
    s->surroundings.room = utmost;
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
            "this animation does not fit --page %s with text of %ld pt; give a larger --page%s%s",
            options->text[RT_OPTION_PAGE], lround(options->page.smallest_text),
            options->depth ? ", or a smaller --depth" : "",
            RT_GIVEN(options, NO_LEGEND) ? "" : ", or --no-legend");
    else
        rt_fail(error, "this tree is too large to animate; take a part with a smaller --depth or "
                       "with --frame");
}

rt_stage *rt_stage_fit(const rt_trace *trace, const rt_options *options,
                       const rt_selection *selection, rt_fonts *fonts, rt_error *error)
{
    if (!rt_label_is_possible(trace, options->label, error))
        return NULL;
    bool leaps = options->depth && options->depth != RT_ALL_LEVELS;
    search s = {.fitting = {.trace = trace, .options = options, .fonts = fonts},
                .surroundings = rt_surroundings_for(options),
                .too_long = !leaps && selection->action_count > RT_MOST_ANIMATED};
    rt_stage *stage = s.too_long ? NULL : richest_of(&s, selection);

    /* A few moves of a large run would all happen inside one fold, so go closer. */
    rt_selection closer = rt_close_up(trace, selection);
    bool is_part = RT_GIVEN(options, AT) || RT_GIVEN(options, COUNT);
    if (stage && stage->figure->graph->has_folds && is_part && !options->depth && !options->frame &&
        closer.size.events < selection->size.events) {
        rt_stage_free(stage);
        stage = richest_of(&s, &closer);
    }
    if (stage && s.surroundings.legend && options->label != RT_LABEL_CODE)
        rt_stage_add_code(stage, rt_page_room(&options->page));
    if (stage)
        rt_scene_fit(stage->backdrop, &options->page);
    else if (s.too_long)
        refuse_length(trace, selection, error);
    else
        refuse_size(options, error);
    return stage;
}
