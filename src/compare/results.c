/* Pairs the top-level calls of two runs, and compares what they return and leave changed. */
#include "compare/results.h"

#include "story/story.h"

#include <string.h>

/* The search for a cause only adds a hint, so it looks at no more returns than this. */
enum { MOST_SEARCHED = 50000 };

/* Finding a place in a recording may take a pass over it, so calls are read in batches. */
enum { BATCH = 1 << 14 };

static rt_next keep_root(const rt_event *event, void *roots)
{
    if (event->kind != RT_CALL)
        return RT_GO_ON;
    g_array_append_val(roots, *event->frame);
    return ((GArray *)roots)->len < BATCH ? RT_SKIP : RT_STOP;
}

/* Replaces a batch of top-level calls with the next. */
static void read_roots(const rt_trace *trace, GArray *roots)
{
    rt_count done = roots->len ? rt_frame_end(&g_array_index(roots, rt_frame, roots->len - 1)) : 0;
    g_array_set_size(roots, 0);
    if (done < trace->run.total.events)
        rt_trace_walk(trace, (rt_window){.first = done + 1}, keep_root, roots);
}

static void note(rt_result *strongest, rt_result found)
{
    if (found.agreement > strongest->agreement)
        *strongest = found;
}

static rt_result returned_by(const rt_frame *left, const rt_frame *right)
{
    rt_agreement agreement = left->ending == RT_OPEN || right->ending == RT_OPEN ? RT_MAY_AGREE
                             : left->ending != right->ending
                                 ? RT_DISAGREE
                                 : rt_compare_values(left->result, right->result);
    return (rt_result){agreement, {*left, *right}, .values = {left->result, right->result}};
}

/* Arguments of different names are one if they have the same place, and start with equal values. */
const char *rt_counterpart(const rt_frame *frame, const char *name, const rt_frame *other)
{
    if (rt_frame_value_at_call(other, name))
        return name;
    for (unsigned i = 0; i < MIN(frame->site->arity, other->site->arity); i++)
        if (strcmp(frame->site->names[i], name) == 0 &&
            rt_compare_values(frame->args[i], other->args[i]) != RT_DISAGREE)
            return other->site->names[i];
    return NULL;
}

static const rt_value *value_at_return(const rt_frame *frame, const char *name)
{
    const rt_value *after = rt_frame_variable(frame, RT_AFTER, name);
    return after ? after : rt_frame_value_at_call(frame, name);
}

static void note_changes(rt_result *strongest, const rt_frame *const frames[RT_SIDES], size_t side)
{
    const rt_details *details = frames[side]->details;
    for (unsigned i = 0; i < details->variable_count; i++) {
        const rt_variable *own = &details->variables[i];
        const char *name =
            own->role == RT_AFTER ? rt_counterpart(frames[side], own->name, frames[!side]) : NULL;
        if (!name)
            continue;
        rt_result found = {.frames = {*frames[0], *frames[1]}};
        found.names[side] = own->name;
        found.names[!side] = name;
        found.values[side] = own->value;
        found.values[!side] = value_at_return(frames[!side], name);
        found.agreement = rt_compare_values(found.values[0], found.values[1]);
        note(strongest, found);
    }
}

static void compare_calls(rt_results *results, const rt_frame *left, const rt_frame *right)
{
    note(&results->returned, returned_by(left, right));
    for (size_t side = 0; side < RT_SIDES; side++)
        if (left->ending == RT_RETURNED && right->ending == RT_RETURNED)
            note_changes(&results->changed, (const rt_frame *[]){left, right}, side);
}

typedef struct {
    GHashTable *returns; /* the right run's first frame for each call */
    bool by_name;        /* whether a call's function matters, as well as its arguments */
    unsigned searched;
    rt_result cause;
} searcher;

/* NULL unless the event is a return, of a call whose arguments are known in full. */
static char *key_of(searcher *s, const rt_event *event)
{
    const rt_frame *frame = event->frame;
    if (event->kind != RT_RETURN || !rt_values_are_whole(frame->args, frame->site->arity))
        return NULL;
    GString *key = g_string_new(s->by_name ? frame->site->function->name : "");
    for (unsigned i = 0; i < frame->site->arity; i++)
        rt_say_value(g_string_append_c(key, '\n'), event->run, frame->args[i], G_MAXUSHORT);
    return g_string_free(key, FALSE);
}

static rt_next go_on(searcher *s, const rt_event *event)
{
    s->searched += event->kind == RT_RETURN;
    return s->searched < MOST_SEARCHED && !s->cause.agreement ? RT_GO_ON : RT_STOP;
}

static rt_next keep_return(const rt_event *event, void *data)
{
    searcher *s = data;
    g_autofree char *key = key_of(s, event);
    if (key && !g_hash_table_contains(s->returns, key))
        g_hash_table_insert(s->returns, g_steal_pointer(&key),
                            g_memdup2(event->frame, sizeof *event->frame));
    return go_on(s, event);
}

static rt_next check_return(const rt_event *event, void *data)
{
    searcher *s = data;
    g_autofree char *key = key_of(s, event);
    const rt_frame *other = key ? g_hash_table_lookup(s->returns, key) : NULL;
    if (other && event->frame->depth > 1 && other->depth > 1) {
        rt_result found = returned_by(event->frame, other);
        s->cause = found.agreement == RT_DISAGREE ? found : s->cause;
        g_hash_table_remove(s->returns, key); /* a later one may see other outer variables */
    }
    return go_on(s, event);
}

static rt_result find_cause(const rt_trace *left, const rt_trace *right)
{
    g_autoptr(GHashTable) returns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    searcher s = {returns, left->run.function_count > 1 || right->run.function_count > 1, 0, {0}};
    rt_trace_walk(right, (rt_window){0}, keep_return, &s);
    s.searched = 0;
    rt_trace_walk(left, (rt_window){0}, check_return, &s);
    return s.cause;
}

rt_results rt_results_of(const rt_trace *left, const rt_trace *right)
{
    rt_results results = {0};
    g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(rt_frame)),
                      theirs = g_array_new(FALSE, FALSE, sizeof(rt_frame));
    do {
        read_roots(left, ours);
        read_roots(right, theirs);
        for (guint i = 0; i < MIN(ours->len, theirs->len); i++)
            compare_calls(&results, &g_array_index(ours, rt_frame, i),
                          &g_array_index(theirs, rt_frame, i));
    } while (ours->len == BATCH && theirs->len == BATCH);

    rt_result *const all[] = {&results.returned, &results.changed};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i]->agreement == RT_AGREE && left->run.roots != right->run.roots)
            all[i]->agreement = RT_MAY_AGREE;
    if (results.returned.agreement == RT_DISAGREE)
        results.cause = find_cause(left, right);
    return results;
}
