/* A frame goes by the variables that tell it from the others, as the survey has found them. */
#include "stack/names.h"

#include "base/text.h"
#include "story/story.h"
#include "tree/label/bindings.h"

/* In columns. */
enum { VALUE_WIDTH = 20, WIDEST_WITH_NAMES = 20, WIDEST_BRIEF = 8, WIDEST_NAME = 40 };

static void add_bound(rt_binding_list *list, const rt_datum *bound, const rt_frame *frame)
{
    const rt_value *value = bound ? rt_datum_at_call(bound, frame) : NULL;
    if (value && list->count < RT_MOST_BINDINGS)
        list->at[list->count++] = (rt_binding){bound->name, value, bound, true};
}

/* A puzzle's survey keeps every parameter, even one that never varies. */
static rt_binding_list varying(rt_binding_list list)
{
    rt_binding_list kept = {.count = 0};
    for (unsigned i = 0; i < list.count; i++)
        if (!list.at[i].datum || list.at[i].datum->varies)
            kept.at[kept.count++] = list.at[i];
    return kept.count > 0 ? kept : list;
}

/* A box has no room for cells, so a range goes by its ends, and a list counts only where there is
 * nothing else or it was asked for. */
static rt_binding_list bindings_of(const rt_history *history, const rt_frame *frame)
{
    const rt_survey *survey = history->survey;
    rt_binding_list list = rt_bindings_shown(survey, frame, RT_WRITTEN);
    if (rt_range_slice(&survey->range, frame, &(rt_slice){0})) {
        add_bound(&list, survey->range.low, frame);
        add_bound(&list, survey->range.high, frame);
        return list;
    }
    return list.count > 0 && !history->options->shown
               ? varying(list)
               : rt_bindings_shown(survey, frame, RT_WRITTEN | RT_DRAWN);
}

static char *name_of(const rt_history *history, const rt_frame *frame, bool with_names)
{
    rt_binding_list list = bindings_of(history, frame);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const rt_binding *b = list.at; b < list.at + list.count; b++) {
        g_string_append(text, text->len > 0 ? ", " : "");
        if (with_names)
            g_string_append_c(g_string_append(text, b->name), '=');
        rt_say_in_shape(text, history->survey, b->datum ? &b->datum->shape : &(rt_data_shape){0},
                        b->value, VALUE_WIDTH);
    }
    if (text->len == 0 || history->trace->run.function_count > 1) {
        g_string_append_c(g_string_prepend_c(text, '('), ')');
        g_string_prepend(text, frame->site->function->name);
    }
    return rt_text_clipped(text->str, WIDEST_NAME);
}

static GPtrArray *name_frames(const rt_history *history, bool with_names)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < history->frames->len; i++)
        g_ptr_array_add(names,
                        name_of(history, &rt_history_frame_at(history, i)->frame, with_names));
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
static char *join_variables(const rt_history *history)
{
    rt_binding_list list = bindings_of(history, &rt_history_frame_at(history, 0)->frame);
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < list.count && history->trace->run.function_count == 1; i++)
        g_string_append(g_string_append(text, i > 0 ? ", " : ""), list.at[i].name);
    return text->len > 0 ? rt_text_clipped(text->str, RT_VALUE_WIDTH) : NULL;
}

rt_stack_names rt_stack_names_for(const rt_history *history, bool brief)
{
    g_autoptr(GPtrArray) in_full = name_frames(history, true);
    if (widest_of(in_full) <= (brief ? WIDEST_BRIEF : WIDEST_WITH_NAMES))
        return (rt_stack_names){g_steal_pointer(&in_full), NULL};
    return (rt_stack_names){name_frames(history, false), join_variables(history)};
}

void rt_stack_names_clear(rt_stack_names *names)
{
    g_ptr_array_unref(names->of_frames);
    g_free(names->variables);
}
