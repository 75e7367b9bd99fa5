/* Values, calls and counts in words: the nouns of the story. */
#include "view/story.h"

#include "base/count.h"
#include "base/text.h"

#include <string.h>

static bool names_a_peg(const rt_run *run, const char *text)
{
    for (unsigned peg = 0; run->puzzle && peg < RT_PEG_COUNT; peg++)
        if (strcmp(text, run->puzzle->names[peg]) == 0)
            return true;
    return false;
}

static void say_string(GString *text, const char *string, size_t width)
{
    g_autoptr(GString) start = g_string_new(NULL);
    rt_text_append_clipped(start, string, MAX(width, 6) - 2);
    g_string_replace(start, "\n", "\\n", 0);
    g_string_replace(start, "\t", "\\t", 0);
    g_autofree char *clean = rt_text_clean(start->str);
    g_string_append_printf(text, "\"%s\"", clean);
}

static void say_list(GString *text, const rt_run *run, const rt_value *list, size_t width)
{
    size_t start = text->len;
    g_string_append_c(text, '[');
    for (unsigned i = 0; i < list->length; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        size_t used = rt_text_width(text->str + start);
        if (used + 3 > width) {
            g_string_append(text, "…");
            break;
        }
        rt_say_value(text, run, list->items[i], width - used);
    }
    g_string_append_c(text, ']');
}

void rt_say_value(GString *text, const rt_run *run, const rt_value *value, size_t width)
{
    size_t start = text->len;
    if (value->kind == RT_LIST)
        say_list(text, run, value, width);
    else if (value->kind == RT_OTHER)
        rt_text_append_clipped(text, value->text, MAX(width, 6));
    else if (value->kind == RT_STRING && !names_a_peg(run, value->text))
        say_string(text, value->text, width);
    else
        g_string_append(text, value->text);
    if (value->kind == RT_BOOLEAN && g_strcmp0(run->language, "python") == 0)
        rt_capitalise(text, start);
}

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

void rt_say_bindings(GString *text, const rt_run *run, const rt_frame *frame)
{
    for (unsigned i = 0; i < frame->site->arity; i++) {
        g_string_append(text, i > 0 ? ", " : "");
        rt_text_append_clipped(text, frame->site->names[i], RT_VALUE_WIDTH);
        g_string_append_c(text, '=');
        rt_say_value(text, run, frame->args[i], RT_VALUE_WIDTH);
    }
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
    const rt_move *move = &action->move;
    if (!run->puzzle) {
        g_string_append(text, action->text);
        return;
    }
    g_string_append(text, move->disk ? "Move disk " : "Move a disk");
    g_string_append(text, move->disk ? rt_count_text(move->disk).text : "");
    g_string_append(g_string_append(text, " from "), run->puzzle->names[move->from]);
    g_string_append(g_string_append(text, " to "), run->puzzle->names[move->to]);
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

typedef struct {
    const rt_trace *trace;
    char *title;
} titling;

static rt_next take_title(const rt_event *event, void *data)
{
    titling *t = data;
    t->title = rt_tell_call(t->trace, event->frame);
    return RT_STOP;
}

char *rt_tell_title(const rt_trace *trace)
{
    titling t = {trace, NULL};
    if (trace->run.roots == 1)
        rt_trace_walk(trace, (rt_window){0}, take_title, &t);
    return t.title ? t.title : g_strdup(trace->run.subject);
}

char *rt_tell_totals(const rt_trace *trace)
{
    const rt_run *run = &trace->run;
    GString *text = g_string_new(NULL);
    rt_say_many(text, run->total.frames, "frame");
    if (!run->returns_are_actions)
        rt_say_many(g_string_append(text, ", "), run->total.actions, run->action_word);
    return g_string_free(text, FALSE);
}

bool rt_pegs_follow(const rt_run *run, rt_count order)
{
    return !run->illegal_move || order < run->illegal_move;
}

char *rt_tell_pegs(const rt_trace *trace, rt_count index)
{
    const rt_run *run = &trace->run;
    rt_count order = rt_trace_actions_at(trace, index);
    if (!rt_pegs_follow(run, order))
        return g_strdup_printf("Pegs before the illegal move %s",
                               rt_count_text(run->illegal_move).text);
    if (order == run->total.actions)
        return g_strdup("Final pegs");
    return order == 0 ? g_strdup("Pegs at the start")
                      : g_strdup_printf("Pegs after move %s", rt_count_text(order).text);
}
