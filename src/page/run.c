/* An excerpt's frames and steps as data. */
#include "page/plugin.h"

#include "story/origins.h"
#include "story/story.h"
#include "tree/caption.h"
#include "tree/label/bindings.h"
#include "tree/notes.h"

enum { NO_FRAME = -1 };

typedef struct {
    const rt_page_excerpt *excerpt;
    json_t *frames;
    GHashTable *indexes; /* in `frames`, by the graph's frame. NULL stands for the nearest caller */
} frame_list;

static int index_of(const frame_list *l, const rt_frame *frame)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(l->indexes, frame));
}

static void set_index(frame_list *l, const rt_frame *frame, int index)
{
    g_hash_table_insert(l->indexes, (void *)frame, GINT_TO_POINTER(index));
}

/* The step that shows an event. */
static int step_of(const rt_page_excerpt *excerpt, rt_count event)
{
    return (int)rt_steps_find(excerpt->steps, event);
}

static void add_text(json_t *data, const char *key, const char *text)
{
    if (text)
        json_object_set_new(data, key, rt_data_text(text));
}

static void add_locals(json_t *data, const rt_run *run, const rt_frame *frame)
{
    g_autofree char *own = rt_tell_variables(run, frame, RT_LOCAL, " = ");
    g_auto(rt_waiting_locals) callers = rt_tell_waiting_locals(run, frame, RT_ALL_ARGUMENTS);
    add_text(data, "locals", own);
    add_text(data, "callersLocals", callers.now);
    add_text(data, "callersLastLocals", callers.at_return);
}

/* `node` is NULL for a frame that the graph does not have. Returns the frame's index. */
static int add_frame(frame_list *l, const rt_frame *frame, const rt_node *node, int caller)
{
    const rt_trace *trace = l->excerpt->trace;
    json_t *data = json_pack(
        "{ss* so si si so si si so}", "idle", rt_frame_is_idle(frame) ? rt_idle_word(frame) : NULL,
        "number", frame->number ? rt_data_count(frame->number) : json_null(), "caller", caller,
        "depth", frame->depth, "name", rt_data_phrase(frame->site->function->name), "calledAt",
        frame->site->line, "first", step_of(l->excerpt, frame->before.events + 1), "bindings",
        rt_bindings_data(l->excerpt->graph, frame, node));
    add_locals(data, &trace->run, frame);
    json_array_append_new(l->frames, data);
    return (int)json_array_size(l->frames) - 1;
}

/* Adds a frame from inside a fold, after those of its callers that are kept. */
static int add_folded_frame(frame_list *l, const rt_frame *frame)
{
    if (!frame)
        return NO_FRAME;
    if (!g_hash_table_contains(l->indexes, frame))
        set_index(l, frame, add_frame(l, frame, NULL, add_folded_frame(l, frame->parent)));
    return index_of(l, frame);
}

static void list_frames(frame_list *l)
{
    const rt_page_excerpt *excerpt = l->excerpt;
    guint callers = excerpt->callers->len;
    set_index(l, NULL, NO_FRAME);
    for (guint i = 0; i < callers; i++) {
        rt_frame frame = g_array_index(excerpt->callers, rt_frame, i);
        frame.parent = i > 0 ? &g_array_index(excerpt->callers, rt_frame, i - 1) : NULL;
        set_index(l, NULL, add_frame(l, &frame, NULL, index_of(l, NULL)));
    }
    for (size_t i = 1; i < excerpt->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(excerpt->graph, i);
        rt_frame frame = node->frame;
        if (!frame.parent && callers > 0)
            frame.parent = &g_array_index(excerpt->callers, rt_frame, callers - 1);
        if (!node->fold)
            set_index(l, &node->frame, add_frame(l, &frame, node, index_of(l, node->frame.parent)));
    }
    for (size_t i = 0; i < excerpt->steps->len; i++)
        add_folded_frame(l, rt_step_at(excerpt->steps, i)->frame);
}

