/* Values, calls and counts in words: the nouns of the story. */
#include "story/story.h"

#include "base/count.h"
#include "base/text.h"

#include <string.h>

void rt_say_call(GString *text, const rt_run *run, const rt_frame *frame, size_t width)
{
    rt_text_append_clipped(text, frame->site->function->name, RT_VALUE_WIDTH);
    g_string_append_c(text, '(');
    for (unsigned i = 0; i < frame->site->arity; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        rt_say_value(text, run, frame->args[i], width);
    }
    g_string_append_c(text, ')');
}

static void say_binding(GString *text, const rt_run *run, const char *name, const char *equals,
                        const rt_value *value)
{
    rt_text_append_clipped(text, name, RT_VALUE_WIDTH);
    rt_say_value(g_string_append(text, equals), run, value, RT_VALUE_WIDTH);
}

void rt_say_bindings(GString *text, const rt_run *run, const rt_frame *frame)
{
    for (unsigned i = 0; i < frame->site->arity; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        say_binding(text, run, frame->site->names[i], "=", frame->args[i]);
    }
}

void rt_say_variable(GString *text, const rt_run *run, const char *name, const char *equals,
                     const rt_value *value)
{
    say_binding(g_string_append(text, text->len > 0 ? ", " : ""), run, name, equals, value);
}

char *rt_tell_variables(const rt_run *run, const rt_frame *frame, rt_variable_role role,
                        const char *equals)
{
    const rt_details *details = frame->details;
    if (details->variable_count == 0)
        return NULL;
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < details->variable_count; i++)
        if (details->variables[i].role == role)
            rt_say_variable(text, run, details->variables[i].name, equals,
                            details->variables[i].value);
    return g_string_free(text, text->len == 0);
}

void rt_say_many(GString *text, rt_count count, const char *word)
{
    g_string_append_printf(text, "%s %s%s", rt_count_grouped(count).text, word, rt_plural(count));
}

void rt_say_range(GString *text, rt_count first, rt_count last)
{
    g_string_append(text, rt_count_text(first).text);
    if (last != first)
        g_string_append(g_string_append(text, "–"), rt_count_text(last).text);
}

void rt_say_action(GString *text, const rt_run *run, const rt_action *action)
{
    if (rt_plugin_of(run))
        rt_plugin_of(run)->say_move(text, run, action);
    else
        g_string_append(text, action->text);
}

void rt_capitalise(GString *text, size_t at)
{
    text->str[at] = g_ascii_toupper(text->str[at]);
}

char *rt_tell_value(const rt_trace *trace, const rt_value *value)
{
    GString *text = g_string_new(NULL);
    rt_say_value(text, &trace->run, value, RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

char *rt_tell_call(const rt_trace *trace, const rt_frame *frame)
{
    GString *text = g_string_new(NULL);
    rt_say_call(text, &trace->run, frame, RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

char *rt_tell_bindings(const rt_trace *trace, const rt_frame *frame)
{
    GString *text = g_string_new(NULL);
    rt_say_bindings(text, &trace->run, frame);
    return g_string_free(text, FALSE);
}

char *rt_tell_result(const rt_trace *trace, const rt_frame *frame)
{
    if (!frame->result)
        return NULL;
    GString *text = g_string_new(frame->ending == RT_RAISED ? "✗ " : "→ ");
    rt_say_value(text, &trace->run, frame->result, RT_VALUE_WIDTH);
    return g_string_free(text, FALSE);
}

char *rt_tell_outcome(const rt_trace *trace, const rt_frame *frame)
{
    g_autofree char *call = rt_tell_call(trace, frame), *result = rt_tell_result(trace, frame);
    return g_strjoin(" ", call, result, NULL);
}

char *rt_tell_title(const rt_trace *trace)
{
    rt_frame first = rt_trace_frame_at(trace, 1);
    return trace->run.roots == 1 ? rt_tell_call(trace, &first) : g_strdup(trace->run.subject);
}

char *rt_tell_totals(const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    GString *text = g_string_new(NULL);
    rt_say_many(text, run->total.frames, "frame");
    if (run->total.ghosts > 0) {
        rt_say_many(g_string_append(text, "; "), run->total.frames + run->total.ghosts, "call");
        g_string_append_printf(text, " with the ghost%s", rt_plural(run->total.ghosts));
    }
    if (!run->returns_are_actions)
        rt_say_many(g_string_append(text, run->total.ghosts > 0 ? "; " : ", "), run->total.actions,
                    run->action_word);
    return g_string_free(text, FALSE);
}

char *rt_tell_heading(const rt_trace *trace)
{
    g_autofree char *title = rt_tell_title(trace), *totals = rt_tell_totals(trace);
    return g_strconcat(title, ": ", totals, NULL);
}

char *rt_tell_moment(const rt_trace *trace, const char *noun, rt_count index)
{
    const rt_run *run = &trace->run;
    rt_count order = rt_trace_actions_at(trace, index);
    GString *text = g_string_new(noun);
    if (!rt_position_is_known(run, order))
        g_string_append_printf(text, " before the illegal move %s",
                               rt_count_text(run->illegal_move).text);
    else if (order == run->total.actions)
        g_string_prepend(text, "final ");
    else if (order == 0)
        g_string_append(text, " at the start");
    else
        g_string_append_printf(text, " after move %s", rt_count_text(order).text);
    rt_capitalise(text, 0);
    return g_string_free(text, FALSE);
}

char *rt_tell_position(const rt_trace *trace, rt_count index, bool with_order)
{
    const rt_plugin *plugin = trace->plugin;
    g_autofree char *moment = rt_tell_moment(trace, plugin->position_word, index);
    GString *text = g_string_new(moment);
    if (with_order)
        g_string_append_printf(text, ", %s", plugin->position_order);
    rt_position position = rt_position_at(trace, index);
    plugin->say_position(g_string_append(text, ": "), &trace->run, &position);
    return g_string_free(text, FALSE);
}
