/* What a call left changed, by the smallest parts that hold the change: "a[0..1] as [27, 38]". */
#include "story/story.h"

#include "base/language.h"

enum { MOST_CHANGES = 3, SHORT_LIST = 4, LONGEST_PATH = 60 };

typedef struct {
    const rt_run *run;
    const rt_frame *frame; /* or NULL */
    const char *joint;     /* between a part and its value */
    GString *path;         /* of the part that is being compared */
    GPtrArray *phrases;    /* one more than will be told, at most */
} finder;

static void find(finder *f, const rt_value *before, const rt_value *after);

static bool has_enough(const finder *f)
{
    return f->phrases->len > MOST_CHANGES;
}

static void add(finder *f, const rt_value *value)
{
    GString *phrase = g_string_append(g_string_new(f->path->str), f->joint);
    rt_say_value(phrase, f->run, value, RT_VALUE_WIDTH);
    g_ptr_array_add(f->phrases, g_string_free(phrase, FALSE));
}

static void find_in_item(finder *f, rt_items before, rt_items after, unsigned i)
{
    size_t length = f->path->len;
    g_string_append_printf(f->path, "[%u]", i);
    find(f, i < before.count ? before.at[i] : NULL, after.at[i]);
    g_string_truncate(f->path, length);
}

static bool item_stayed(rt_items before, rt_items after, unsigned i)
{
    return rt_is_left_out(after.at[i]) ||
           (i < before.count && !rt_values_differ(before.at[i], after.at[i]));
}

/* Each of these fails if the change is best told of the whole. */
static bool find_in_list(finder *f, rt_items before, rt_items after)
{
    unsigned first = 0, end = after.count;
    while (first < end && item_stayed(before, after, first))
        first++;
    while (end > first && item_stayed(before, after, end - 1))
        end--;
    bool grew = after.count > before.count;
    if (first == end || after.count < before.count || (grew && after.count <= SHORT_LIST))
        return false;
    if (end - first == 1 || (!grew && rt_items_of(after.at[first]).count > 0)) {
        for (unsigned i = first; i < end && !has_enough(f); i++)
            find_in_item(f, before, after, i);
        return true;
    }
    g_string_append_printf(f->path, "[%u..%u]", first, end - 1);
    add(f, &(rt_value){RT_LIST, end - first, .items = after.at + first});
    return true;
}

static bool find_in_dictionary(finder *f, const rt_value *before, const rt_value *after)
{
    if (!rt_keeps_keys(before, after))
        return false;
    rt_items items = rt_items_of(after);
    size_t length = f->path->len;
    g_auto(rt_key_index) olds = rt_key_index_of(before);
    for (unsigned key = 0; key < items.count && !has_enough(f); key += 2) {
        const rt_value *old = rt_look_up(&olds, items.at[key]), *new = items.at[key + 1];
        if (rt_is_left_out(new) || (old && !rt_values_differ(old, new)))
            continue;
        rt_say_value(g_string_append_c(f->path, '['), f->run, items.at[key], RT_VALUE_WIDTH);
        g_string_append_c(f->path, ']');
        find(f, old, new);
        g_string_truncate(f->path, length);
    }
    return true;
}

static bool find_in_record(finder *f, const rt_structure *before, const rt_structure *after)
{
    const char *dot = after->id ? rt_syntax_of(f->run->language)->link_operator : ".";
    size_t length = f->path->len;
    for (unsigned i = 0; i < after->length && !has_enough(f); i++) {
        /* A field of `self` is an outer variable too, and is told as that. */
        if (f->frame && rt_frame_variable(f->frame, RT_AFTER, after->names[i]) == after->items[i])
            continue;
        bool was_there = i < before->length && before->names[i] == after->names[i];
        g_string_append(g_string_append(f->path, dot), after->names[i]);
        find(f, was_there ? before->items[i] : NULL, after->items[i]);
        g_string_truncate(f->path, length);
    }
    return true;
}

/* "*h as {key=1}", or with brackets where the path goes on: "(*h)->next as {key=2}". */
static bool find_behind_address(finder *f, const rt_value *before, const rt_value *after)
{
    g_autofree char *path = g_strdup(f->path->str);
    g_string_printf(f->path, rt_values_correspond(before, after) ? "(*%s)" : "*%s", path);
    find(f, before, after);
    g_string_assign(f->path, path);
    return true;
}

static bool find_in_parts(finder *f, const rt_value *before, const rt_value *after)
{
    if (after->structure && rt_is_address(after->structure) && rt_is_address(before->structure))
        return find_behind_address(f, before->structure->items[0], after->structure->items[0]);
    if (rt_is_structure(after, RT_RECORD))
        return find_in_record(f, before->structure, after->structure);
    if (rt_is_structure(after, RT_DICTIONARY))
        return find_in_dictionary(f, before, after);
    return after->kind == RT_LIST && find_in_list(f, rt_items_of(before), rt_items_of(after));
}

/* `before` is NULL for a part that is new. */
static void find(finder *f, const rt_value *before, const rt_value *after)
{
    if (before && !rt_values_differ(before, after))
        return;
    if (f->path->len > LONGEST_PATH)
        g_ptr_array_add(f->phrases, g_strconcat(f->path->str, " changed", NULL));
    else if (!before || !rt_values_correspond(before, after) || !find_in_parts(f, before, after))
        add(f, after);
}

static char *joined(const finder *f)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < MIN(f->phrases->len, MOST_CHANGES); i++) {
        g_string_append(text, i == 0 ? "" : i + 1 < f->phrases->len ? ", " : " and ");
        g_string_append(text, f->phrases->pdata[i]);
    }
    g_string_append(text, has_enough(f) ? " and more changed" : "");
    return g_string_free(text, text->len == 0);
}

char *rt_tell_change(const rt_run *run, const char *name, const rt_value *before,
                     const rt_value *after)
{
    g_autoptr(GString) path = g_string_new(name);
    g_autoptr(GPtrArray) phrases = g_ptr_array_new_with_free_func(g_free);
    finder f = {run, NULL, " = ", path, phrases};
    find(&f, before, after);
    return joined(&f);
}

char *rt_tell_changes(const rt_run *run, const rt_frame *frame)
{
    const rt_details *details = frame->details;
    if (details->variable_count == 0)
        return NULL;
    g_autoptr(GString) path = g_string_new(NULL);
    g_autoptr(GPtrArray) phrases = g_ptr_array_new_with_free_func(g_free);
    finder f = {run, frame, " as ", path, phrases};
    for (unsigned i = 0; i < details->variable_count && !has_enough(&f); i++) {
        const rt_variable *v = &details->variables[i];
        g_string_assign(path, v->name);
        if (v->role == RT_AFTER)
            find(&f, rt_frame_value_at_call(frame, v->name), v->value);
    }
    return joined(&f);
}
