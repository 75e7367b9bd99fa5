/* A value as it is written in a sentence or a box. */
#include "trace/spelling.h"

#include "base/language.h"
#include "base/text.h"
#include "trace/puzzle.h"

#include <string.h>

static bool is_name(const rt_run *run, const char *text)
{
    return rt_plugin_of(run) && rt_plugin_of(run)->is_name(run, text);
}

static void say_string(GString *text, const char *string, size_t width)
{
    g_autoptr(GString) start = g_string_new(NULL);
    rt_text_append_clipped(start, string, MAX(width, 6) - 2);
    g_string_replace(start, "\\", "\\\\", 0);
    g_string_replace(start, "\"", "\\\"", 0);
    g_string_replace(start, "\n", "\\n", 0);
    g_string_replace(start, "\t", "\\t", 0);
    g_autofree char *clean = rt_text_clean(start->str);
    g_string_append_printf(text, "\"%s\"", clean);
}

static void say_boolean(GString *text, const rt_syntax *syntax, const rt_value *value)
{
    g_string_append(text, *value->text == 't' ? syntax->true_word : syntax->false_word);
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
    if (value->kind == RT_LIST)
        say_list(text, run, value, width);
    else if (value->kind == RT_OTHER)
        rt_text_append_clipped(text, value->text, MAX(width, 6));
    else if (value->kind == RT_STRING && !is_name(run, value->text))
        say_string(text, value->text, width);
    else if (value->kind == RT_BOOLEAN)
        say_boolean(text, rt_syntax_of(run->language), value);
    else
        g_string_append(text, value->text);
}

static bool is_whole(const rt_value *value)
{
    if (value->kind == RT_LIST)
        return rt_values_are_whole(value->items, value->length);
    bool has_fields = value->kind == RT_OTHER && strchr(value->text, '=');
    bool is_unknown = value->kind == RT_OTHER && strcmp(value->text, "?") == 0;
    return !has_fields && !is_unknown && !strstr(value->text, "…");
}

bool rt_values_are_whole(const rt_value *const *values, unsigned count)
{
    bool whole = true;
    for (unsigned i = 0; whole && i < count; i++)
        whole = is_whole(values[i]);
    return whole;
}
