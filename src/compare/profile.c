/* What a comparison counts in one run, beyond its totals. */
#include "compare/profile.h"

enum { MOST_STEPS = 7 }; /* that are listed of the first frame, in one cell of a table */

typedef struct {
    unsigned calls;
    bool acted;   /* since its last call */
    bool skipped; /* since a frame of its shape has been counted */
} open_frame;

typedef struct {
    rt_profile profile;
    const rt_comparison_plugin *puzzle; /* or NULL */
    open_frame *stack;                  /* by depth */
    unsigned depth;
    bool known[RT_SHAPES];
    rt_move_counts *by_shape; /* while a shape is open, the counts before it; then its own */
} profiler;

static void add_counts(rt_move_counts *sum, const rt_move_counts *more)
{
    for (unsigned piece = 0; piece <= RT_MOST_PIECES; piece++)
        sum->by_piece[piece] += more->by_piece[piece];
    sum->forbidden += more->forbidden;
}

static void keep_difference(rt_move_counts *earlier, const rt_move_counts *now)
{
    for (unsigned piece = 0; piece <= RT_MOST_PIECES; piece++)
        earlier->by_piece[piece] = now->by_piece[piece] - earlier->by_piece[piece];
    earlier->forbidden = now->forbidden - earlier->forbidden;
}

static rt_next enter(profiler *p, const rt_frame *frame)
{
    open_frame *caller = &p->stack[frame->depth - 1];
    p->profile.places[caller->calls > 0 ? RT_BETWEEN_CALLS : RT_BEFORE_CALLS] |= caller->acted;
    *caller = (open_frame){.calls = caller->calls + 1};
    p->stack[frame->depth] = (open_frame){.skipped = p->known[frame->shape]};
    if (p->known[frame->shape]) {
        add_counts(&p->profile.moves, &p->by_shape[frame->shape]);
        return RT_SKIP;
    }
    if (frame->shape)
        p->by_shape[frame->shape] = p->profile.moves;
    return RT_GO_ON;
}

static void count_calls(rt_profile *profile, const open_frame *open)
{
    profile->places[open->calls > 0 ? RT_AFTER_CALLS : RT_WITHOUT_CALLS] |= open->acted;
    profile->some_call_nothing |= open->calls == 0;
    profile->most_calls = MAX(profile->most_calls, open->calls);
    if (open->calls > 0 && (!profile->fewest_calls || open->calls < profile->fewest_calls))
        profile->fewest_calls = open->calls;
}

static void leave(profiler *p, const rt_frame *frame)
{
    const open_frame *open = &p->stack[frame->depth];
    if (open->skipped || !frame->number)
        return;
    count_calls(&p->profile, open);
    if (frame->shape) {
        keep_difference(&p->by_shape[frame->shape], &p->profile.moves);
        p->known[frame->shape] = true;
    }
}

static rt_next count_event(const rt_event *event, void *data)
{
    profiler *p = data;
    p->depth = event->frame->depth - (event->kind == RT_RETURN);
    if (event->kind == RT_CALL)
        return enter(p, event->frame);
    p->stack[event->frame->depth].acted |= event->order != 0;
    if (event->kind == RT_RETURN) {
        leave(p, event->frame);
    } else if (p->puzzle) {
        p->profile.moves.by_piece[p->puzzle->piece_moved(event->action)]++;
        p->profile.moves.forbidden += p->puzzle->breaks_strict_rule(event->action);
    }
    return RT_GO_ON;
}

rt_profile rt_profile_of(const rt_trace *trace)
{
    /* The stack has room for the top level, and for a ghost below the deepest frame. */
    g_autofree open_frame *stack = g_new0(open_frame, trace->run.depth + 2);
    g_autofree rt_move_counts *by_shape = g_new0(rt_move_counts, RT_SHAPES);
    profiler p = {.puzzle = rt_comparison_plugin_of(trace), .stack = stack, .by_shape = by_shape};
    rt_trace_walk(trace, (rt_window){0}, count_event, &p);
    for (; p.depth > 0; p.depth--) /* the frames that never returned */
        count_calls(&p.profile, &stack[p.depth]);
    return p.profile;
}

void rt_say_calls_per_frame(GString *text, const rt_profile *profile)
{
    unsigned fewest = profile->fewest_calls, most = profile->most_calls;
    if (fewest < most)
        g_string_append_printf(text, "%u to %u", profile->some_call_nothing ? 0 : fewest, most);
    else
        g_string_append_printf(text, "%s%u", profile->some_call_nothing && most ? "0 or " : "",
                               most);
}

const char *rt_place_word(rt_place place)
{
    static const char *const words[] = {"before", "between", "after", "without"};
    return words[place];
}

void rt_say_places(GString *text, const rt_profile *profile)
{
    unsigned count = 0, said = 0;
    for (rt_place place = RT_BEFORE_CALLS; place <= RT_AFTER_CALLS; place++)
        count += profile->places[place];
    if (count == 0)
        g_string_append(text, profile->places[RT_WITHOUT_CALLS] ? "in frames that make no call"
                                                                : "never");
    for (rt_place place = RT_BEFORE_CALLS; place <= RT_AFTER_CALLS; place++) {
        if (!profile->places[place])
            continue;
        g_string_append(text, rt_place_word(place));
        said++;
        g_string_append(text, said == count ? " the calls" : said + 1 == count ? " and " : ", ");
    }
}

typedef struct {
    GString *text;
    const char *action_word;
    unsigned steps;
} step_list;

static rt_next say_step(const rt_event *event, void *data)
{
    step_list *s = data;
    bool own = event->frame->depth == 1, calls = !own && event->kind == RT_CALL;
    if (calls || (own && event->order)) {
        g_string_append(s->text, s->steps++ > 0 ? ", " : "");
        g_string_append(s->text, s->steps > MOST_STEPS ? "…" : calls ? "call" : s->action_word);
    }
    if (s->steps > MOST_STEPS || (own && event->kind == RT_RETURN))
        return RT_STOP;
    return own ? RT_GO_ON : RT_SKIP;
}

void rt_say_first_steps(GString *text, const rt_trace *trace)
{
    step_list s = {text, trace->run.action_word, 0};
    rt_trace_walk(trace, (rt_window){.first = rt_trace_find_frame(trace, 1)}, say_step, &s);
    if (s.steps == 0)
        g_string_append(text, "nothing");
}
