/* The comparison's page: two routes in step by action, with the plot of their growth and their
 * paths through the puzzle's positions. */
#include "page/page.h"

#include "compare/comparison.h"
#include "compare/figure/plot.h"
#include "format/pictures.h"
#include "hanoi/states/triangle.h"
#include "page/html.h"
#include "page/parts.h"
#include "tree/caption.h"

#define TREE_WIDTH 800.0
#define PLOT_SIZE ((rt_point){300, 200})
#define TRIANGLE_ROOM ((rt_point){300, 220})

/* --at counts in the longer run, so the other may have ended before it. */
static rt_count action_asked_for(const rt_job *job)
{
    return RT_GIVEN(job->options, AT) && job->selection.moment > 0 ? job->selection.first_action
                                                                   : 0;
}

static rt_route *route_of(const rt_job *job, const rt_trace *trace)
{
    rt_selection selection = rt_select_side(trace, job->options, action_asked_for(job));
    return rt_route_new(trace, job->options, &selection);
}

static json_t *side_data(const rt_route *route, size_t side, rt_fonts *fonts, bool names_subject)
{
    g_autoptr(rt_stamps) stamps = rt_stamps_new(rt_side_prefix(side));
    const rt_press press = {
        route, fonts, stamps, TREE_WIDTH, .low_panel = true, .names_subject = names_subject};
    json_t *run = rt_run_data(&press);
    return json_pack("{so so ss}", "run", run, "tree",
                     rt_tree_data(&press, route->ghosts ? RT_TREE_WITH_GHOSTS : RT_TREE_PLAIN),
                     "ink", rt_name_of_ink(rt_side_ink(side)).text);
}

/* From a step, the first that has done more than so many actions; or else the last. */
static size_t step_past(const rt_route *route, size_t step, rt_count done)
{
    while (step + 1 < route->steps->len && rt_route_at(route, step)->done <= done)
        step++;
    return step;
}

/* One for each action at which either route stops, with the step that each then shows. */
static json_t *moments_data(rt_route *const routes[RT_SIDES])
{
    json_t *moments = json_array();
    size_t steps[RT_SIDES] = {0};
    for (rt_count done = 0, next = 0;; done = next) {
        json_array_append_new(moments, json_pack("{so s[ii]}", "done", rt_data_count(done), "steps",
                                                 (int)steps[0], (int)steps[1]));
        for (size_t side = 0; side < RT_SIDES; side++) {
            steps[side] = step_past(routes[side], steps[side], done);
            rt_count reached = rt_route_at(routes[side], steps[side])->done;
            if (reached > done && (next == done || reached < next))
                next = reached;
        }
        if (next == done)
            return moments;
    }
}

/* Takes over the scene. */
static json_t *picture_data(rt_scene *scene, rt_stamps *stamps)
{
    json_t *data =
        json_pack("{so si}", "area", rt_data_rect((rt_rect){0, 0, scene->width, scene->height}),
                  "stamp", rt_stamp_scene(stamps, scene, (rt_point){0, 0}));
    rt_scene_free(scene);
    return data;
}

static json_t *growth_data(const rt_job *job, rt_fonts *fonts, rt_stamps *stamps)
{
    rt_growth growth = rt_growth_of(job->trace, job->other);
    return growth.largest > 0 ? picture_data(rt_growth_scene(&growth, fonts, PLOT_SIZE), stamps)
                              : json_null();
}

static json_t *path_data(const rt_triangle *triangle, const rt_trace *trace)
{
    /* A program that wanders may make any number of moves. */
    enum { LONGEST_PATH = 10000 };
    rt_count last = rt_trace_find_action(trace, LONGEST_PATH);
    g_autoptr(GArray) path = rt_position_path(trace, last ? last : trace->run.total.events);
    json_t *points = json_array();
    for (guint i = 0; i < path->len; i++)
        json_array_append_new(
            points, rt_data_point(rt_triangle_point(triangle, g_array_index(path, unsigned, i))));
    return points;
}

static json_t *triangle_data(const rt_job *job, rt_fonts *fonts, rt_stamps *stamps)
{
    const rt_puzzle *left = job->trace->run.puzzle, *right = job->other->run.puzzle;
    if (!left || !right || left->disks != right->disks || left->disks > RT_MOST_STATE_DISKS)
        return json_null();
    rt_puzzle puzzle = *left; /* with every move that either may make */
    if (right->rule == RT_RULE_SIMPLE)
        puzzle.rule = RT_RULE_SIMPLE;
    rt_triangle triangle = rt_triangle_for(&puzzle, fonts, TRIANGLE_ROOM);
    return json_pack("{so s[oo] sf}", "picture",
                     picture_data(rt_triangle_scene(&triangle, NULL), stamps), "paths",
                     path_data(&triangle, job->trace), path_data(&triangle, job->other), "pen",
                     rt_path_pen(&triangle).width);
}

bool rt_write_comparison_page(rt_job *job)
{
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    if (!fonts)
        return false;
    g_autoptr(rt_route) left = route_of(job, job->trace), right = route_of(job, job->other);
    g_autoptr(rt_stamps) stamps = rt_stamps_new("");
    g_autofree char *first = rt_caption_title(left->graph),
                    *second = rt_caption_title(right->graph);
    bool alike = strcmp(first, second) == 0;
    json_t *growth = growth_data(job, fonts, stamps);
    json_t *data = json_pack("{s[oo] so so so so so}", "sides", side_data(left, 0, fonts, alike),
                             side_data(right, 1, fonts, alike), "moments",
                             moments_data((rt_route *[]){left, right}), "opening",
                             rt_data_count(action_asked_for(job)), "growth", growth, "triangle",
                             triangle_data(job, fonts, stamps), "stamps", rt_stamps_json(stamps));

    g_autofree char *title = g_strconcat(first, " and ", second, NULL);
    rt_write_html(job, RT_COMPARISON_PAGE, title, data);
    if (left->too_large || right->too_large)
        rt_note(job->out, "the page holds only the top of these runs; open a part with --at");
    return true;
}