/* What the table of actions says of a step that is not a move. */
static char *tell_briefly(const rt_graph *graph, const rt_run_step *step)
{
    if (step->kind != RT_STEP_RETURN)
        return g_strdup(step->kind == RT_STEP_ACTION ? step->action.text : "passed over");
    const rt_frame *frame = step->frame;
    GString *text = g_string_new(NULL);
    rt_say_shown_call(text, graph->survey, frame, true);
    if (frame->result)
        rt_say_in_shape(g_string_append(text, frame->ending == RT_RAISED ? " ✗ " : " → "),
                        graph->survey, &graph->survey->result, frame->result, RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

static void add_action(json_t *data, const rt_graph *graph, const rt_run_step *step)
{
    const rt_trace *trace = graph->trace;
    if (step->kind == RT_STEP_ACTION && trace->plugin)
        json_object_set_new(data, "move", trace->plugin->page->move(&step->action));
    else
        json_object_set_new(data, "action", rt_data_take(tell_briefly(graph, step)));
}

static json_t *step_data(const frame_list *l, const rt_run_step *step)
{
    static const char *const kinds[] = {[RT_STEP_START] = "start",
                                        [RT_STEP_CALL] = "call",
                                        [RT_STEP_ACTION] = "action",
                                        [RT_STEP_RETURN] = "return",
                                        [RT_STEP_SKIP] = "skip"};
    const rt_trace *trace = l->excerpt->trace;
    const rt_step_place place = {trace, l->excerpt->selection, step->index};
    json_t *data = json_pack("{ss so so si si si so si si}", "kind", kinds[step->kind], "event",
                             rt_data_count(step->index), "done", rt_data_count(step->done), "frame",
                             index_of(l, step->frame), "running", index_of(l, step->running),
                             "line", step->line, "sentence", rt_data_text(step->sentence), "over",
                             step_of(l->excerpt, rt_step_over(&place)), "out",
                             step_of(l->excerpt, rt_step_out(&place)));
    if (step->fault_line > 0)
        json_object_set_new(data, "faultLine", json_integer(step->fault_line));
    if (step->return_line > 0)
        json_object_set_new(data, "returnLine", json_integer(step->return_line));
    if (step->actions > 0)
        add_action(data, l->excerpt->graph, step);
    if (trace->plugin && (step->actions > 0 || step->kind == RT_STEP_START))
        json_object_set_new(data, "position", trace->plugin->page->position(&step->position));
    return data;
}

static char *tell_what_is_left_out(const rt_page_context *context)
{
    if (!context->excerpt->partial)
        return NULL;
    GString *text = g_string_new("This page holds only the top of the run, ");
    rt_say_many(text, context->excerpt->graph->frames, "frame");
    g_string_append_printf(text, ", and %s.", context->on_folds);
    return g_string_free(text, FALSE);
}

static char *title_of(const rt_page_context *context)
{
    g_autofree char *call = rt_caption_title(context->excerpt->graph);
    const char *subject = context->names_subject ? context->excerpt->trace->run.subject : NULL;
    return g_strjoin(" in ", call, subject, NULL);
}

/* Only the colours of endings need words: the others are a disk's, or a depth's. */
static json_t *meanings_data(const rt_graph *graph)
{
    json_t *meanings = json_array();
    for (guint i = 0; i < graph->meanings->len; i++) {
        const rt_legend_entry *m = &g_array_index(graph->meanings, rt_legend_entry, i);
        if (m->paint.tells_end)
            json_array_append_new(meanings,
                                  json_pack("[soo]", rt_name_of_ink(m->paint.fill).text,
                                            rt_data_phrase(m->code), rt_data_phrase(m->words)));
    }
    return meanings;
}

json_t *rt_run_data(const rt_page_context *context)
{
    const rt_page_excerpt *excerpt = context->excerpt;
    const rt_run *run = &excerpt->trace->run;
    const rt_plugin *plugin = excerpt->trace->plugin;
    g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
    frame_list l = {excerpt, json_array(), indexes};
    list_frames(&l);
    json_t *steps = json_array();
    for (size_t i = 0; i < excerpt->steps->len; i++)
        json_array_append_new(steps, step_data(&l, rt_step_at(excerpt->steps, i)));
    return json_pack(
        "{so so so so so so so so so so so so so so so}", "title", rt_data_take(title_of(context)),
        "totals", rt_data_take(rt_caption_totals(excerpt->graph)), "word",
        rt_data_text(run->action_word), "actions", rt_data_count(run->total.actions), "diagnosis",
        json_pack("s?", run->diagnosis), "leftOut", rt_data_take(tell_what_is_left_out(context)),
        "frames", l.frames, "steps", steps, "code", rt_code_data(excerpt), "board",
        plugin ? plugin->page->board(context) : json_null(), "fragments",
        rt_fragments_json(context->fragments), "files", rt_files_data(run), "variables",
        rt_variables_data(excerpt), "constants",
        rt_data_take(rt_note_constants(excerpt->graph, false)), "meanings",
        meanings_data(excerpt->graph));
}
