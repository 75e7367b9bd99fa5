/* The comparison's page: two excerpts in step by action, with the plot of their growth and their
 * paths through the puzzle's positions. */
#include "page/page.h"

#include "compare/comparison.h"
#include "compare/figure/plot.h"
#include "format/pictures.h"
#include "page/html.h"
#include "page/parts.h"
#include "tree/caption.h"

#define TREE_WIDTH 800.0
#define PLOT_SIZE ((rt_point){300, 200})
#define MAP_ROOM ((rt_point){300, 220})

/* --at counts in the longer run, so the other may have ended before it. */
static rt_count action_asked_for(const rt_job *job)
{
    return RT_GIVEN(job->options, AT) && job->selection.moment > 0 ? job->selection.first_action
                                                                   : 0;
}

static rt_page_excerpt *excerpt_of(const rt_job *job, const rt_trace *trace)
{
    rt_selection selection = rt_select_side(trace, job->options, action_asked_for(job));
    return rt_page_excerpt_new(trace, job->options, &selection);
}

static json_t *side_data(const rt_page_excerpt *excerpt, size_t side, rt_fonts *fonts,
                         bool names_subject)
{
    g_autoptr(rt_fragments) fragments = rt_fragments_new(rt_side_prefix(side));
    const rt_page_context context = {
        excerpt, fonts, fragments, TREE_WIDTH, .low_panel = true, .names_subject = names_subject};
    json_t *run = rt_run_data(&context);
    return json_pack(
        "{so so ss}", "run", run, "tree",
        rt_tree_data(&context, excerpt->selection.ghosts ? RT_TREE_WITH_GHOSTS : RT_TREE_PLAIN),
        "ink", rt_name_of_ink(rt_side_ink(side)).text);
}

/* From a step, the first that has done more than so many actions; or else the last. */
static size_t step_past(const rt_page_excerpt *excerpt, size_t step, rt_count done)
{
    while (step + 1 < excerpt->steps->len && rt_step_at(excerpt->steps, step)->done <= done)
        step++;
    return step;
}

/* One for each action at which either excerpt stops, with the step that each then shows. */
static json_t *moments_data(rt_page_excerpt *const excerpts[RT_SIDES])
{
    json_t *moments = json_array();
    size_t steps[RT_SIDES] = {0};
    for (rt_count done = 0, next = 0;; done = next) {
        json_array_append_new(moments, json_pack("{so s[ii]}", "done", rt_data_count(done), "steps",
                                                 (int)steps[0], (int)steps[1]));
        for (size_t side = 0; side < RT_SIDES; side++) {
            steps[side] = step_past(excerpts[side], steps[side], done);
            rt_count reached = rt_step_at(excerpts[side]->steps, steps[side])->done;
            if (reached > done && (next == done || reached < next))
                next = reached;
        }
        if (next == done)
            return moments;
    }
}

/* Takes over the scene. */
static json_t *picture_data(rt_scene *scene, rt_fragments *fragments)
{
    json_t *data =
        json_pack("{so si}", "area", rt_data_rect((rt_rect){0, 0, scene->width, scene->height}),
                  "fragment", rt_fragment_of_scene(fragments, scene, (rt_point){0, 0}));
    rt_scene_free(scene);
    return data;
}

static json_t *growth_data(const rt_job *job, rt_fonts *fonts, rt_fragments *fragments)
{
    rt_growth growth = rt_growth_of(job->trace, job->other);
    return growth.largest > 0 ? picture_data(rt_growth_scene(&growth, fonts, PLOT_SIZE), fragments)
                              : json_null();
}

/* Takes over the path. */
static json_t *path_data(GArray *path)
{
    json_t *points = json_array();
    for (guint i = 0; i < path->len; i++)
        json_array_append_new(points, rt_data_point(g_array_index(path, rt_point, i)));
    g_array_unref(path);
    return points;
}

static json_t *map_data(const rt_job *job, rt_fonts *fonts, rt_fragments *fragments)
{
    const rt_comparison_plugin *puzzle = rt_shared_plugin(job->trace, job->other);
    const rt_trace *traces[] = {job->trace, job->other};
    rt_position_map map;
    if (!puzzle || !puzzle->map_positions(traces, fonts, MAP_ROOM, &map))
        return json_null();
    return json_pack("{so s[oo] sf}", "picture", picture_data(map.scene, fragments), "paths",
                     path_data(map.paths[0]), path_data(map.paths[1]), "pen", map.path_width);
}

bool rt_write_comparison_page(rt_job *job)
{
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    if (!fonts)
        return false;
    g_autoptr(rt_page_excerpt) left = excerpt_of(job, job->trace),
                               right = excerpt_of(job, job->other);
    g_autoptr(rt_fragments) fragments = rt_fragments_new("");
    g_autofree char *first = rt_caption_title(left->graph),
                    *second = rt_caption_title(right->graph);
    bool alike = strcmp(first, second) == 0;
    json_t *growth = growth_data(job, fonts, fragments);
    json_t *data =
        json_pack("{s[oo] so so so so so}", "sides", side_data(left, 0, fonts, alike),
                  side_data(right, 1, fonts, alike), "moments",
                  moments_data((rt_page_excerpt *[]){left, right}), "opening",
                  rt_data_count(action_asked_for(job)), "growth", growth, "triangle",
                  map_data(job, fonts, fragments), "fragments", rt_fragments_json(fragments));

    g_autofree char *title = g_strconcat(first, " and ", second, NULL);
    rt_write_html(job, RT_COMPARISON_PAGE, title, data);
    if (left->too_large || right->too_large)
        rt_note(job->out, "the page holds only the top of these runs; open a part with --at");
    return true;
}
