/* The rows that say what a frame changes: "memo[5] = 8", "adds [1, 2] to result". */
#include "data/changes.h"

#include "base/text.h"
#include "story/story.h"
#include "tree/label/labeller.h"

enum { MOST_CHANGES = 3 };

typedef struct {
    rt_labeller *l;
    const rt_datum *datum;
    unsigned count;
} teller;

/* Whether a leaf that a test ends only adds what its box shows already. The legend then says that
 * it does. */
static bool adds_own_value(const rt_labeller *l, const GPtrArray *added)
{
    rt_binding_list shown =
        rt_bindings_shown(l->graph->survey, &l->node->frame, RT_WRITTEN | RT_DRAWN);
    const rt_exit *exit = l->node->frame.details->exit;
    bool is_in_legend = l->node->paint.tells_end && exit && exit->test;
    for (unsigned i = 0; i < shown.count && added->len == 1 && is_in_legend; i++)
        if (shown.at[i].value == added->pdata[0] && !l->node->first)
            return true;
    return false;
}

static char *tell_additions(const teller *t, const GPtrArray *added)
{
    GString *text = g_string_new("adds ");
    for (guint i = 0; i < added->len && text->len < RT_VALUE_WIDTH; i++)
        rt_say_value(g_string_append(text, i > 0 ? ", " : ""), t->l->run, added->pdata[i],
                     RT_VALUE_WIDTH);
    if (rt_form_is_wordy(t->l->form))
        g_string_append_printf(text, " to %s", t->datum->name);
    return g_string_free(text, FALSE);
}

/* `event` is the first at which the change is known. */
static void tell(teller *t, const rt_value *before, const rt_value *after, rt_count event)
{
    if (!rt_values_differ(before, after))
        return;
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    bool grew = rt_value_grew(before, after, added) && added->len > 0;
    if (grew && adds_own_value(t->l, added))
        return;
    g_autofree char *change =
        grew ? tell_additions(t, added) : rt_tell_change(t->l->run, t->datum->name, before, after);
    size_t first = t->l->label->spans->len;
    if (change && t->count++ <= MOST_CHANGES)
        rt_say_row(t->l, RT_SPAN_PLAIN, "%s",
                   t->count > MOST_CHANGES ? "and more" : rt_clipped_value(t->l, change));
    rt_keep_back(t->l, first, event);
}

/* As in `if memo is None: memo = {}`. */
static bool starts_empty(const teller *t)
{
    const rt_value *given = rt_datum_at_call(t->datum, &t->l->node->frame);
    return given && rt_is_null(t->l->run, given);
}

/* A frame's own changes are those between its calls. Nothing is told of the stretch after a fold,
 * or about a callee that lacks the variable, since where that starts is not known. */
static void tell_own_changes(teller *t)
{
    const rt_node *node = t->l->node;
    if (!rt_datum_at_call(t->datum, &node->frame))
        return;
    if (rt_frame_variable(&node->frame, RT_LOCAL, t->datum->name) && !starts_empty(t))
        return; /* the name came to mean something else */
    const rt_value *value = starts_empty(t) ? NULL : rt_datum_at_call(t->datum, &node->frame);
    for (const rt_node *callee = node->first; callee; callee = callee->next) {
        const rt_value *passed = rt_datum_at_call(t->datum, &callee->frame);
        if (value && passed)
            tell(t, value, passed, callee->frame.before.events + 1);
        value = callee->fold ? NULL : rt_datum_at_return(t->datum, &callee->frame);
    }
    const rt_value *last = starts_empty(t)
                               ? rt_frame_variable(&node->frame, RT_LOCAL, t->datum->name)
                               : rt_datum_at_return(t->datum, &node->frame);
    if (value && last && node->frame.ending != RT_OPEN)
        tell(t, value, last, rt_frame_end(&node->frame));
}

/* What is drawn in cells shows its change there, unless the label is plain text. */
static void tell_what_is_left(rt_labeller *l, const rt_binding *binding)
{
    const rt_frame *frame = &l->node->frame;
    const rt_value *after = rt_value_behind(rt_frame_variable(frame, RT_AFTER, binding->name));
    if (!after)
        return;
    size_t first = l->label->spans->len;
    rt_start_row(l, false);
    rt_label_add(l->label, RT_SPAN_MUTED, "leaves ");
    if (rt_form_is_wordy(l->form)) {
        rt_say_shown_name(l->text, l->graph->survey, binding, frame);
        rt_label_add(l->label, RT_SPAN_MUTED, g_string_append(l->text, " as ")->str);
    }
    rt_say_shown_value(g_string_truncate(l->text, 0), l->graph->survey, binding->datum, after,
                       frame);
    rt_label_add(l->label, RT_SPAN_STRONG,
                 rt_form_is_plain(l->form) ? l->text->str : rt_clipped_value(l, l->text->str));
    rt_keep_back(l, first, rt_frame_end(frame));
}

void rt_label_changes(rt_labeller *l)
{
    const rt_survey *survey = l->graph->survey;
    if (l->graph->trace->plugin || l->graph->request.unique)
        return;
    rt_binding_list shown = rt_bindings_shown(
        survey, &l->node->frame, RT_WRITTEN | (rt_form_is_plain(l->form) ? RT_DRAWN : 0));
    for (unsigned i = 0; i < shown.count; i++)
        tell_what_is_left(l, &shown.at[i]);
    bool result_is_enough = l->form.cut_short && l->node->frame.result;
    for (size_t i = 0; i < survey->data->len && !result_is_enough; i++)
        if (rt_survey_datum(survey, i)->showing == RT_SHOWN_BY_CHANGES)
            tell_own_changes(&(teller){l, rt_survey_datum(survey, i), 0});
}
