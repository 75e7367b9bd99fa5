/* What is said of a graph as a whole. */
#include "tree/caption.h"

#include "base/text.h"
#include "story/story.h"

enum { WIDEST_TITLE = 44 }; /* columns, which a narrow figure has on one line */

/* The one frame that the graph starts from, or NULL for a forest. */
static const rt_node *only_root(const rt_graph *graph)
{
    const rt_node *root = rt_graph_node(graph, 0)->first;
    return root && !root->fold && rt_frame_end(&root->frame) == graph->request.scope.last ? root
                                                                                          : NULL;
}

static bool is_whole_run(const rt_graph *graph)
{
    const rt_window *scope = &graph->request.scope;
    return scope->first > scope->last ||
           (scope->first == 1 && scope->last == graph->trace->run.total.events);
}

/* What the figure shows in its own way goes by its name: a board, a tree, the constant lists, and
 * in a `brief` title every list. */
static void say_argument(GString *text, const rt_graph *graph, const rt_frame *frame, unsigned i,
                         bool brief)
{
    const rt_datum *datum = rt_survey_find(graph->survey, frame->site->names[i]);
    const rt_value *value = frame->args[i];
    bool has_parts = value->kind == RT_LIST || value->structure;
    if (datum && has_parts && !graph->trace->plugin && !graph->blanks &&
        (brief || datum->showing == RT_SHOWN_ONCE || datum->showing >= RT_SHOWN_ON_REQUEST ||
         datum->shape.look > RT_AS_ARRAY))
        g_string_append(text, datum->name);
    else
        rt_say_value(text, &graph->trace->run, value, RT_VALUE_WIDTH);
}

static char *tell_call(const rt_graph *graph, const rt_frame *frame, bool brief)
{
    GString *text = g_string_new(NULL);
    rt_text_append_clipped(text, frame->site->function->name, RT_VALUE_WIDTH);
    g_string_append_c(text, '(');
    for (unsigned i = 0; i < frame->site->arity; i++)
        say_argument(g_string_append(text, i > 0 ? ", " : ""), graph, frame, i, brief);
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

char *rt_caption_title(const rt_graph *graph)
{
    const rt_node *root = only_root(graph);
    if (!root)
        return rt_tell_title(graph->trace);
    g_autofree char *full = tell_call(graph, &root->frame, false);
    return rt_text_width(full) <= WIDEST_TITLE ? g_steal_pointer(&full)
                                               : tell_call(graph, &root->frame, true);
}

static void say_moment(GString *text, const rt_graph *graph)
{
    rt_count order = rt_trace_actions_at(graph->trace, graph->moment);
    if (order == 0)
        g_string_append(text, "at the start");
    else
        g_string_append_printf(text, "after %s %s", graph->trace->run.action_word,
                               rt_count_text(order).text);
}

char *rt_caption_totals(const rt_graph *graph)
{
    const rt_node *root = only_root(graph);
    GString *text = g_string_new(NULL);
    if (root && root->frame.number && !is_whole_run(graph)) {
        g_autofree char *inside = rt_tell_inside(graph->trace, &root->frame);
        g_string_printf(text, "frame %s, with %s inside", rt_count_text(root->frame.number).text,
                        inside);
    } else {
        g_autofree char *totals = rt_tell_totals(graph->trace);
        g_string_assign(text, totals);
    }
    if (graph->request.unique && !graph->has_folds)
        rt_say_many(g_string_append(text, ", "), graph->frames, "different call");
    if (graph->merged_by_looks)
        g_string_append(text, ", judged by the parts of their arguments that were recorded");
    if (graph->has_moment)
        say_moment(g_string_append(text, "; shown "), graph);
    return g_string_free(text, FALSE);
}

char *rt_caption_heading(const rt_graph *graph, const rt_options *options)
{
    if (RT_GIVEN(options, TITLE))
        return g_strdup(options->text[RT_OPTION_TITLE]);
    g_autofree char *title = rt_caption_title(graph), *totals = rt_caption_totals(graph);
    return g_strconcat(title, ": ", totals, NULL);
}

rt_count rt_graph_last_event(const rt_graph *graph)
{
    return graph->has_moment ? graph->moment : graph->request.scope.last;
}

char *rt_caption_position(const rt_graph *graph)
{
    return rt_tell_position(graph->trace, rt_graph_last_event(graph), false);
}

char *rt_caption_description(const rt_graph *graph)
{
    const rt_run *run = &graph->trace->run;
    g_autofree char *title = rt_caption_title(graph), *totals = rt_caption_totals(graph);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "The calls of %s: %s. ", title, totals);
    if (graph->request.unique)
        g_string_append(text, "Equal calls share a box, which says how often the call runs.");
    else
        g_string_append_printf(text,
                               "Each box is a frame. Its circle gives the order of calling, and "
                               "its diamond the order of its %s.",
                               run->action_word);
    if (graph->has_folds) {
        bool only_ghosts = graph->hidden.frames == 0;
        rt_say_many(g_string_append(text, " Folded away: "),
                    only_ghosts ? graph->hidden.ghosts : graph->hidden.frames,
                    only_ghosts ? "ghost" : "frame");
        g_string_append_c(text, '.');
    }
    if (graph->trace->plugin) {
        g_autofree char *position = rt_caption_position(graph);
        g_string_append_printf(text, " %s.", position);
    }
    if (run->diagnosis)
        g_string_append(g_string_append_c(text, ' '), run->diagnosis);
    return g_string_free(text, FALSE);
}
