/* A value as it is written in a sentence or a box. */
#include "trace/spelling.h"

#include "base/language.h"
#include "base/text.h"
#include "trace/puzzle.h"

#include <string.h>

enum { NARROWEST = 6, SUMMARY_WIDTH = 200, MOST_FIELDS = 8 };

static bool is_name(const rt_run *run, const char *text)
{
    return rt_plugin_of(run) && rt_plugin_of(run)->is_name(run, text);
}

static void say_string(GString *text, const char *string, size_t width)
{
    g_autoptr(GString) start = g_string_new(NULL);
    rt_text_append_clipped(start, string, MAX(width, NARROWEST) - strlen("\"\""));
    g_string_replace(start, "\\", "\\\\", 0);
    g_string_replace(start, "\"", "\\\"", 0);
    g_string_replace(start, "\n", "\\n", 0);
    g_string_replace(start, "\t", "\\t", 0);
    g_autofree char *clean = rt_text_clean(start->str);
    g_string_append_printf(text, "\"%s\"", clean);
}

/* How values are spelt. Without a run, no string is taken for a name of the puzzle's. */
typedef struct {
    GString *text;
    const rt_syntax *syntax;
    const rt_run *run;
} speller;

static void say_value(const speller *s, const rt_value *value, size_t width);

/* With `pairs`, the items are keys and values. */
static void say_items(const speller *s, const char *open, rt_items items, bool pairs,
                      const char *close, size_t width)
{
    size_t used = rt_text_width(open);
    g_string_append(s->text, open);
    for (unsigned i = 0; i < items.count; i++) {
        bool is_value = pairs && i % 2 == 1;
        const char *gap = is_value ? ": " : i > 0 ? ", " : "";
        used += strlen(gap);
        size_t start = g_string_append(s->text, gap)->len;
        if (used + strlen("1, ") > width || (pairs && !is_value && rt_is_left_out(items.at[i]))) {
            g_string_append(s->text, RT_LEFT_OUT);
            break;
        }
        say_value(s, items.at[i], width - used);
        used += rt_text_width(s->text->str + start);
    }
    g_string_append(s->text, close);
}

static void say_value(const speller *s, const rt_value *value, size_t width)
{
    if (value->kind == RT_LIST)
        say_items(s, "[", rt_items_of(value), false, "]", width);
    else if (value->kind == RT_OTHER)
        rt_text_append_clipped(s->text, value->text, MAX(width, NARROWEST));
    else if (value->kind == RT_STRING && !(s->run && is_name(s->run, value->text)))
        say_string(s->text, value->text, width);
    else if (value->kind == RT_BOOLEAN)
        g_string_append(s->text,
                        *value->text == 't' ? s->syntax->true_word : s->syntax->false_word);
    else
        g_string_append(s->text, value->text);
}

void rt_say_value(GString *text, const rt_run *run, const rt_value *value, size_t width)
{
    if (value->kind == RT_NUMBER) /* as most are; it spares looking up the language */
        g_string_append(text, value->text);
    else
        say_value(&(speller){text, rt_syntax_of(run->language), run}, value, width);
}

/* Whether a record's summary has this field. The records that it links to have frames of their
 * own, and a table would crowd out its key. */
static bool is_plain(const speller *s, const rt_value *value)
{
    const rt_structure *structure = value->structure;
    if (structure && structure->kind != RT_TUPLE)
        return structure->kind == RT_RECORD && !structure->id;
    if (value->kind == RT_OTHER && !structure)
        return !rt_is_left_out(value) && strcmp(value->text, s->syntax->null_word) != 0;
    rt_items items = rt_items_of(value);
    return items.count == 0 || is_plain(s, items.at[0]);
}

static void say_record(const speller *s, const rt_structure *record)
{
    bool named = s->syntax->names_records && *record->type;
    g_string_append(g_string_append(s->text, named ? record->type : ""), named ? "(" : "{");
    unsigned shown = 0;
    for (unsigned i = 0; i < record->length && shown < MOST_FIELDS; i++) {
        if (!is_plain(s, record->items[i]))
            continue;
        g_string_append_printf(s->text, "%s%s=", shown++ > 0 ? ", " : "", record->names[i]);
        say_value(s, record->items[i], SUMMARY_WIDTH);
    }
    g_string_append(s->text, shown == 0 && record->length > 0 ? RT_LEFT_OUT : "");
    g_string_append(s->text, named ? ")" : "}");
}

static void say_address(const speller *s, const rt_structure *address)
{
    g_string_append(s->text, RT_ADDRESS_TYPE);
    say_value(s, address->items[0], SUMMARY_WIDTH);
}

char *rt_summarise(const rt_run *run, const rt_structure *structure)
{
    speller s = {g_string_new(NULL), rt_syntax_of(run->language), NULL};
    rt_items items = {structure->items, structure->length};
    if (rt_is_address(structure))
        say_address(&s, structure);
    else if (structure->kind == RT_RECORD)
        say_record(&s, structure);
    else if (structure->kind == RT_REFERENCE)
        g_string_append(s.text, "↺");
    else if (structure->kind == RT_TUPLE)
        say_items(&s, "(", items, false, items.count == 1 ? ",)" : ")", SUMMARY_WIDTH);
    else if (structure->kind == RT_SET && items.count == 0 && !s.syntax->braces_empty_set)
        g_string_append(s.text, "set()");
    else
        say_items(&s, "{", items, structure->kind == RT_DICTIONARY, "}", SUMMARY_WIDTH);
    return g_string_free(s.text, FALSE);
}
