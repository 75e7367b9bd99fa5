/* A run's actions as one JSON object. */
#include "writer/listings.h"

#include "view/move_table.h"
#include "view/story.h"
#include "writer/json.h"

enum { PROGRESS_ROWS = 1 << 18 };

typedef struct {
    rt_out *out;
    const rt_run *run;
    GString *text;
    rt_count rows, total;
} lister;

static rt_next put_action(const rt_event *event, void *data)
{
    lister *l = data;
    rt_out *out = l->out;
    const rt_puzzle *puzzle = l->run->puzzle;
    rt_json_count(out, l->rows++ > 0 ? ",\n  {\"move\": " : "\n  {\"move\": ", event->order);
    if (puzzle) {
        rt_json_move(out, event->action->move, puzzle);
    } else {
        rt_say_ordered(g_string_truncate(l->text, 0), l->run, event);
        rt_json_string(out, ", \"text\": ", l->text->str);
    }
    rt_json_count(out, ", \"frame\": ", event->frame->number);
    if (puzzle && rt_pegs_follow(l->run, event->order))
        rt_json_pegs(out, ", \"pegs\": ", event->pegs, puzzle);
    else if (puzzle)
        rt_put(out, ", \"pegs\": null");
    if (event->action && event->action->fault)
        rt_json_string(out, ", \"illegal\": ", event->action->fault);
    if (!event->action && event->frame->result)
        rt_json_value(out, ", \"value\": ", event->frame->result);
    rt_put_char(out, '}');
    if (l->rows % PROGRESS_ROWS == 0)
        rt_progress(out, l->rows, l->total);
    return out->failed ? RT_STOP : RT_GO_ON;
}

void rt_write_moves_json(rt_out *out, const rt_trace *trace, const rt_options *options,
                         const rt_selection *selection)
{
    const rt_run *run = &trace->run;
    g_autoptr(GString) text = g_string_new(NULL);
    lister l = {out, run, text, 0, selection->action_count};
    rt_pegs start = rt_listing_start(trace, selection), end = rt_listing_end(trace, selection);
    rt_window parts[2];
    size_t count = rt_listing_parts(trace, options, selection, parts, &(rt_count){0});

    rt_json_count(out, "{\"total\": ", run->total.actions);
    if (run->puzzle) {
        rt_json_names(out, ",\n \"pegs\": ", run->puzzle->names, RT_PEG_COUNT);
        rt_json_pegs(out, ",\n \"start\": ", &start, run->puzzle);
    }
    rt_put(out, ",\n \"moves\": [");
    for (size_t i = 0; i < count; i++)
        rt_trace_walk(trace, (rt_window){parts[i].first, parts[i].last, true}, put_action, &l);
    rt_put(out, "]");
    if (run->puzzle)
        rt_json_pegs(out, ",\n \"final\": ", &end, run->puzzle);
    if (run->diagnosis)
        rt_json_string(out, ",\n \"diagnosis\": ", run->diagnosis);
    rt_put(out, "}\n");
}
