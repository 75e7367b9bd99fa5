/* The annotated trace: the story as an outline, one level a frame. */
#include "story/narration.h"

#include "base/count.h"
#include "story/code_listing.h"
#include "story/story.h"

enum { RUNAWAY_LEVELS = 8, LINES_A_FRAME = 6, LINES_AN_ACTION = 2, PROGRESS_EVENTS = 1 << 16 };

typedef struct {
    rt_document *document;
    const rt_trace *trace;
    const rt_selection *selection;
    unsigned levels;
    bool ghosts_in_full;
    rt_count start; /* the first event of the part being told */
    GString *text;
} narrator;

static unsigned level_of(const narrator *n, const rt_frame *frame)
{
    return frame->depth - n->selection->depth + 1;
}

static bool is_folded(const narrator *n, const rt_frame *frame)
{
    return level_of(n, frame) > n->levels;
}

static GString *fresh(narrator *n)
{
    return g_string_truncate(n->text, 0);
}

static void add(narrator *n, unsigned level, rt_item kind)
{
    rt_document_item(n->document, level, kind, n->text->str);
}

/* Takes over the text, and adds nothing if there is none. */
static void add_detail(narrator *n, const rt_frame *frame, const char *label, char *text)
{
    if (text && *text) {
        g_string_append(g_string_assign(n->text, label), text);
        add(n, level_of(n, frame), RT_ITEM_DETAIL);
    }
    g_free(text);
}

static void add_sentence(narrator *n, const rt_event *event, rt_item kind)
{
    g_autofree char *sentence = rt_tell_event(n->trace, event);
    rt_document_item(n->document, level_of(n, event->frame), kind, sentence);
}

/* A listing that starts in mid-run says first who is waiting. */
static void tell_stack(narrator *n, const rt_frame *top)
{
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    for (const rt_frame *frame = top; frame && frame->depth >= n->selection->depth;
         frame = frame->parent)
        if (!is_folded(n, frame))
            g_ptr_array_add(stack, (void *)frame);
    for (guint i = stack->len; i-- > 0;) {
        const rt_frame *frame = stack->pdata[i];
        g_string_printf(n->text,
                        "Frame %s is already on the stack: ", rt_count_text(frame->number).text);
        rt_say_bindings(n->text, &n->trace->run, frame);
        add(n, level_of(n, frame), RT_ITEM_OPEN);
    }
}

static void tell_fold(narrator *n, const rt_frame *frame)
{
    const rt_run *run = &n->trace->run;
    g_autofree char *inside = rt_tell_inside(n->trace, frame);
    rt_say_call(g_string_assign(n->text, "Folded: "), run, frame, RT_VALUE_WIDTH);
    g_string_append_printf(n->text, " is frame %s, with %s inside.",
                           rt_count_text(frame->number).text, inside);
    add(n, n->levels, RT_ITEM_PLAIN);
}

static void tell_call(narrator *n, const rt_event *event)
{
    const rt_frame *frame = event->frame;
    add_sentence(n, event, RT_ITEM_OPEN);
    add_detail(n, frame, "Turn:     ", rt_tell_variables(&n->trace->run, frame, RT_TURN, "="));
    add_detail(n, frame, "Passed:   ", rt_tell_origins(n->trace, frame));
    add_detail(n, frame, "Bindings: ", rt_tell_bindings(n->trace, frame));
    add_detail(n, frame, "Outer:    ", rt_tell_variables(&n->trace->run, frame, RT_OUTER, "="));
    add_detail(n, frame, "Goal:     ", rt_tell_goal(n->trace, frame));
    if (frame->ending == RT_OPEN)
        add_detail(n, frame,
                   "Ending:   ", g_strdup(frame->fault ? frame->fault : "never returned"));
}

static void tell_action(narrator *n, const rt_event *event)
{
    add_sentence(n, event, RT_ITEM_STRONG);
    const rt_plugin *plugin = n->trace->plugin;
    if (!plugin || !rt_position_is_known(&n->trace->run, event->order))
        return;
    g_string_printf(n->text, "  %s: ", plugin->position_word);
    rt_capitalise(n->text, strlen("  "));
    plugin->say_position(n->text, &n->trace->run, rt_event_position(event));
    add(n, level_of(n, event->frame), RT_ITEM_DETAIL);
}

static void tell_return(narrator *n, const rt_event *event)
{
    const rt_frame *frame = event->frame;
    add_detail(n, frame, "Locals:   ", rt_tell_variables(&n->trace->run, frame, RT_LOCAL, "="));
    rt_say_ending(fresh(n), &n->trace->run, frame);
    if (event->order)
        g_string_append(rt_say_ordinal(g_string_append(n->text, "; it is the "), event->order),
                        " to end");
    g_string_append_c(n->text, '.');
    add(n, level_of(n, frame), RT_ITEM_CLOSE);
    rt_say_resumption(fresh(n), &n->trace->run, frame);
    rt_capitalise(g_string_append_c(n->text, '.'), 0);
    add(n, level_of(n, frame) - 1, RT_ITEM_PLAIN);
}

