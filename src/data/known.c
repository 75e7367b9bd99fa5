/* Follows a variable from event to event. */
#include "data/known.h"

#include "data/panel.h"

/* In events. Most searches end within the first span. */
enum { SPAN_GROWTH = 16, LONGEST_SPAN = 4096 };

/* Whether the call got a value of its own, as from rest[1:], and not its caller's variable. */
static bool has_own_value(const rt_datum *datum, const rt_frame *frame)
{
    const rt_site *site = frame->site;
    for (unsigned i = 0; i < site->arity; i++)
        if (g_str_equal(site->names[i], datum->name))
            return !datum->changes && site->sources[i] &&
                   !g_str_equal(site->sources[i], datum->name);
    return false;
}

/* Such a value goes with its frame, and the caller's is back, with nothing changed in it. Frames
 * see different parts of a chain or a tree, so that is compared only with the frame's own. */
void rt_known_update(rt_known *known, const rt_event *event)
{
    const rt_frame *caller = event->frame->parent;
    rt_event resumed = {.kind = RT_CALL, .frame = caller};
    bool goes = event->kind == RT_RETURN && caller && has_own_value(known->datum, event->frame);
    const rt_value *value = rt_panel_value(known->datum, goes ? &resumed : event);
    if (value && known->datum->shape.links) {
        known->value = value;
        known->earlier =
            known->datum->changes ? rt_datum_at_call(known->datum, event->frame) : value;
    } else if (value && (goes || value != known->value)) {
        *known = (rt_known){known->datum, value, goes ? value : known->value};
    }
}

static rt_next take_event(const rt_event *event, void *known)
{
    rt_known_update(known, event);
    return RT_GO_ON;
}

/* Looking further back would change nothing. */
static bool is_complete(const rt_known *known)
{
    bool may_differ = known->datum->changes || known->datum->varies;
    return known->earlier || (known->value && !may_differ);
}

rt_known rt_known_at(const rt_trace *trace, const rt_datum *datum, rt_count index)
{
    rt_known known = {.datum = datum};
    rt_count first = index + 1;
    for (unsigned span = 1; span <= LONGEST_SPAN && first > 1 && !is_complete(&known);
         span *= SPAN_GROWTH) {
        first = index + 1 - MIN(span, index);
        known = (rt_known){.datum = datum};
        rt_trace_walk(trace, (rt_window){first, index, false}, take_event, &known);
    }
    return known;
}
