/* A run's actions as one JSON object. */
#include "format/listings.h"

#include "format/json.h"
#include "story/action_table.h"
#include "story/story.h"

enum { PROGRESS_ROWS = 1 << 18 };

typedef struct {
    rt_out *out;
    const rt_run *run;
    GString *text;
    char *position_key; /* with what comes before it in a row */
    rt_count rows, total;
} lister;

/* `position` may be NULL. */
static void put_position(const lister *l, const char *before, const rt_position *position)
{
    rt_put(l->out, before);
    if (position)
        rt_plugin_of(l->run)->json_position(l->out, l->run, position);
    else
        rt_put(l->out, "null");
}

static rt_next put_action(const rt_event *event, void *data)
{
    lister *l = data;
    rt_out *out = l->out;
    const rt_plugin *plugin = rt_plugin_of(l->run);
    rt_json_count(out, l->rows++ > 0 ? ",\n  {\"move\": " : "\n  {\"move\": ", event->order);
    if (plugin) {
        plugin->json_move(out, l->run, event->action);
    } else {
        rt_say_ordered(g_string_truncate(l->text, 0), l->run, event);
        rt_json_string(out, ", \"text\": ", l->text->str);
    }
    rt_json_count(out, ", \"frame\": ", event->frame->number);
    if (plugin)
        put_position(l, l->position_key,
                     rt_position_is_known(l->run, event->order) ? rt_event_position(event) : NULL);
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
    const rt_plugin *plugin = trace->plugin;
    g_autofree char *key = g_strdup_printf(", \"%s\": ", plugin ? plugin->position_word : "");
    lister l = {out, run, text, key, 0, selection->action_count};
    rt_position start = rt_position_at(trace, rt_listing_start(trace, selection));
    rt_position end = rt_position_at(trace, rt_listing_end(trace, selection));
    rt_window parts[2];
    size_t count = rt_listing_parts(trace, options, selection, parts, &(rt_count){0});

    rt_json_count(out, "{\"total\": ", run->total.actions);
    if (plugin) {
        rt_json_string(out, ",\n ", plugin->position_word);
        rt_put(out, ": ");
        plugin->json_columns(out, run);
        put_position(&l, ",\n \"start\": ", &start);
    }
    rt_put(out, ",\n \"moves\": [");
    for (size_t i = 0; i < count; i++)
        rt_trace_walk(trace, (rt_window){parts[i].first, parts[i].last, true}, put_action, &l);
    rt_put(out, "]");
    if (plugin)
        put_position(&l, ",\n \"final\": ", &end);
    if (run->diagnosis)
        rt_json_string(out, ",\n \"diagnosis\": ", run->diagnosis);
    rt_put(out, "}\n");
}
