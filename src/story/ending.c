/* How a frame ends, in words: why it returns, how its result is worked out, and what it leaves. */
#include "story/story.h"

#include "base/count.h"
#include "base/text.h"

#include <string.h>

enum { WIDEST_STEP = 100, LONGEST_FILLED_LIST = 16 };

typedef enum { WITH_CALLS, WITH_RESULTS } step;

/* A long list reads better by its name, and one that was passed may have changed. */
static const rt_value *value_to_fill_in(const rt_frame *frame, const char *name)
{
    const rt_value *local = rt_frame_variable(frame, RT_LOCAL, name);
    const rt_value *value = local ? local : rt_frame_value_at_call(frame, name);
    if (!value || value->partial || value->kind == RT_OTHER ||
        (!local && rt_frame_variable(frame, RT_AFTER, name)))
        return NULL;
    return value->kind != RT_LIST || (local && value->size <= LONGEST_FILLED_LIST) ? value : NULL;
}

/* Beside an operator, a negative number takes brackets: (-2) ** 3. */
static void say_operand(GString *text, const rt_run *run, const rt_value *value, const char *rest)
{
    size_t end = text->len - (text->len > 0 && text->str[text->len - 1] == ' ');
    bool alone = (end == 0 || strchr("([,", text->str[end - 1])) && strchr(")],", *rest);
    bool bracketed = value->kind == RT_NUMBER && *value->text == '-' && !alone;
    g_string_append(text, bracketed ? "(" : "");
    rt_say_value(text, run, value, RT_VALUE_WIDTH);
    g_string_append(text, bracketed ? ")" : "");
}

/* Fails for a call that was not made. */
static bool fill_hole(GString *text, const rt_run *run, const rt_frame *frame, const char *hole,
                      const char *rest, step with)
{
    if (!g_ascii_isdigit(*hole)) {
        const rt_value *value = value_to_fill_in(frame, hole);
        if (value)
            say_operand(text, run, value, rest);
        else
            g_string_append(text, hole);
        return true;
    }
    guint64 number = g_ascii_strtoull(hole, NULL, 10);
    const rt_details *details = frame->details;
    const rt_operand *call =
        number >= 1 && number <= details->operand_count ? details->operands[number - 1] : NULL;
    if (!call || !call->result)
        return false;
    if (with == WITH_RESULTS)
        say_operand(text, run, call->result, rest);
    else
        rt_say_call(text, run, &(rt_frame){.site = call->site, .args = call->args}, RT_VALUE_WIDTH);
    return true;
}

/* The frame's formula with its holes filled; NULL if that cannot be done, or is too long to help.
 */
static char *fill_in(const rt_run *run, const rt_frame *frame, step with)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = frame->details->exit->formula; *at;) {
        const char *end = *at == '{' && at[1] != '{' ? strchr(at, '}') : NULL;
        g_autofree char *hole = end ? g_strndup(at + 1, (size_t)(end - at - 1)) : NULL;
        if (!hole)
            g_string_append_c(text, *at);
        else if (!fill_hole(text, run, frame, hole, end + 1, with))
            return NULL;
        at = end ? end + 1 : at + 1 + (*at == '{' && at[1] == '{');
    }
    return rt_text_width(text->str) <= WIDEST_STEP ? g_strdup(text->str) : NULL;
}

static bool is_one_variable(const char *formula)
{
    return *formula == '{' && !g_ascii_isdigit(formula[1]) &&
           strcmp(formula + 1 + rt_text_identifier(formula + 1), "}") == 0;
}

/* "fib(3) + fib(2) = 2 + 1 = 3", without any step that only repeats the next. */
static void say_working(GString *text, const rt_run *run, const rt_frame *frame)
{
    const rt_exit *exit = frame->details->exit;
    bool worked_out =
        exit && exit->formula && !is_one_variable(exit->formula) && frame->ending == RT_RETURNED;
    g_autofree char *calls = worked_out ? fill_in(run, frame, WITH_CALLS) : NULL;
    g_autofree char *results = worked_out ? fill_in(run, frame, WITH_RESULTS) : NULL;
    g_autoptr(GString) result = g_string_new(NULL);
    rt_say_value(result, run, frame->result, RT_VALUE_WIDTH);
    if (calls && strcmp(calls, results ? results : result->str) != 0)
        g_string_append_printf(text, "%s = ", calls);
    if (results && strcmp(results, result->str) != 0)
        g_string_append_printf(text, "%s = ", results);
    g_string_append(text, result->str);
}

static void say_frame(GString *text, const rt_frame *frame)
{
    if (frame->number)
        g_string_append(g_string_append(text, "frame "), rt_count_text(frame->number).text);
    else
        g_string_append(g_string_append(text, "the "), rt_idle_word(frame));
}

static bool has_called(const rt_frame *frame)
{
    return frame->size.frames + frame->size.ghosts > 1;
}

/* A test that led to calls is no reason for running out of statements after them. */
static bool has_reason(const rt_frame *frame, const rt_exit *exit)
{
    return exit && exit->test && frame->ending == RT_RETURNED && !frame->fault &&
           (frame->result || !has_called(frame));
}

/* "in frame 4, n < 2 holds, so it". After calls of its own, the test lies in the past. */
static void say_reason(GString *text, const rt_frame *frame, const rt_exit *exit)
{
    static const char *const verbs[2][2] = {{"does not hold", "holds"}, {"did not hold", "held"}};
    say_frame(g_string_append(text, "in "), frame);
    rt_text_append_clipped(g_string_append(text, ", "), exit->test, WIDEST_STEP);
    g_string_append_printf(text, " %s, so it", verbs[has_called(frame)][exit->held]);
}

void rt_say_ending(GString *text, const rt_run *run, const rt_frame *frame)
{
    const rt_exit *exit = frame->details->exit;
    size_t start = text->len;
    if (has_reason(frame, exit))
        say_reason(text, frame, exit);
    else
        say_frame(text, frame);
    rt_capitalise(text, start);
    if (frame->fault && !frame->result) {
        g_string_append_printf(text, " %s", frame->fault);
        return;
    }
    g_string_append(text, frame->ending == RT_RAISED ? " is ended by" : " returns");
    if (frame->result)
        say_working(g_string_append_c(text, ' '), run, frame);
    if (frame->details->cached)
        g_string_append(text, " from the cache, without running its body");
    if (frame->fault)
        g_string_append_printf(text, " (%s)", frame->fault);
    g_autofree char *changes = rt_tell_changes(run, frame);
    if (changes)
        g_string_append_printf(text, ", and leaves %s", changes);
}
