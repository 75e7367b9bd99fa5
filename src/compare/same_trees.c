/* Whether two trees have one shape, and whether several functions are cases of one. */
#include "compare/sameness.h"

/* Gives every forest a number, the same for the same forest. The empty one is 0, and any other is
 * known by two numbers: the forest without its last tree, and that tree's children. */
typedef struct {
    GHashTable *numbers;
    unsigned *forests; /* by depth: the children so far of the open frame */
    unsigned depth;
    unsigned by_shape[RT_SHAPES];
    bool known[RT_SHAPES];
} numberer;

static unsigned joined(GHashTable *numbers, unsigned forest, unsigned children)
{
    guint64 key = (guint64)forest << 32 | children;
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &key));
    if (number == 0) {
        number = g_hash_table_size(numbers) + 1;
        g_hash_table_insert(numbers, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(number));
    }
    return number;
}

/* Fibonacci hashing, since GLib's own hash of 64 bits gives (a, b) and (b, a) the same place. */
static guint hash_key(const void *key)
{
    return (guint)(*(const guint64 *)key * 0x9E3779B97F4A7C15U >> 32);
}

static rt_next number_event(const rt_event *event, void *data)
{
    numberer *n = data;
    const rt_frame *frame = event->frame;
    unsigned *children = &n->forests[frame->depth];
    n->depth = frame->depth - (event->kind == RT_RETURN);
    if (event->kind == RT_CALL) {
        *children = n->known[frame->shape] ? n->by_shape[frame->shape] : 0;
        return n->known[frame->shape] ? RT_SKIP : RT_GO_ON;
    }
    if (event->kind == RT_RETURN && frame->number) {
        n->by_shape[frame->shape] = *children;
        n->known[frame->shape] = frame->shape != 0;
        children[-1] = joined(n->numbers, children[-1], *children);
    }
    return RT_GO_ON;
}

static unsigned number_of(const rt_trace *trace, GHashTable *numbers)
{
    g_autofree unsigned *forests = g_new0(unsigned, trace->run.depth + 2);
    numberer n = {.numbers = numbers, .forests = forests};
    rt_trace_walk(trace, (rt_window){0}, number_event, &n);
    for (; n.depth > 0; n.depth--) /* the frames that never returned */
        forests[n.depth - 1] = joined(numbers, forests[n.depth - 1], forests[n.depth]);
    return forests[0];
}

bool rt_have_same_shape(const rt_trace *left, const rt_trace *right)
{
    if (left->run.total.frames != right->run.total.frames || left->run.depth != right->run.depth)
        return false;
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
    return number_of(left, numbers) == number_of(right, numbers);
}

/* Tests whether one parameter of the single function tells which of the many is called. */
typedef struct {
    GPtrArray *functions; /* of the run that has many, by frame from 0 */
    unsigned parameter;
    const rt_function *into;
    GHashTable *cases; /* by function */
    GHashTable *values;
    bool holds;
} fold_attempt;

static rt_next keep_function(const rt_event *event, void *functions)
{
    if (event->kind == RT_CALL && event->frame->number)
        g_ptr_array_add(functions, (void *)event->frame->site->function);
    return RT_GO_ON;
}

static rt_next fold_frame(const rt_event *event, void *data)
{
    fold_attempt *f = data;
    const rt_frame *frame = event->frame;
    if (event->kind != RT_CALL || !frame->number)
        return RT_GO_ON;
    const rt_site *site = frame->site;
    f->into = f->into ? f->into : site->function;
    f->holds = site->function == f->into && f->parameter < site->arity;
    if (!f->holds)
        return RT_STOP;
    rt_case met = {f->functions->pdata[(size_t)frame->number - 1], f->into,
                   site->names[f->parameter], frame->args[f->parameter]};
    const rt_case *known = g_hash_table_lookup(f->cases, met.function);
    f->holds = known ? known->value == met.value : g_hash_table_add(f->values, (void *)met.value);
    if (!known)
        g_hash_table_insert(f->cases, (void *)met.function, g_memdup2(&met, sizeof met));
    return f->holds ? RT_GO_ON : RT_STOP;
}

static GArray *fold_by(const rt_run *many, GPtrArray *functions, const rt_trace *one,
                       unsigned parameter)
{
    g_autoptr(GHashTable) cases = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
    fold_attempt f = {
        .functions = functions, .parameter = parameter, .cases = cases, .values = values};
    rt_trace_walk(one, (rt_window){0}, fold_frame, &f);
    if (!f.holds || g_hash_table_size(cases) < 2)
        return NULL;
    GArray *listed = g_array_new(FALSE, FALSE, sizeof(rt_case));
    for (unsigned i = 0; i < many->function_count; i++)
        if (g_hash_table_contains(cases, many->functions[i]))
            g_array_append_vals(listed, g_hash_table_lookup(cases, many->functions[i]), 1);
    return listed;
}

GArray *rt_fold_functions(const rt_trace *many, const rt_trace *one)
{
    /* Only recordings and small runs have several functions, so these can be walked whole. */
    if (many->run.function_count < 2)
        return NULL;
    g_autoptr(GPtrArray) functions = g_ptr_array_new();
    rt_trace_walk(many, (rt_window){0}, keep_function, functions);
    const rt_site *first_call = rt_trace_frame_at(one, 1).site;
    unsigned arity = first_call ? first_call->arity : 0;
    GArray *cases = NULL;
    for (unsigned parameter = 0; parameter < arity && !cases; parameter++)
        cases = fold_by(&many->run, functions, one, parameter);
    return cases;
}
