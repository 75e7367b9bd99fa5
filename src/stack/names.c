/* A frame goes by the variables that tell it from the other frames of its function. */
#include "stack/names.h"

#include "base/text.h"
#include "story/story.h"

/* In columns. */
enum {
    VALUE_WIDTH = 20,
    SHORT_VALUE = 12,
    WIDEST_WITH_NAMES = 20,
    WIDEST_BRIEF = 8,
    WIDEST_NAME = 40
};

/* How well a variable tells frames apart. A box has those of the best kind that there is. */
typedef enum {
    CONSTANT,
    OUTER,  /* an outer variable that varies */
    SHARED, /* a long value that every call hands on, like the array of an in-place sort */
    OWN,
} usefulness;

typedef struct {
    const char *name;
    const rt_value *first;
    bool outer, varies, replaced, is_long;
} variable;

typedef struct {
    const rt_history *history;
    GHashTable *variables; /* a GArray of them for each function */
} survey;

static usefulness usefulness_of(const variable *v)
{
    return !v->varies ? CONSTANT : v->outer ? OUTER : v->is_long && !v->replaced ? SHARED : OWN;
}

static GArray *list_variables(const rt_frame *frame)
{
    GArray *variables = g_array_new(FALSE, FALSE, sizeof(variable));
    for (unsigned i = 0; i < frame->site->arity; i++) {
        variable v = {frame->site->names[i], .first = frame->args[i]};
        g_array_append_val(variables, v);
    }
    for (unsigned i = 0; i < frame->details->variable_count; i++) {
        const rt_variable *known = &frame->details->variables[i];
        variable v = {known->name, known->value, .outer = true};
        if (known->role == RT_OUTER)
            g_array_append_val(variables, v);
    }
    return variables;
}

static bool is_long(const rt_run *run, const rt_value *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    rt_say_value(text, run, value, VALUE_WIDTH);
    return rt_text_width(text->str) > SHORT_VALUE;
}

static void survey_frame(survey *s, const rt_history_frame *shown)
{
    const rt_frame *frame = &shown->frame;
    const rt_site *site = frame->site;
    if (!g_hash_table_contains(s->variables, site->function))
        g_hash_table_insert(s->variables, (void *)site->function, list_variables(frame));
    const GArray *variables = g_hash_table_lookup(s->variables, site->function);
    for (guint i = 0; i < variables->len; i++) {
        variable *v = &g_array_index(variables, variable, i);
        const rt_value *value = rt_frame_value_at_call(frame, v->name);
        const char *source = i < site->arity && site->sources ? site->sources[i] : NULL;
        v->varies |= value && rt_values_differ(value, v->first);
        v->replaced |= shown->level > 1 && g_strcmp0(source, v->name) != 0;
        v->is_long = v->is_long || (value && is_long(&s->history->trace->run, value));
    }
}

/* Where nothing varies, as in a single call, the arguments are all that there is to say. */
static void keep_most_useful(void *function, void *data, void *unused)
{
    (void)function, (void)unused;
    GArray *variables = data;
    usefulness best = CONSTANT;
    for (guint i = 0; i < variables->len; i++)
        best = MAX(best, usefulness_of(&g_array_index(variables, variable, i)));
    for (guint i = variables->len; i-- > 0;) {
        const variable *v = &g_array_index(variables, variable, i);
        if (usefulness_of(v) < best || (best == CONSTANT && v->outer))
            g_array_remove_index(variables, i);
    }
}

static char *name_of(const survey *s, const rt_frame *frame, bool with_names)
{
    const GArray *variables = g_hash_table_lookup(s->variables, frame->site->function);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < variables->len; i++) {
        const char *name = g_array_index(variables, variable, i).name;
        const rt_value *value = rt_frame_value_at_call(frame, name);
        if (!value)
            continue;
        g_string_append(text, text->len > 0 ? ", " : "");
        if (with_names)
            g_string_append_c(g_string_append(text, name), '=');
        rt_say_value(text, &s->history->trace->run, value, VALUE_WIDTH);
    }
    if (text->len == 0 || g_hash_table_size(s->variables) > 1) {
        g_string_append_c(g_string_prepend_c(text, '('), ')');
        g_string_prepend(text, frame->site->function->name);
    }
    return rt_text_clipped(text->str, WIDEST_NAME);
}

static GPtrArray *name_frames(const survey *s, bool with_names)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < s->history->frames->len; i++)
        g_ptr_array_add(names, name_of(s, &rt_history_frame_at(s->history, i)->frame, with_names));
    return names;
}

static size_t widest_of(const GPtrArray *texts)
{
    size_t widest = 0;
    for (guint i = 0; i < texts->len; i++)
        widest = MAX(widest, rt_text_width(texts->pdata[i]));
    return widest;
}

/* NULL if there are several functions, which each box then names. */
static char *join_variables(const survey *s)
{
    if (g_hash_table_size(s->variables) != 1)
        return NULL;
    const rt_function *function = rt_history_frame_at(s->history, 0)->frame.site->function;
    const GArray *variables = g_hash_table_lookup(s->variables, function);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < variables->len; i++)
        g_string_append(g_string_append(text, i > 0 ? ", " : ""),
                        g_array_index(variables, variable, i).name);
    return text->len > 0 ? rt_text_clipped(text->str, RT_VALUE_WIDTH) : NULL;
}

rt_stack_names rt_stack_names_for(const rt_history *history, bool brief)
{
    g_autoptr(GHashTable) variables =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    survey s = {history, variables};
    for (guint i = 0; i < history->frames->len; i++)
        survey_frame(&s, rt_history_frame_at(history, i));
    g_hash_table_foreach(variables, keep_most_useful, NULL);
    g_autoptr(GPtrArray) in_full = name_frames(&s, true);
    if (widest_of(in_full) <= (brief ? WIDEST_BRIEF : WIDEST_WITH_NAMES))
        return (rt_stack_names){g_steal_pointer(&in_full), NULL};
    return (rt_stack_names){name_frames(&s, false), join_variables(&s)};
}

void rt_stack_names_clear(rt_stack_names *names)
{
    g_ptr_array_unref(names->of_frames);
    g_free(names->variables);
}
