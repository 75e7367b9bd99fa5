/* Gives each part of an animation its place. */
#include "animate/layout.h"

#include "animate/plugin.h"
#include "tree/caption.h"
#include "tree/legend.h"

#define CLEARANCE 8.0
#define NARROWEST 560.0 /* so that most sentences take one line */
#define BELOW_HEADING 4.0

/* The moving pieces matter as much as the tree, so they are larger than in a still figure. */
#define ZOOM 1.6
#define SMALL_PAGE_ZOOM 1.1
#define SMALL_PAGE (700.0 * 500.0) /* an area */
#define WIDEST_ZOOMED 220.0        /* a picture that long names have widened needs no more */
#define NAMES_HEIGHT (RT_LINE_HEIGHT + 2)

/* In the drawing's own coordinates. The puzzle's place includes its headroom and its columns'
 * names. */
typedef struct {
    rt_rect tree, legend, puzzle;
    double headroom;
} places;

static void size_puzzle(places *p, const rt_drawing *drawing, rt_point room)
{
    const rt_trace *trace = drawing->graph->trace;
    if (!trace->plugin)
        return;
    double zoom = room.x * room.y >= SMALL_PAGE ? ZOOM : SMALL_PAGE_ZOOM;
    rt_rect area = trace->plugin->natural_area(&trace->run, drawing->fonts);
    double width = MAX(area.width, MIN(area.width * zoom, WIDEST_ZOOMED));
    area = (rt_rect){0, 0, width, area.height * zoom};
    p->headroom = trace->plugin->animation->headroom(&trace->run, area);
    p->puzzle = (rt_rect){0, 0, area.width, p->headroom + area.height + NAMES_HEIGHT};
}

/* Slides a block out of the tree, to the left or to the right, until it touches nothing. */
static void slide_clear(rt_rect *block, const rt_scene *tree, bool leftwards)
{
    for (size_t i = 0; i < tree->marks->len && block->width > 0; i++) {
        rt_rect mark = rt_scene_mark(tree, i)->bounds;
        if (mark.y >= rt_bottom(*block) + CLEARANCE || rt_bottom(mark) <= block->y - CLEARANCE)
            continue;
        block->x = leftwards ? MIN(block->x, mark.x - CLEARANCE - block->width)
                             : MAX(block->x, rt_right(mark) + CLEARANCE);
    }
}

static void put_in_corners(places *p, const rt_scene *tree, bool puzzle_left)
{
    p->legend.x = p->puzzle.x = p->tree.x;
    p->legend.y = p->puzzle.y = p->tree.y;
    slide_clear(&p->legend, tree, true);
    if (puzzle_left)
        p->puzzle.y = MAX(rt_bottom(p->tree) - p->puzzle.height, rt_bottom(p->legend) + CLEARANCE);
    else
        p->puzzle.x = MAX(rt_right(p->tree) - p->puzzle.width, rt_right(p->legend) + CLEARANCE);
    slide_clear(&p->puzzle, tree, puzzle_left);
}

/* Side by side, or on a narrow page the legend over the puzzle. */
static void put_above(places *p, double room)
{
    bool beside = p->legend.width + CLEARANCE + p->puzzle.width <= room;
    p->legend.x = p->tree.x;
    p->puzzle.x = p->tree.x + (beside ? p->legend.width + CLEARANCE : 0);
    p->puzzle.y = p->tree.y - CLEARANCE - p->puzzle.height;
    p->legend.y = beside ? MIN(p->puzzle.y, p->tree.y - CLEARANCE - p->legend.height)
                         : p->puzzle.y - p->legend.height;
}

/* The rectangle round the tree and its panels, which then move out to its sides. */
static rt_rect spread(places *p, double least_width, bool puzzle_left)
{
    double left = MIN(p->legend.x, p->puzzle.x),
           right = MAX(rt_right(p->tree), MAX(rt_right(p->legend), rt_right(p->puzzle)));
    double spare = MAX(least_width - (right - left), 0);
    double bottom = MAX(rt_bottom(p->tree), MAX(rt_bottom(p->legend), rt_bottom(p->puzzle)));
    rt_rect all = {left - spare / 2, p->legend.y, right - left + spare, bottom - p->legend.y};
    p->legend.x = all.x;
    p->puzzle.x = puzzle_left ? all.x : rt_right(all) - p->puzzle.width;
    return all;
}

static double draw_heading(rt_scene *scene, rt_graph *graph, const char *given, double width)
{
    graph->has_moment = false; /* the heading speaks of the whole animation */
    g_autofree char *call = rt_caption_title(graph), *totals = rt_caption_totals(graph);
    rt_scene_describe(scene, given && *given ? given : call, NULL);
    double height = rt_draw_heading(scene, (rt_point){RT_ANIMATION_MARGIN, RT_ANIMATION_MARGIN},
                                    width, given ? given : call, totals);
    return height > 0 ? height + BELOW_HEADING : 0;
}

rt_animation *rt_animation_new(rt_figure *figure, GArray *steps,
                               const rt_surroundings *surroundings, bool in_corners)
{
    const rt_drawing *drawing = figure->drawing;
    rt_graph_set_moment(figure->graph, figure->graph->trace->run.total.events);
    g_autoptr(rt_scene) tree = rt_scene_new(drawing->fonts);
    g_autoptr(rt_scene) legend =
        surroundings->legend ? rt_legend(drawing, false) : rt_scene_new(drawing->fonts);
    rt_drawing_paint(drawing, tree);
    rt_scene_crop(legend, 0);

    places p = {.tree = rt_scene_bounds(tree), .legend = rt_scene_bounds(legend)};
    size_puzzle(&p, drawing, surroundings->room);
    bool puzzle_left = in_corners && drawing->style.sideways && p.puzzle.width > 0;
    double room = surroundings->room.x - 2 * RT_ANIMATION_MARGIN - 1;
    if (in_corners)
        put_in_corners(&p, tree, puzzle_left);
    else
        put_above(&p, room);
    rt_rect all = spread(&p, MIN(NARROWEST, room), puzzle_left);

    rt_scene *background = rt_scene_new(drawing->fonts);
    double top = RT_ANIMATION_MARGIN +
                 draw_heading(background, figure->graph, surroundings->title, all.width);
    rt_point by = {RT_ANIMATION_MARGIN - all.x, top - all.y};
    rt_scene_place(background, legend, (rt_point){p.legend.x + by.x, p.legend.y + by.y}, "");

    rt_animation *animation = g_new(rt_animation, 1);
    *animation = (rt_animation){
        .figure = figure,
        .steps = steps,
        .background = background,
        .tree = by,
        .puzzle = {p.puzzle.x + by.x, p.puzzle.y + by.y + p.headroom, p.puzzle.width,
                   p.puzzle.height - p.headroom - NAMES_HEIGHT},
        .caption = {RT_ANIMATION_MARGIN, top + all.height + CLEARANCE, all.width, 0}};
    background->width = all.width + 2 * RT_ANIMATION_MARGIN;
    background->height = animation->caption.y + rt_caption_height(animation) + RT_ANIMATION_MARGIN;
    return animation;
}

void rt_animation_free(rt_animation *animation)
{
    if (!animation)
        return;
    rt_scene_free(animation->still);
    rt_scene_free(animation->background);
    g_array_unref(animation->steps);
    rt_figure_free(animation->figure);
    g_free(animation);
}
