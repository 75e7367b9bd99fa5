/* The stepper's page, with its tabs Step, Predict and Play. */
#include "page/page.h"

#include "format/pictures.h"
#include "page/html.h"
#include "page/plugin.h"
#include "tree/caption.h"

static const rt_point rooms[RT_PAGE_ROOMS] = {{1040, 460}, {750, 330}, {710, 220}, {310, 150}};

static const char on_folds[] =
    "passes over each fold in one step. To look inside one, make a page with --frame or --at";

/* A run without a puzzle has the switch for ghosts only after --no-ghosts. */
static bool has_ghosts_to_hide(const rt_page_excerpt *excerpt)
{
    const rt_graph *graph = excerpt->graph;
    if (!graph->trace->plugin)
        return !excerpt->selection.ghosts;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(graph, i);
        if (node->level > 1 && (node->fold ? !node->fold->size.frames : !node->frame.number))
            return true;
    }
    return false;
}

/* The plain tree is left out if it would be the same. */
static json_t *trees_data(const rt_page_context *context)
{
    json_t *ghosts = rt_tree_data(context, RT_TREE_WITH_GHOSTS);
    json_t *plain =
        has_ghosts_to_hide(context->excerpt) ? rt_tree_data(context, RT_TREE_PLAIN) : json_null();
    json_t *quiz = rt_tree_data(context, RT_TREE_FOR_QUIZ);
    return json_pack("{so so so}", "ghosts", ghosts, "plain", plain, "quiz", quiz);
}

static json_t *links_data(const char *list)
{
    json_t *links = json_array();
    g_auto(GStrv) names = g_strsplit(list ? list : "", ",", 0);
    for (char **name = names; *name; name++)
        if (**name)
            json_array_append_new(links, json_string(*name));
    return links;
}

bool rt_write_page(rt_job *job)
{
    if (!rt_graph_is_possible(job->trace, job->options, job->error))
        return false;
    g_autoptr(rt_fonts) fonts = rt_fonts_open(job->error);
    if (!fonts)
        return false;
    g_autoptr(rt_page_excerpt) excerpt =
        rt_page_excerpt_new(job->trace, job->options, &job->selection);
    g_autoptr(rt_fragments) fragments = rt_fragments_new("");
    const rt_page_context context = {excerpt, fonts, fragments, rooms, on_folds, false};
    const rt_plugin *plugin = job->trace->plugin;
    json_t *run = rt_run_data(&context);
    json_t *data = json_pack("{so so so sb si so}", "run", run, "trees", trees_data(&context),
                             "game", plugin ? plugin->page->game(excerpt) : json_null(), "ghosts",
                             job->selection.ghosts, "opening",
                             (int)rt_steps_find(excerpt->steps, job->selection.moment), "links",
                             links_data(job->options->text[RT_OPTION_LINKS]));
    json_object_set_new(data, "quiz", rt_quiz_data(excerpt));
    g_autofree char *title = rt_caption_title(excerpt->graph);
    rt_write_html(job, RT_STEPPER_PAGE, title, data);
    if (excerpt->too_large)
        rt_note(job->out, "the page holds only the top of this run; step opens a part of it with "
                          "--frame or --at");
    return true;
}
