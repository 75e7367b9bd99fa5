/* Turns --frame, --at, --count and --ends into windows on a trace. */
#include "story/selection.h"

#include "base/count.h"
#include "trace/trace.h"

enum { MOST_LINES = 100000000 };

static bool select_scope(const rt_trace *trace, const rt_options *options, rt_selection *selection,
                         rt_error *error)
{
    *selection = (rt_selection){.size = trace->run.total, .depth = 1};
    if (options->frame > trace->run.total.frames)
        return rt_fail(
            error, "there is no frame %s: this run has %s frame%s; give --frame one of those",
            rt_count_text(options->frame).text, rt_count_grouped(trace->run.total.frames).text,
            rt_plural(trace->run.total.frames));
    if (options->frame) {
        rt_frame frame = rt_trace_frame_at(trace, rt_trace_find_frame(trace, options->frame));
        *selection =
            (rt_selection){.before = frame.before, .size = frame.size, .depth = frame.depth};
    }
    selection->scope.first = selection->before.events + 1;
    selection->scope.last = selection->before.events + selection->size.events;
    return true;
}

static bool at_is_outside(const rt_run *run, const rt_options *options,
                          const rt_selection *selection, rt_error *error)
{
    rt_count before = selection->before.actions, size = selection->size.actions;
    g_autofree char *scope = options->frame
                                 ? g_strdup_printf("frame %s", rt_count_text(options->frame).text)
                                 : g_strdup("this run");
    if (size == 0)
        return rt_fail(error, "there is no %s %s: %s has none; leave --at out", run->action_word,
                       rt_count_text(options->at).text, scope);
    return rt_fail(error, "there is no %s %s in %s; give --at 0, half, last or one from %s to %s",
                   run->action_word, rt_count_text(options->at).text, scope,
                   rt_count_text(before + 1).text, rt_count_text(before + size).text);
}

/* The order that --at names, or 0 for the start. */
static rt_count order_at(const rt_options *options, const rt_selection *selection)
{
    rt_count size = selection->size.actions;
    if (options->at_kind == RT_AT_NUMBER)
        return options->at;
    if (size == 0)
        return 0;
    return selection->before.actions + (options->at_kind == RT_AT_HALF ? (size + 1) / 2 : size);
}

bool rt_select(const rt_trace *trace, const rt_options *options, rt_selection *selection,
               rt_error *error)
{
    options = rt_options_or_defaults(options);
    if (!select_scope(trace, options, selection, error))
        return false;
    rt_count at = order_at(options, selection);
    rt_count before = selection->before.actions, last = before + selection->size.actions;
    if (at != 0 && (at <= before || at > last))
        return at_is_outside(&trace->run, options, selection, error);

    selection->ghosts =
        RT_GIVEN(options, GHOSTS) || (!trace->plugin && !RT_GIVEN(options, NO_GHOSTS));
    selection->moment = at ? rt_trace_find_action(trace, at) : selection->before.events;
    selection->first_action = at ? at : before + 1;
    selection->action_count = last + 1 - selection->first_action;
    selection->listing = selection->scope;
    if (at)
        selection->listing.first = selection->moment;
    if (RT_GIVEN(options, COUNT) && options->count < selection->action_count) {
        selection->action_count = options->count;
        selection->listing.last =
            rt_trace_find_action(trace, selection->first_action + options->count - 1);
        if (options->count == 0)
            selection->listing.last = selection->listing.first - 1;
    }
    /* A `last` of 0 would mean the end of the run. */
    if (selection->listing.last == 0)
        selection->listing = (rt_window){.first = 2, .last = 1};
    return true;
}

size_t rt_listing_parts(const rt_trace *trace, const rt_options *options,
                        const rt_selection *selection, rt_window parts[2], rt_count *left_out)
{
    rt_count ends = options->ends, first = selection->first_action;
    parts[0] = parts[1] = selection->listing;
    *left_out = 0;
    if (!ends || selection->action_count <= 2 * ends)
        return 1;
    *left_out = selection->action_count - 2 * ends;
    parts[0].last = rt_trace_find_action(trace, first + ends - 1);
    parts[1].first = rt_trace_find_action(trace, first + ends + *left_out);
    return 2;
}

bool rt_listing_fits(const rt_trace *trace, const rt_options *options,
                     const rt_selection *selection, rt_count lines, rt_error *error)
{
    if (lines <= MOST_LINES || RT_GIVEN(options, COUNT) || RT_GIVEN(options, ENDS))
        return true;
    return rt_fail(error,
                   "%s %ss are too many to list (the limit is 100 million lines); "
                   "pick some with --at and --count",
                   rt_count_grouped(selection->action_count).text, trace->run.action_word);
}