static rt_next tell(const rt_event *event, void *data)
{
    static void (*const tellers[])(narrator *, const rt_event *) = {
        [RT_CALL] = tell_call, [RT_ACTION] = tell_action, [RT_RETURN] = tell_return};
    narrator *n = data;
    const rt_frame *frame = event->frame;
    bool brief = !frame->number && (!n->ghosts_in_full || is_folded(n, frame));
    bool first_sight =
        event->kind == RT_CALL || (event->kind == RT_RETURN && frame->before.events + 1 < n->start);
    if (event->index == n->start && event->kind != RT_CALL)
        tell_stack(n, frame);
    if (brief && event->kind == RT_CALL && level_of(n, frame) - 1 <= n->levels) {
        rt_say_ghost(fresh(n), &n->trace->run, frame);
        add(n, level_of(n, frame) - 1, RT_ITEM_DETAIL);
    } else if (!brief && !is_folded(n, frame)) {
        tellers[event->kind](n, event);
    } else if (!brief && first_sight && level_of(n, frame) - 1 == n->levels) {
        tell_fold(n, frame);
    }
    const rt_window *listing = &n->selection->listing;
    if (event->index % PROGRESS_EVENTS == 0)
        rt_progress(n->document->out, event->index - listing->first,
                    listing->last - listing->first);
    return n->document->out->failed ? RT_STOP : is_folded(n, frame) ? RT_SKIP : RT_GO_ON;
}

/* Counts the lines of a folded trace without making them: frames of one shape make equally many. */
typedef struct {
    const narrator *narrator;
    rt_count lines, by_shape[RT_SHAPES], at_call[RT_SHAPES];
} estimate;

static rt_next count_lines(const rt_event *event, void *data)
{
    estimate *e = data;
    unsigned shape = event->frame->shape;
    bool folded = is_folded(e->narrator, event->frame);
    if (event->kind == RT_CALL) {
        rt_count known = e->by_shape[shape];
        e->at_call[shape] = e->lines + 1;
        e->lines += known ? known : folded || !event->frame->number ? 1 : LINES_A_FRAME;
        return known || folded ? RT_SKIP : RT_GO_ON;
    }
    if (event->kind == RT_ACTION)
        e->lines += LINES_AN_ACTION;
    else if (shape && e->at_call[shape])
        e->by_shape[shape] = e->lines + 1 - e->at_call[shape];
    return RT_GO_ON;
}

static void introduce(rt_document *document, const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    g_autofree char *heading = rt_tell_heading(trace);
    rt_document_heading(document, 1, heading);
    rt_document_code(document, trace);
    rt_document_paragraph(
        document,
        "Every call is a frame with values of its own. Frames are numbered in the order of "
        "calling, and %ss in the order in which they happen. A return ends only its own "
        "frame: the caller goes on from where it waited.",
        run->action_word);
}

static void show_position(rt_document *document, const rt_trace *trace, rt_count index,
                          bool is_first)
{
    g_autofree char *position = trace->plugin ? rt_tell_position(trace, index, is_first) : NULL;
    if (position)
        rt_document_paragraph(document, "%s", position);
}

static unsigned levels_for(const rt_trace *trace, const rt_options *options)
{
    if (options->depth)
        return options->depth;
    return rt_trace_ran_away(trace) && !RT_GIVEN(options, AT) ? RUNAWAY_LEVELS : RT_ALL_LEVELS;
}

bool rt_narrate(rt_document *document, const rt_trace *trace, const rt_options *options,
                const rt_selection *selection, rt_error *error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    narrator n = {document, trace, selection, levels_for(trace, options), RT_GIVEN(options, GHOSTS),
                  0,        text};
    g_autofree estimate *e = g_new0(estimate, 1);
    e->narrator = &n;
    rt_trace_walk(trace, selection->listing, count_lines, e);
    if (!rt_listing_fits(trace, options, selection, e->lines, error))
        return false;

    rt_window parts[2];
    rt_count left_out = 0;
    size_t count = rt_listing_parts(trace, options, selection, parts, &left_out);
    introduce(document, trace);
    show_position(document, trace, MAX(selection->moment, selection->scope.first) - 1, true);
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            rt_document_paragraph(document, "… %s %s%s are left out here …",
                                  rt_count_grouped(left_out).text, trace->run.action_word,
                                  rt_plural(left_out));
        n.start = parts[i].first;
        rt_trace_walk(trace, parts[i], tell, &n);
    }
    if (selection->listing.last == trace->run.total.events)
        show_position(document, trace, selection->listing.last, false);
    if (trace->run.diagnosis)
        rt_document_paragraph(document, "%s", trace->run.diagnosis);
    return true;
}
