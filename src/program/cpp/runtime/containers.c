/* Logs the parts of the values that values.hpp takes apart, within the allowance of their walk. */
#include "program/cpp/runtime/cpp_runtime.h"

enum { LONGEST_NAMES = 2048 }; /* bytes, for a record's type and all its fields */

static int values_in_item(rectree_collection kind)
{
    return kind == RECTREE_MAP ? 2 : 1;
}

long rectree_begin_items(walk *w, rectree_collection kind, long count)
{
    static const rt_tag tags[] = {[RECTREE_LIST] = RT_TAG_LIST,
                                  [RECTREE_TUPLE] = RT_TAG_TUPLE,
                                  [RECTREE_SET] = RT_TAG_SET,
                                  [RECTREE_MAP] = RT_TAG_DICTIONARY};
    long room = w->allowance < 0 ? 0 : w->allowance < WIDEST ? w->allowance : WIDEST;
    long shown = kind == RECTREE_TUPLE || count < room ? count : room;
    w->allowance -= shown * values_in_item(kind);
    rectree_spend(1 + shown * values_in_item(kind));
    put_tag(tags[kind], (int)(shown + (shown < count)) * values_in_item(kind));
    return shown;
}

void rectree_end_items(rectree_collection kind, long shown, long count)
{
    for (int i = 0; shown < count && i < values_in_item(kind); i++)
        rectree_put_other(RT_LEFT_OUT);
}

void rectree_spell_part(walk *w, rectree_object part)
{
    rectree_put_value(w, (const char *)part.at, part.layout);
}

void rectree_spell_array(walk *w, rectree_object first, long count)
{
    if (count > 0)
        rectree_put_list(w, (const char *)first.at, first.layout, count);
    else
        put_tag(RT_TAG_LIST, 0);
}

void rectree_spell_string(walk *w, const char *text, long length)
{
    uint32_t start = rectree_log->used;
    rectree_put_characters(w, text, (size_t)length);
    rectree_spend(rectree_log->used - start); /* even a short one: a list may have hundreds */
}

void rectree_spell_word(const char *word)
{
    rectree_put_other(word);
}

/* Each class has its own copy of its name, whose address then stands for its fields too. */
void rectree_spell_record(walk *w, unsigned id, const char *type, const rectree_member *members,
                          int count)
{
    char names[LONGEST_NAMES];
    *names = '\0';
    append_text(names, sizeof names, type);
    for (int i = 0; i < count; i++) {
        append_text(names, sizeof names, RT_FIELD_SEPARATOR);
        append_text(names, sizeof names, members[i].name);
    }
    if (rectree_length(names) + 1 == sizeof names) {
        rectree_put_other(RT_LEFT_OUT);
        return;
    }
    rectree_begin_record(w, id, count, type, names);
    for (int i = 0; i < count; i++)
        rectree_spell_part(w, members[i].value);
}
