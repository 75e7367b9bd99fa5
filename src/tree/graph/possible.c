/* Whether a trace has what the options ask to see. */
#include "tree/graph/graph.h"

#include "base/text.h"

/* A built-in subject may have 2^64 frames, but has shown all its variables long before. */
enum { MOST_EVENTS_SEARCHED = 10000000, MOST_SEARCHED_IN_PUZZLE = 1000 };

typedef struct {
    rt_suggestion suggestion;
    GHashTable *offered;
    bool found;
} search;

static void offer(search *s, const char *name)
{
    if (!g_hash_table_add(s->offered, (void *)name))
        return;
    s->found |= g_str_equal(name, s->suggestion.typed);
    rt_suggest(&s->suggestion, "", name);
}

static rt_next offer_names(const rt_event *event, void *data)
{
    search *s = data;
    const rt_frame *frame = event->frame;
    for (unsigned i = 0; event->kind == RT_CALL && i < frame->site->arity; i++)
        offer(s, frame->site->names[i]);
    for (unsigned i = 0; event->kind == RT_CALL && i < frame->details->variable_count; i++)
        if (frame->details->variables[i].role != RT_TURN)
            offer(s, frame->details->variables[i].name);
    return s->found ? RT_STOP : RT_GO_ON;
}

static bool has_variables(const rt_trace *trace, const char *option, GStrv names, rt_error *error)
{
    rt_window window = {.last = trace->plugin ? MOST_SEARCHED_IN_PUZZLE : MOST_EVENTS_SEARCHED};
    for (char **name = names; name && *name; name++) {
        g_autoptr(GHashTable) offered = g_hash_table_new(NULL, NULL);
        search s = {{.typed = *name}, offered, false};
        rt_trace_walk(trace, window, offer_names, &s);
        if (!s.found)
            return rt_fail(error,
                           "--%s: no frame of %s has a parameter, a local or an outer variable "
                           "called \"%s\"%s",
                           option, trace->run.subject, rt_text_excerpt(*name).text,
                           s.suggestion.advice);
    }
    return true;
}

bool rt_graph_is_possible(const rt_trace *trace, const rt_options *options, rt_error *error)
{
    if (options->label == RT_LABEL_CODE && trace->run.code_lines == 0)
        return rt_fail(error, "this trace holds no source code to show; choose another --label");
    if (RT_GIVEN(options, COLOUR) && options->colour == RT_BY_PIECE && !trace->plugin)
        return rt_fail(error, "%s moves no disks; choose another --colour", trace->run.subject);
    if (options->label == RT_LABEL_CODE && RT_GIVEN(options, COLOUR))
        return rt_fail(error, "--label code has colours of its own; leave --colour out");
    for (char **name = options->shown; name && *name && options->hidden; name++)
        if (g_strv_contains((const char *const *)options->hidden, *name))
            return rt_fail(error, "--show and --hide both name %s; leave it out of one",
                           rt_text_excerpt(*name).text);
    return has_variables(trace, "show", options->shown, error) &&
           has_variables(trace, "hide", options->hidden, error);
}
