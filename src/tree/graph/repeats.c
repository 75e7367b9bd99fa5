/* Colour by repeats: equal calls share a colour, and all but the first are dashed. */
#include "tree/graph/graph.h"

#include "story/story.h"

/* The first of some equal calls. */
typedef struct {
    rt_count event, frames;
    const rt_value *result;
    bool is_repeated; /* in a box */
    unsigned colour;  /* from 1, once it has one */
} first_call;

typedef struct {
    const rt_graph *graph;
    GHashTable *firsts; /* by key */
} finder;

/* A memo, a counter or an indent is no part of what a call is asked. The legend says so. */
static bool is_set_aside(const rt_datum *datum)
{
    return datum &&
           (datum->showing == RT_SHOWN_BY_CHANGES || datum->showing == RT_SHOWN_ON_REQUEST ||
            (datum->showing == RT_NOT_SHOWN && datum->changes));
}

static bool add_to_key(GPtrArray *key, const rt_survey *survey, const char *name,
                       const rt_value *value)
{
    const rt_datum *datum = rt_survey_find(survey, name);
    if (is_set_aside(datum) || (datum && datum->showing == RT_SHOWN_ONCE && value == datum->first))
        return true;
    g_ptr_array_add(key, (void *)name);
    g_ptr_array_add(key, (void *)value);
    return !value->partial;
}

/* The function and all that it is given, but for memos and counters. NULL if some of that was not
 * recorded, since the call is then not known to equal another. */
static GBytes *key_of(const rt_survey *survey, const rt_frame *frame)
{
    g_autoptr(GPtrArray) key = g_ptr_array_new();
    g_ptr_array_add(key, (void *)frame->site->function);
    bool known = true;
    for (unsigned i = 0; i < frame->site->arity; i++)
        known &= add_to_key(key, survey, frame->site->names[i], frame->args[i]);
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *v = &frame->details->variables[i];
        if (v->role == RT_OUTER && !rt_plugin_of(survey->run))
            known &= add_to_key(key, survey, v->name, v->value);
    }
    return known ? g_bytes_new(key->pdata, key->len * sizeof(void *)) : NULL;
}

/* A repeat that does as the first call did holds no new call, so folds of any size cost little. */
static rt_next note_call(const rt_event *event, void *data)
{
    const finder *f = data;
    const rt_frame *frame = event->frame;
    g_autoptr(GBytes) key = event->kind == RT_CALL ? key_of(f->graph->survey, frame) : NULL;
    const first_call *first = key ? g_hash_table_lookup(f->firsts, key) : NULL;
    if (key && !first) {
        first_call call = {event->index, frame->size.frames, frame->result, false, 0};
        g_hash_table_insert(f->firsts, g_steal_pointer(&key), g_memdup2(&call, sizeof call));
    }
    return first && first->frames == frame->size.frames && first->result == frame->result
               ? RT_SKIP
               : RT_GO_ON;
}

static first_call *first_of(const finder *f, const rt_node *node)
{
    g_autoptr(GBytes) key =
        node->kind == RT_NODE_FRAME ? key_of(f->graph->survey, &node->frame) : NULL;
    return key ? g_hash_table_lookup(f->firsts, key) : NULL;
}

static rt_count mark_repeats(const finder *f)
{
    rt_count repeats = 0;
    for (size_t i = 1; i < f->graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(f->graph, i);
        first_call *first = first_of(f, node);
        node->repeats = first && first->event <= node->frame.before.events;
        if (node->repeats || (first && node->runs > 1))
            first->is_repeated = true;
        repeats += node->repeats;
    }
    return repeats;
}

/* Grey is left out, since it would hardly differ from the calls that are made once. */
static rt_box_paint paint_of(unsigned colour, bool repeats)
{
    return (rt_box_paint){.fill = rt_nth_ink(RT_INK_EXIT, 1 + (colour - 1) % (RT_EXIT_INKS - 1)),
                          .glow = RT_INK_GLOW,
                          .dashed = repeats,
                          .mark = repeats ? 'r' : 0};
}

static void explain(rt_graph *graph, unsigned colours, rt_count repeats)
{
    if (colours > 0)
        rt_graph_add_meaning(graph, paint_of(1, false), "",
                             colours < RT_EXIT_INKS
                                 ? "one colour: equal calls"
                                 : "equal calls have one colour, which others may have too");
    g_autoptr(GString) words = g_string_new("made before");
    const char *before = ", but for ";
    for (size_t i = 0; i < graph->survey->data->len; i++) {
        if (!is_set_aside(rt_survey_datum(graph->survey, i)))
            continue;
        g_string_append(g_string_append(words, before), rt_survey_datum(graph->survey, i)->name);
        before = " and ";
    }
    g_string_append_printf(words, ": %s of %s calls%s", rt_count_grouped(repeats).text,
                           rt_count_grouped(graph->frames).text, graph->has_folds ? " shown" : "");
    if (!graph->request.unique)
        rt_graph_add_meaning(graph,
                             (rt_box_paint){RT_INK_PAPER, RT_INK_GLOW, .dashed = true, .mark = 'r'},
                             "", words->str);
}

void rt_graph_paint_repeats(rt_graph *graph)
{
    g_autoptr(GHashTable) firsts =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    finder f = {graph, firsts};
    rt_trace_walk(graph->trace, graph->request.scope, note_call, &f);
    rt_count repeats = mark_repeats(&f);
    unsigned colours = 0;
    for (size_t i = 1; i < graph->nodes->len; i++) {
        rt_node *node = rt_graph_node(graph, i);
        first_call *first = first_of(&f, node);
        if (!first || !first->is_repeated)
            continue;
        first->colour = first->colour ? first->colour : ++colours;
        node->paint = paint_of(first->colour, node->repeats);
    }
    explain(graph, colours, repeats);
}
