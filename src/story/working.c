/* Fills in the formula of a frame's exit. */
#include "story/working.h"

#include "base/language.h"
#include "base/text.h"
#include "story/arithmetic.h"
#include "story/story.h"

#include <string.h>

enum { WIDEST_STEP = 100, LONGEST_FILLED_LIST = 16 };

/* How far a formula has been worked out. The other operands stand as calls. */
typedef struct {
    unsigned returned; /* a bit for each operand that stands as its result; 1 << 1 for the first */
    unsigned awaited;  /* the one that stands as RT_AWAITED, or 0 */
} step;

static const step with_calls = {0}, with_results = {.returned = ~0U};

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

/* Fails for a call that was not made, unless the frame has yet to find that out. */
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
    if (with.awaited && (!call || number == with.awaited))
        g_string_append(text, number == with.awaited ? RT_AWAITED : RT_LEFT_OUT);
    else if (!call || !call->result)
        return false;
    else if (with.returned >> number & 1)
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

static bool has_formula(const rt_frame *frame)
{
    const rt_exit *exit = frame->details->exit;
    return exit && exit->formula && !is_one_variable(exit->formula) && frame->ending == RT_RETURNED;
}

/* Where numbers overflow or are cut down to a type, an equation is written only once checked. */
static rt_sum_verdict check(const rt_run *run, const rt_frame *frame, const char *working,
                            const char *result)
{
    bool is_number = g_ascii_isdigit(result[*result == '-']) || frame->result->kind == RT_BOOLEAN;
    return is_number && rt_syntax_of(run->language)->bounded_numbers ? rt_check_sum(working, result)
                                                                     : RT_SUM_RIGHT;
}

void rt_say_working(GString *text, const rt_run *run, const rt_frame *frame)
{
    static const char *const links[] = {[RT_SUM_RIGHT] = " = ",
                                        [RT_SUM_WRONG] =
                                            ", which does not fit its type and becomes ",
                                        [RT_SUM_UNKNOWN] = ", which gives "};
    g_autofree char *calls = has_formula(frame) ? fill_in(run, frame, with_calls) : NULL;
    g_autofree char *results = has_formula(frame) ? fill_in(run, frame, with_results) : NULL;
    g_autoptr(GString) result = g_string_new(NULL);
    rt_say_value(result, run, frame->result, RT_VALUE_WIDTH);
    if (calls && results && strcmp(calls, results) != 0)
        g_string_append_printf(text, "%s = ", calls);
    const char *last = results ? results : calls;
    if (last && strcmp(last, result->str) != 0)
        g_string_append(g_string_append(text, last), links[check(run, frame, last, result->str)]);
    g_string_append(text, result->str);
}

char *rt_tell_last_step(const rt_run *run, const rt_frame *frame)
{
    bool has_holes = has_formula(frame) && strchr(frame->details->exit->formula, '{');
    g_autofree char *results = has_holes ? fill_in(run, frame, with_results) : NULL;
    if (!results || !frame->result)
        return NULL;
    g_autoptr(GString) result = g_string_new(NULL);
    rt_say_value(result, run, frame->result, RT_VALUE_WIDTH);
    if (strcmp(results, result->str) == 0)
        return NULL;
    bool right = check(run, frame, results, result->str) == RT_SUM_RIGHT;
    return g_strconcat(results, right ? " = " : " → ", result->str, NULL);
}

char *rt_tell_pending(const rt_run *run, const rt_frame *frame, unsigned returned, unsigned awaited)
{
    return awaited && has_formula(frame) ? fill_in(run, frame, (step){returned, awaited}) : NULL;
}
