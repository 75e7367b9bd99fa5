/* A route's frames and steps as data. */
#include "page/parts.h"

#include "story/story.h"
#include "tree/caption.h"

enum { MOST_BINDINGS = 12, NO_FRAME = -1 };

typedef struct {
    const rt_route *route;
    json_t *frames;
    int *places; /* by node: its index in `frames`. The top stands for the nearest caller */
} lister;

static json_t *binding_data(const rt_trace *trace, const rt_frame *frame, unsigned i, unsigned hue)
{
    rt_origin origin = rt_frame_origin(frame, i);
    g_autofree char *source = rt_tell_source(frame, i);
    return json_pack("{so so so si si}", "name", rt_data_phrase(frame->site->names[i]), "value",
                     rt_data_take(rt_tell_value(trace, frame->args[i])), "source",
                     rt_data_phrase(source), "origin",
                     origin.parameter < MOST_BINDINGS ? origin.parameter : -1, "hue", hue + 1);
}

static json_t *bindings_data(const rt_trace *trace, const rt_frame *frame, const rt_node *node)
{
    json_t *bindings = json_array();
    for (unsigned i = 0; i < MIN(frame->site->arity, MOST_BINDINGS); i++) {
        unsigned hue = node && i < RT_HUED_ARGS ? node->hues[i] : i % RT_HUES;
        json_array_append_new(bindings, binding_data(trace, frame, i, hue));
    }
    return bindings;
}

/* `node` is NULL for a caller outside the route. Returns the frame's index. */
static int add_frame(lister *l, const rt_frame *frame, const rt_node *node, int caller)
{
    const rt_trace *trace = l->route->trace;
    bool returns = frame->result && frame->ending == RT_RETURNED;
    json_array_append_new(
        l->frames,
        json_pack("{ss* so si si so si si si so so}", "idle",
                  rt_frame_is_idle(frame) ? rt_idle_word(frame) : NULL, "number",
                  frame->number ? rt_data_count(frame->number) : json_null(), "caller", caller,
                  "depth", frame->depth, "name", rt_data_phrase(frame->site->function->name),
                  "calledAt", frame->site->line, "first",
                  rt_route_find(l->route, frame->before.events + 1), "last",
                  rt_route_find(l->route, rt_frame_end(frame)), "bindings",
                  bindings_data(trace, frame, node), "result",
                  rt_data_take(returns ? rt_tell_value(trace, frame->result) : NULL)));
    return (int)json_array_size(l->frames) - 1;
}

static void list_frames(lister *l)
{
    const rt_route *route = l->route;
    guint callers = route->callers->len;
    l->places[0] = NO_FRAME;
    for (guint i = 0; i < callers; i++) {
        rt_frame frame = g_array_index(route->callers, rt_frame, i);
        frame.parent = i > 0 ? &g_array_index(route->callers, rt_frame, i - 1) : NULL;
        l->places[0] = add_frame(l, &frame, NULL, l->places[0]);
    }
    for (size_t i = 1; i < route->graph->nodes->len; i++) {
        const rt_node *node = rt_graph_node(route->graph, i);
        rt_frame frame = node->frame;
        if (!frame.parent && callers > 0)
            frame.parent = &g_array_index(route->callers, rt_frame, callers - 1);
        if (!node->fold)
            l->places[i] = add_frame(l, &frame, node, l->places[node->parent->index]);
    }
}

/* What the table of actions says of a step that is not a move. */
static char *tell_briefly(const rt_trace *trace, const rt_route_step *step)
{
    if (step->kind == RT_STEP_RETURN)
        return rt_tell_outcome(trace, &step->node->frame);
    return g_strdup(step->kind == RT_STEP_ACTION ? step->action.text : "passed over");
}

static void add_action(json_t *data, const rt_trace *trace, const rt_route_step *step)
{
    const rt_move *move = &step->action.move;
    if (step->kind == RT_STEP_ACTION && trace->run.puzzle)
        json_object_set_new(data, "move",
                            json_pack("{si si si sb}", "disk", move->disk, "from", move->from, "to",
                                      move->to, "legal", !step->action.fault));
    else
        json_object_set_new(data, "action", rt_data_take(tell_briefly(trace, step)));
}

static json_t *step_data(const lister *l, const rt_route_step *step)
{
    static const char *const kinds[] = {[RT_STEP_START] = "start",
                                        [RT_STEP_CALL] = "call",
                                        [RT_STEP_ACTION] = "action",
                                        [RT_STEP_RETURN] = "return",
                                        [RT_STEP_SKIP] = "skip"};
    const rt_trace *trace = l->route->trace;
    json_t *data =
        json_pack("{ss so so si si si so}", "kind", kinds[step->kind], "event",
                  rt_data_count(step->index), "done", rt_data_count(step->done), "frame",
                  l->places[step->node->index], "running", l->places[step->running->index], "line",
                  step->line, "sentence", rt_data_text(step->sentence));
    if (step->fault_line > 0)
        json_object_set_new(data, "faultLine", json_integer(step->fault_line));
    if (step->actions > 0)
        add_action(data, trace, step);
    if (trace->run.puzzle && (step->actions > 0 || step->kind == RT_STEP_START)) {
        rt_pegs pegs = rt_trace_pegs_at(trace, step->index);
        json_object_set_new(data, "pegs", rt_data_pegs(&pegs));
    }
    return data;
}

static char *tell_what_is_left_out(const rt_route *route)
{
    if (!route->partial)
        return NULL;
    GString *text = g_string_new("This page holds only the top of the run, ");
    rt_say_many(text, route->graph->frames, "frame");
    g_string_append(text,
                    ", and passes over each fold in one step. To look inside one, make a page "
                    "with --frame or --at.");
    return g_string_free(text, FALSE);
}

static char *title_of(const rt_press *press)
{
    g_autofree char *call = rt_caption_title(press->route->graph);
    const char *subject = press->names_subject ? press->route->trace->run.subject : NULL;
    return g_strjoin(" in ", call, subject, NULL);
}

json_t *rt_run_data(const rt_press *press)
{
    const rt_route *route = press->route;
    const rt_run *run = &route->trace->run;
    g_autofree int *places = g_new0(int, route->graph->nodes->len);
    lister l = {route, json_array(), places};
    list_frames(&l);
    json_t *steps = json_array();
    for (size_t i = 0; i < route->steps->len; i++)
        json_array_append_new(steps, step_data(&l, rt_route_at(route, i)));
    return json_pack("{so so so so so so so so so so so}", "title", rt_data_take(title_of(press)),
                     "totals", rt_data_take(rt_caption_totals(route->graph)), "word",
                     rt_data_text(run->action_word), "actions", rt_data_count(run->total.actions),
                     "diagnosis", json_pack("s?", run->diagnosis), "leftOut",
                     rt_data_take(tell_what_is_left_out(route)), "frames", l.frames, "steps", steps,
                     "code", rt_code_data(route), "board", rt_board_data(press), "stamps",
                     rt_stamps_json(press->stamps));
}
