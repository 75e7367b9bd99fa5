/* The comparison's page: two excerpts in step by action, with the plot of their growth and their
 * paths through the puzzle's positions. */
#include "page/page.h"

#include "compare/comparison.h"
#include "compare/figure/plot.h"
#include "format/pictures.h"
#include "page/html.h"
#include "page/parts.h"
#include "tree/caption.h"

#define PLOT_SIZE ((rt_point){240, 190})
#define MAP_ROOM ((rt_point){240, 190})

static const rt_point rooms[RT_PAGE_ROOMS] = {{1000, 330}, {730, 220}, {680, 160}, {310, 100}};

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
    const char *on_folds =
        "folds the rest. To open the way down to one place, make a page with --at";
    const rt_page_context context = {excerpt, fonts, fragments, rooms, on_folds, names_subject};
    json_t *run = rt_run_data(&context);
    return json_pack(
        "{so so ss}", "run", run, "tree",
        rt_tree_data(&context, excerpt->selection.ghosts ? RT_TREE_WITH_GHOSTS : RT_TREE_PLAIN),
        "ink", rt_name_of_ink(rt_side_ink(side)).text);
}

/* The next count of actions at which the excerpt has a step, or 0 if it has done them all. */
static rt_count next_stop(const rt_page_excerpt *excerpt, rt_count done)
{
    rt_count event = rt_trace_find_action(excerpt->trace, done + 1);
    return event ? rt_step_at(excerpt->steps, rt_steps_find(excerpt->steps, event))->done : 0;
}

/* The page stops at every action; or of too many, at those where either excerpt does. */
static rt_count next_shared_stop(rt_page_excerpt *const excerpts[RT_SIDES], rt_count done)
{
    rt_count left = next_stop(excerpts[0], done), right = next_stop(excerpts[1], done);
    rt_count next = left && right ? MIN(left, right) : MAX(left, right);
    rt_count most =
        MAX(excerpts[0]->trace->run.total.actions, excerpts[1]->trace->run.total.actions);
    return next && most <= RT_MOST_PAGE_ACTIONS ? done + 1 : next;
}

static int last_step(const rt_page_excerpt *excerpt)
{
    return (int)excerpt->steps->len - 1;
}

/* The step of that action, which is made if it lies in a fold; or the last, if there is none. */
static int step_of_action(rt_page_excerpt *excerpt, rt_count order)
{
    rt_count event = rt_trace_find_action(excerpt->trace, order);
    if (!event)
        return last_step(excerpt);
    rt_page_excerpt_stop_at(excerpt, event);
    return (int)rt_steps_find(excerpt->steps, event);
}

static json_t *moment_data(rt_count done, int left, int right)
{
    return json_pack("{so s[ii]}", "done", rt_data_count(done), "steps", left, right);
}

/* The start, the actions, and the returns that follow the last of them. */
static json_t *moments_data(rt_page_excerpt *const excerpts[RT_SIDES])
{
    json_t *moments = json_pack("[o]", moment_data(0, 0, 0));
    rt_count done = 0;
    for (rt_count next; (next = next_shared_stop(excerpts, done)); done = next)
        json_array_append_new(moments, moment_data(next, step_of_action(excerpts[0], next),
                                                   step_of_action(excerpts[1], next)));
    json_t *end = moment_data(done, last_step(excerpts[0]), last_step(excerpts[1]));
    if (!json_equal(end, json_array_get(moments, json_array_size(moments) - 1)))
        json_array_append(moments, end);
    json_decref(end);
    return moments;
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

/* With a puzzle, the two paths through its positions show what words would say. */
static json_t *findings_data(const rt_comparison *comparison)
{
    json_t *data = json_array();
    if (rt_shared_plugin(comparison->sides[0].trace, comparison->sides[1].trace))
        return data;
    g_autoptr(GPtrArray) findings = rt_comparison_findings(comparison);
    for (guint i = 0; i < findings->len; i++)
        json_array_append_new(data, rt_data_text(findings->pdata[i]));
    return data;
}

bool rt_write_comparison_page(rt_job *job)
{
    g_autoptr(rt_comparison) comparison =
        rt_compare(job->trace, job->other, job->options, job->error);
    g_autoptr(rt_fonts) fonts = comparison ? rt_fonts_open(job->error) : NULL;
    if (!fonts)
        return false;
    g_autoptr(rt_page_excerpt) left = excerpt_of(job, job->trace),
                               right = excerpt_of(job, job->other);
    g_autoptr(rt_fragments) fragments = rt_fragments_new("");
    g_autofree char *first = rt_caption_title(left->graph),
                    *second = rt_caption_title(right->graph);
    bool named = strcmp(first, second) == 0 || !rt_shared_plugin(job->trace, job->other);
    json_t *moments = moments_data((rt_page_excerpt *[]){left, right}); /* it adds steps */
    json_t *growth = growth_data(job, fonts, fragments);
    json_t *data =
        json_pack("{s[oo] so so so so so}", "sides", side_data(left, 0, fonts, named),
                  side_data(right, 1, fonts, named), "moments", moments, "opening",
                  rt_data_count(action_asked_for(job)), "growth", growth, "triangle",
                  map_data(job, fonts, fragments), "fragments", rt_fragments_json(fragments));

    json_object_set_new(data, "findings", findings_data(comparison));

    g_autofree char *title = g_strconcat(first, " and ", second, NULL);
    rt_write_html(job, RT_COMPARISON_PAGE, title, data);
    if (left->too_large || right->too_large)
        rt_note(job->out, "the page holds only the top of these runs; open a part with --at");
    return true;
}
